#include "OpenNet/Core/File.h"
#include "OpenNet/Core/Reserved.h"
#include "OpenNet/Core/Text.h"
#include "OpenNet/Device/ProcessorImpl.h"

namespace OpenNet
{

using namespace Internal;

const char* Processor::GetName() const
{
    return DeviceOf(this)->Name().c_str();
}

Status Processor::GetInfo(Info* out) const
{
    return Guard([&] {
        const Device& device = *DeviceOf(this);
        const cl::Device& handle = device.Handle();
        Info& info = *NotNull(out) = {};
        info.mGlobalMemCacheSize_byte = handle.getInfo<CL_DEVICE_GLOBAL_MEM_CACHE_SIZE>();
        info.mGlobalMemSize_byte = handle.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>();
        info.mLocalMemSize_byte = handle.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>();
        info.mMaxConstantBufferSize_byte = handle.getInfo<CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE>();
        info.mMaxMemAllocSize_byte = handle.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>();
        info.mMaxWorkGroupSize = handle.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>();
        info.mMaxClockFrequency_MHz = handle.getInfo<CL_DEVICE_MAX_CLOCK_FREQUENCY>();
        info.mMaxComputeUnits = handle.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>();
        info.mVendorId = handle.getInfo<CL_DEVICE_VENDOR_ID>();
        info.mFlags.mGpu = device.IsGpu();
        info.mFlags.mInPlace = device.SharesHostMemory();
        CopyText(info.mName, device.Name());
        CopyText(info.mVendor, handle.getInfo<CL_DEVICE_VENDOR>());
        CopyText(info.mVersion, handle.getInfo<CL_DEVICE_VERSION>());
        CopyText(info.mDriverVersion, handle.getInfo<CL_DRIVER_VERSION>());
        CopyText(info.mGemm, ToString(device.BestGemmPath()));
    });
}

Status Processor::GetConfig(Config* out) const
{
    return Guard([&] {
        *NotNull(out) = {};
        out->mFlags.mProfilingEnabled = DeviceOf(this)->profiling;
    });
}

Status Processor::SetConfig(const Config& config)
{
    return Guard([&] {
        RequireUnused(config.mReserved, config.mFlags.mReserved);
        DeviceOf(this)->profiling = config.mFlags.mProfilingEnabled != 0;
    });
}

void* Processor::GetContext()
{
    void* context = nullptr;
    Guard([&] { context = DeviceOf(this)->Context()(); });
    return context;
}

void* Processor::GetDevice()
{
    return DeviceOf(this)->Handle()();
}

UserBuffer* Processor::AllocateUserBuffer(unsigned int size_byte)
{
    UserBuffer* buffer = nullptr;
    Guard([&] {
        Require(size_byte != 0, STATUS_INVALID_SIZE);
        buffer = new UserBufferImpl(DeviceOf(this), size_byte);
    });
    return buffer;
}

UserBuffer* Processor::LoadUserBuffer(const char* fileName, unsigned int leastSize_byte)
{
    UserBuffer* buffer = nullptr;
    Guard([&] {
        constexpr std::size_t LargestFile = std::size_t{2} << 30;
        const std::string content = ReadWholeFile(NotNull(fileName), LargestFile);
        if (content.empty())
            throw Error(STATUS_EMPTY_INPUT_FILE, "{} is empty, and a buffer has at least one byte.", fileName);
        auto made =
            std::make_unique<UserBufferImpl>(DeviceOf(this), std::max<std::size_t>(content.size(), leastSize_byte));
        Succeed(made->Write(0, content.data(), content.size()));
        buffer = made.release();
    });
    return buffer;
}

Status Processor::Display(FILE* out) const
{
    Info info{};
    const Status status = GetInfo(&info);
    return status != STATUS_OK ? status : Display(info, out);
}

Status Processor::Display(const Info& info, FILE* out)
{
    return Guard([&] {
        const char* path = info.mFlags.mGpu ? "in place, several launches in flight" : "in place, run to completion";
        fmt::print(NotNull(out), "{}\n   {}, {} compute unit{}, {} MiB, driver {}\n   packets: {}\n   int8 GEMM: {}\n",
                   info.mName, info.mFlags.mGpu ? "GPU" : "CPU", info.mMaxComputeUnits,
                   info.mMaxComputeUnits == 1 ? "" : "s", info.mGlobalMemSize_byte >> 20, info.mDriverVersion,
                   info.mFlags.mInPlace ? path : "staged (copied in and out)", info.mGemm);
    });
}

}
