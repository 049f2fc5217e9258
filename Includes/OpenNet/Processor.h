#pragma once

#include <OpenNet/Status.h>

#include <cstdint>

namespace OpenNet
{

class UserBuffer;

/// An OpenCL device. The System owns it. Any thread may use it.
class OPEN_NET_PUBLIC Processor
{
public:
    struct Config
    {
        struct
        {
            /// Profiles every kernel on this processor.
            unsigned int mProfilingEnabled : 1;
            unsigned int mReserved : 31;
        } mFlags;

        unsigned char mReserved[60];
    };

    /// What OpenCL reports of the device, and the paths that this library takes on it.
    struct Info
    {
        uint64_t mGlobalMemCacheSize_byte;
        uint64_t mGlobalMemSize_byte;
        uint64_t mLocalMemSize_byte;
        uint64_t mMaxConstantBufferSize_byte;
        uint64_t mMaxMemAllocSize_byte;
        uint64_t mMaxWorkGroupSize;
        uint32_t mMaxClockFrequency_MHz;
        uint32_t mMaxComputeUnits;
        uint32_t mVendorId;

        struct
        {
            /// Otherwise it is treated as a CPU.
            unsigned int mGpu : 1;
            /// Kernels read packets where the adapters put them. Otherwise each batch is copied in and out.
            unsigned int mInPlace : 1;
            unsigned int mReserved : 30;
        } mFlags;

        char mName[128];
        char mVendor[128];
        char mVersion[128];
        char mDriverVersion[128];
        /// Which int8 multiply models use here, in words for people.
        char mGemm[32];

        unsigned char mReserved[128];
    };

    Processor(const Processor&) = delete;
    Processor& operator=(const Processor&) = delete;

    const char* GetName() const;
    Status GetInfo(Info* out) const;
    Status GetConfig(Config* out) const;
    Status SetConfig(const Config& config);

    /// The `cl_context`, owned by the processor. Null on failure.
    void* GetContext();
    /// The `cl_device_id`.
    void* GetDevice();

    /// Zeroed memory, for the caller to Delete. Null on failure.
    UserBuffer* AllocateUserBuffer(unsigned int size_byte);
    /// The same with the bytes of a file of up to 2 GiB, padded with zeros to `leastSize_byte`.
    UserBuffer* LoadUserBuffer(const char* fileName, unsigned int leastSize_byte = 0);

    Status Display(FILE* out) const;
    /// The same for what GetInfo has given.
    static Status Display(const Info& info, FILE* out);

private:
    friend Internal::ProcessorImpl;
    Processor() = default;
    ~Processor() = default;
};

}
