#include "OpenNet/Device/Discovery.h"

#include "OpenNet/Device/PoclCache.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>

namespace OpenNet::Internal
{

namespace
{

/// Surrounds PoCL's start, which reads the environment and lets LLVM replace the host's signal handlers.
class PoclStart
{
public:
    PoclStart() : mChoseDevices(std::getenv("POCL_DEVICES") == nullptr)
    {
        // `basic` runs a kernel on the calling thread: a launch takes 1 µs, not the 27 of the thread pool.
        if (mChoseDevices)
            setenv("POCL_DEVICES", "basic pthread", 0);
        for (int signal = 1; signal < SignalQty; ++signal)
            sigaction(signal, nullptr, &mHandlers.at(signal));
    }

    PoclStart(const PoclStart&) = delete;
    PoclStart& operator=(const PoclStart&) = delete;

    ~PoclStart()
    {
        // PoCL's SIGFPE handler stays: it lets a kernel survive dividing by zero.
        for (int signal = 1; signal < SignalQty; ++signal)
            if (signal != SIGFPE && signal != SIGKILL && signal != SIGSTOP)
                sigaction(signal, &mHandlers.at(signal), nullptr);
        if (mChoseDevices)
            unsetenv("POCL_DEVICES");
    }

private:
    static constexpr int SignalQty = 32;

    bool mChoseDevices;
    std::array<struct sigaction, SignalQty> mHandlers{};
};

int Rank(const cl::Device& device)
{
    if ((device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_GPU) != 0)
        return device.getInfo<CL_DEVICE_HOST_UNIFIED_MEMORY>() == CL_TRUE ? 1 : 0;
    // PoCL 4 renamed the device.
    const std::string name = device.getInfo<CL_DEVICE_NAME>();
    return name.starts_with("basic") || name.starts_with("cpu-minimal") ? 2 : 3;
}

std::vector<cl::Device> Enumerate()
{
    const PoclStart start;
    std::vector<cl::Platform> platforms;
    std::vector<cl::Device> usable;
    // Having no platform, and a platform having no device, are errors that just leave the list empty.
    cl::Platform::get(&platforms);
    for (const cl::Platform& platform : platforms)
    {
        std::vector<cl::Device> devices;
        platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
        std::ranges::copy_if(devices, std::back_inserter(usable), [](const cl::Device& device) {
            return device.getInfo<CL_DEVICE_AVAILABLE>() == CL_TRUE &&
                   device.getInfo<CL_DEVICE_COMPILER_AVAILABLE>() == CL_TRUE;
        });
    }
    // PoCL has no device when it cannot make its cache.
    if (usable.empty() && std::ranges::any_of(platforms, IsPocl))
        RequireUsablePoclCache();
    std::ranges::stable_sort(usable, {}, Rank);
    return usable;
}

}

bool IsPocl(const cl::Platform& platform)
{
    return platform.getInfo<CL_PLATFORM_NAME>() == "Portable Computing Language";
}

std::vector<cl::Device> FindDevices()
{
    // Never destroyed: a driver may already be gone when static destructors run.
    static const auto* const devices = new std::vector<cl::Device>(Enumerate());
    return *devices;
}

}
