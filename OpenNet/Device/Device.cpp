#include "OpenNet/Device/Device.h"

#include "OpenNet/Core/CrashReport.h"
#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/Memory.h"
#include "OpenNet/Device/Discovery.h"
#include "OpenNet/Device/Includes.h"
#include "OpenNet/Device/PoclCache.h"
#include "OpenNet/Device/ProgramCache.h"

#include <algorithm>
#include <sstream>

namespace OpenNet::Internal
{

namespace
{

GemmPath BestOnHost([[maybe_unused]] const std::string& poclName)
{
#ifdef __x86_64__
    // PoCL's name says which CPU it compiles for, and that needs the wide registers.
    if (__builtin_cpu_supports("avx512vnni") && poclName.find("-skylake-avx512-") != std::string::npos)
        return GemmPath::Vnni;
    if (__builtin_cpu_supports("avx2"))
        return GemmPath::Avx2;
#endif
    return GemmPath::Portable;
}

/// Without what NVIDIA's compiler says of every kernel, and without blank lines at the end.
std::string Tidy(const std::string& log)
{
    std::istringstream lines(log);
    std::string kept;
    for (std::string line; std::getline(lines, line);)
        if (line.find("is a kernel, so overriding noinline attribute") == std::string::npos)
            kept += line + '\n';
    while (kept == "\n" || kept.ends_with("\n\n"))
        kept.pop_back();
    return kept;
}

BuildResult Compile(Device& device, const std::string& source, const std::string& options)
{
    cl_int code = CL_SUCCESS;
    const cl::Program program(device.Context(), source, false, &code);
    Check(code, "reading a program");
    code = program.build({device.Handle()}, options.c_str());
    const std::string log = RestorePlaces(Tidy(program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(device.Handle())), source);
    if (code != CL_SUCCESS)
        device.RequireCache();
    if (code != CL_SUCCESS)
        return {cl::Program(), log.empty() ? fmt::format("OpenCL error {}", code) : log};
    return {program, log};
}

BuildResult Reload(Device& device, const std::string& diskKey, const std::string& options)
{
    const std::optional<CachedProgram> cached = LoadProgram(diskKey);
    if (!cached)
        return {};
    const cl::Program program(device.Context(), {device.Handle()}, {{cached->binary.begin(), cached->binary.end()}});
    return program.build({device.Handle()}, options.c_str()) == CL_SUCCESS ? BuildResult{program, cached->log}
                                                                           : BuildResult();
}

}

const char* ToString(GemmPath path)
{
    switch (path)
    {
    case GemmPath::Avx2:
        return "AVX2";
    case GemmPath::Vnni:
        return "AVX-512 VNNI";
    case GemmPath::TensorCores:
        return "tensor cores";
    case GemmPath::Portable:
        break;
    }
    return "portable";
}

MappedBuffer::MappedBuffer(cl::CommandQueue queue, cl::Buffer buffer, std::size_t size)
    : mQueue(std::move(queue)), mBuffer(std::move(buffer))
{
    cl_int code = CL_SUCCESS;
    mData = static_cast<std::byte*>(
        mQueue.enqueueMapBuffer(mBuffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, size, nullptr, nullptr, &code));
    Check(code, "mapping memory for packets");
}

MappedBuffer::~MappedBuffer()
{
    mQueue.enqueueUnmapMemObject(mBuffer, mData);
    mQueue.finish();
}

Device::Device(cl::Device device) : mDevice(std::move(device)), mName(mDevice.getInfo<CL_DEVICE_NAME>())
{
    const cl::Platform platform(mDevice.getInfo<CL_DEVICE_PLATFORM>());
    const std::string extensions = mDevice.getInfo<CL_DEVICE_EXTENSIONS>();
    mGpu = (mDevice.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_GPU) != 0;
    mPoclCpu = !mGpu && IsPocl(platform);

    if (extensions.find("cl_nv_create_buffer") != std::string::npos)
        mCreateBufferNv =
            reinterpret_cast<CreateBufferNv>(clGetExtensionFunctionAddressForPlatform(platform(), "clCreateBufferNV"));

    // `mma.sync.m16n8k32` and `cp.async` came with compute capability 8.0.
    cl_uint capability = 0;
    if (mCreateBufferNv != nullptr &&
        mDevice.getInfo(CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV, &capability) == CL_SUCCESS && capability >= 8)
        mGemmPath = GemmPath::TensorCores;
    else if (mPoclCpu)
        mGemmPath = BestOnHost(mName);
}

const cl::Context& Device::Context()
{
    std::call_once(mContextMade, [this] {
        if (mPoclCpu)
            MendPoclCache();
        cl_int code = CL_SUCCESS;
        mContext = cl::Context(mDevice, nullptr, nullptr, nullptr, &code);
        Check(code, "opening the device");
    });
    return mContext;
}

cl::CommandQueue Device::MakeQueue(bool withProfiling)
{
    cl_int code = CL_SUCCESS;
    const cl_command_queue_properties properties = withProfiling ? CL_QUEUE_PROFILING_ENABLE : 0;
    cl::CommandQueue queue(Context(), mDevice, properties, &code);
    Check(code, "making a command queue");
    return queue;
}

const cl::CommandQueue& Device::TensorQueue()
{
    std::call_once(mTensorQueueMade, [this] { mTensorQueue = MakeQueue(); });
    return mTensorQueue;
}

void Device::RequireCache() const
{
    if (mPoclCpu)
        RequireUsablePoclCache();
}

const CrashReport& Device::BuildCrashReport(const std::string& name) const
{
    return CrashReport::Keep(
        fmt::format("The OpenCL driver crashed while it built or tried {}. Look for a recursive function, which OpenCL "
                    "C forbids, or for a very large private array.{}",
                    name,
                    mPoclCpu
                        ? fmt::format(" If there is none, PoCL's cache may be damaged or short of space: delete {}.",
                                      PoclCacheFolder())
                        : ""),
        true);
}

cl::Buffer Device::AllocateUncleared(std::size_t size)
{
    if (const std::size_t most = mDevice.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(); size > most)
        throw Error(STATUS_NOT_ENOUGH_MEMORY, "There is not enough memory for a buffer of {} bytes: {} allows {}.",
                    size, mName, most);
    if (!mGpu)
        RequireFreeMemory(size, "a buffer");
    // Without this flag PoCL allocates at the first use, and aborts if it cannot.
    const cl_mem_flags eager = mPoclCpu ? CL_MEM_ALLOC_HOST_PTR : 0;
    cl_int code = CL_SUCCESS;
    cl::Buffer buffer(Context(), CL_MEM_READ_WRITE | eager, size, nullptr, &code);
    Check(code, "allocating a buffer");
    return buffer;
}

cl::Buffer Device::Allocate(std::size_t size)
{
    cl::Buffer buffer = AllocateUncleared(size);
    const cl::CommandQueue queue = MakeQueue();
    Check(queue.enqueueFillBuffer(buffer, cl_uchar{0}, 0, size), "clearing a buffer");
    Finish(queue);
    return buffer;
}

cl::Buffer Device::Upload(std::span<const std::byte> content)
{
    cl::Buffer buffer = Allocate(content.size());
    const cl::CommandQueue queue = MakeQueue();
    WriteBuffer(queue, buffer, 0, content.size(), content.data());
    Finish(queue);
    return buffer;
}

std::unique_ptr<MappedBuffer> Device::AllocateShared(std::size_t size)
{
    constexpr cl_bitfield LocationHostNv = 1;
    cl_int code = CL_SUCCESS;
    cl::Buffer buffer =
        mCreateBufferNv != nullptr
            ? cl::Buffer(mCreateBufferNv(Context()(), CL_MEM_READ_WRITE, LocationHostNv, size, nullptr, &code))
            : cl::Buffer(Context(), CL_MEM_READ_WRITE | CL_MEM_ALLOC_HOST_PTR, size, nullptr, &code);
    Check(code, "allocating memory for packets");
    return std::make_unique<MappedBuffer>(MakeQueue(), std::move(buffer), size);
}

std::uint64_t Device::AddressOf(const cl::Buffer& buffer)
{
    // PoCL's kernels see a buffer where the host maps it, which spares a build.
    if (mPoclCpu)
        return reinterpret_cast<std::uintptr_t>(MappedBuffer(MakeQueue(), buffer, 1).Data());
    const CrashScope scope(BuildCrashReport("the library's own code"));
    cl_ulong address = 0;
    const cl::Buffer answer = Allocate(sizeof(address));
    const cl::CommandQueue queue = MakeQueue();
    cl::Kernel kernel = LibraryKernel("Stages/address.cl", "AddressOf");
    SetArguments(kernel, buffer, answer);
    Check(queue.enqueueNDRangeKernel(kernel, cl::NullRange, 1, 1), "asking for a buffer's address");
    ReadBuffer(queue, answer, 0, sizeof(address), &address);
    return address;
}

BuildResult Device::Build(const std::string& source, const std::string& options)
{
    constexpr std::size_t Remembered = 64;
    const std::string allOptions = fmt::format("-cl-std=CL1.2{} {}", mGpu ? " -DOPEN_NET_GPU" : "", options);
    std::string key = allOptions + '\n' + source;

    const std::scoped_lock lock(mBuildMutex);
    if (const auto known = std::ranges::find(mPrograms, key, &decltype(mPrograms)::value_type::first);
        known != mPrograms.end())
    {
        mPrograms.splice(mPrograms.begin(), mPrograms, known);
        return known->second;
    }

    RequireCache();
    PrepareThreadForCrashes();
    // The compiler may find an include that we did not, and what it holds is in no key.
    if (HasIncludes(source))
        return Compile(*this, source, allOptions);
    const std::string diskKey = fmt::format("{}\n{}\n{}\n{}", mName, mDevice.getInfo<CL_DEVICE_VERSION>(),
                                            mDevice.getInfo<CL_DRIVER_VERSION>(), key);
    BuildResult result = Reload(*this, diskKey, allOptions);
    if (result.program() == nullptr)
    {
        result = Compile(*this, source, allOptions);
        if (result.program() == nullptr)
            return result;
        // Asked for a binary, PoCL compiles each kernel a second time, which is worth it only for a program that is
        // used again. PoCL 5 then aborts on the GEMM. Its own cache remains in any case.
        if (!mPoclCpu ||
            (mDevice.getInfo<CL_DRIVER_VERSION>().starts_with("3.") && NoteProgram(diskKey) && !carriesPackets))
            StoreProgram(diskKey, [&] {
                const auto binary = result.program.getInfo<CL_PROGRAM_BINARIES>().at(0);
                return CachedProgram{{binary.begin(), binary.end()}, result.log};
            });
    }

    mPrograms.emplace_front(std::move(key), result);
    if (mPrograms.size() > Remembered)
        mPrograms.pop_back();
    return result;
}

cl::Kernel Device::LibraryKernel(const std::string& path, const char* name, const std::string& options)
{
    // Without -w, PoCL prints a count of its warnings on the host's standard error.
    const BuildResult result = Build(ExpandIncludes({EmbeddedPiece(path)}), "-w " + options);
    if (result.program() == nullptr)
        throw Error(STATUS_OPEN_CL_ERROR, "{} does not build the library's {}. Choose another device.\n{}", mName, path,
                    result.log);
    return MakeKernel(result.program, name);
}

}
