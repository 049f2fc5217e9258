#include "Tools/OpenNet_Bench/ChosenDevice.h"
#include "Tools/OpenNet_Bench/Workloads.h"

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include <random>

namespace OpenNet::Bench
{

Row PinnedCopy(const Settings& settings, const char* workload)
{
    constexpr std::size_t Size = 128 << 20;
    const ChosenDevice device(settings);
    const cl::Context context(static_cast<cl_context>(device.processor->GetContext()), true);
    const cl::CommandQueue queue(context);
    const cl::Buffer pinned(context, CL_MEM_ALLOC_HOST_PTR, Size);
    const cl::Buffer onDevice(context, CL_MEM_READ_WRITE, Size);
    auto* const words = static_cast<std::uint64_t*>(queue.enqueueMapBuffer(pinned, CL_TRUE, CL_MAP_WRITE, 0, Size));
    std::generate_n(words, Size / sizeof(*words), std::mt19937_64(1));

    std::vector<double> rates(15);
    std::ranges::generate(rates, [&] {
        const Stopwatch watch;
        queue.enqueueWriteBuffer(onDevice, CL_TRUE, 0, Size, words);
        return Size * 8 / watch.Seconds() / 1e9;
    });
    queue.enqueueUnmapMemObject(pinned, words);
    queue.finish();
    return {.workload = workload, .what = "The link's limit: one pinned copy", .unit = "Gb/s", .value = Median(rates)};
}

}
