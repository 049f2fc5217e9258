#pragma once

#include "OpenNet/Core/CrashReport.h"
#include "OpenNet/Device/OpenCl.h"

#include <atomic>
#include <list>
#include <memory>
#include <mutex>
#include <span>

namespace OpenNet::Internal
{

/// The instructions that a device's int8 multiply is written for.
enum class GemmPath
{
    Portable,
    Avx2,
    Vnni,
    TensorCores,
};

const char* ToString(GemmPath path);

struct BuildResult
{
    /// Null if the compiler refused the code.
    cl::Program program;
    std::string log;
};

/// Host memory that is also a buffer of a device.
class MappedBuffer
{
public:
    MappedBuffer(cl::CommandQueue queue, cl::Buffer buffer, std::size_t size);
    MappedBuffer(const MappedBuffer&) = delete;
    MappedBuffer& operator=(const MappedBuffer&) = delete;
    ~MappedBuffer();

    [[nodiscard]] const cl::Buffer& Buffer() const { return mBuffer; }
    [[nodiscard]] std::byte* Data() const { return mData; }

private:
    cl::CommandQueue mQueue;
    cl::Buffer mBuffer;
    std::byte* mData = nullptr;
};

/// An OpenCL device with its context, its memory and its programs. Safe from any thread.
class Device
{
public:
    explicit Device(cl::Device device);

    [[nodiscard]] const cl::Device& Handle() const { return mDevice; }
    [[nodiscard]] const std::string& Name() const { return mName; }
    [[nodiscard]] bool IsGpu() const { return mGpu; }
    /// Whether a kernel may use a buffer while the host has it mapped, and reach other buffers by their addresses.
    /// OpenCL promises neither, so this holds only for the drivers where it has been seen to work.
    [[nodiscard]] bool SharesHostMemory() const { return mPoclCpu || mCreateBufferNv != nullptr; }
    [[nodiscard]] GemmPath BestGemmPath() const { return mGemmPath; }

    /// Made at first use, since a GPU's takes a good part of a second.
    const cl::Context& Context();
    cl::CommandQueue MakeQueue(bool profiling = false);
    /// The in-order queue for tensors' transfers, and for operations that are given no other.
    const cl::CommandQueue& TensorQueue();

    /// Zeroed device memory.
    cl::Buffer Allocate(std::size_t size);
    /// On a CPU, this memory is not resident until it is used.
    cl::Buffer AllocateUncleared(std::size_t size);
    cl::Buffer Upload(std::span<const std::byte> content);
    /// Kernels may use it only where SharesHostMemory.
    std::unique_ptr<MappedBuffer> AllocateShared(std::size_t size);
    /// The pointer that kernels see. Only where SharesHostMemory.
    std::uint64_t AddressOf(const cl::Buffer& buffer);

    /// Throws if the driver could not store the code that it generates, at a build or at a kernel's first launch.
    void RequireCache() const;
    /// For a CrashScope around the build or the first launch of the code with that name.
    [[nodiscard]] const CrashReport& BuildCrashReport(const std::string& name) const;
    /// `source` has no includes left. Recent programs are remembered.
    BuildResult Build(const std::string& source, const std::string& options);
    /// A kernel of its own, from a file under `Kernels/`.
    cl::Kernel LibraryKernel(const std::string& path, const char* name, const std::string& options = "");

    /// Profiles every packet kernel on this device.
    std::atomic<bool> profiling = false;
    /// Set at the first start. From then on, a build must not hold launches up for longer than it has to.
    std::atomic<bool> carriesPackets = false;

private:
    using CreateBufferNv = cl_mem (*)(cl_context, cl_mem_flags, cl_bitfield, std::size_t, void*, cl_int*);

    cl::Device mDevice;
    std::string mName;
    bool mGpu = false;
    bool mPoclCpu = false;
    CreateBufferNv mCreateBufferNv = nullptr;
    GemmPath mGemmPath = GemmPath::Portable;

    std::once_flag mContextMade;
    cl::Context mContext;
    std::once_flag mTensorQueueMade;
    cl::CommandQueue mTensorQueue;

    std::mutex mBuildMutex;
    /// By options and source; the latest first.
    std::list<std::pair<std::string, BuildResult>> mPrograms;
};

}
