#include "Tools/OpenNet_Tool/Rehearsal.h"

#include "Control/Buffers.h"
#include "OpenNet/Pipeline/Private.h"

#include <OpenNet/Processor.h>

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>

namespace OpenNet::Tool
{

using namespace Console;

namespace
{

constexpr std::chrono::duration<double> SlowFailure{10};

/// Whatever goes wrong quickly, the load itself meets again and tells of. It throws a slow failure, which may be a
/// trial that never ends.
void RunOnEmptyCapture(Arguments flags, std::chrono::duration<double> launchLimit)
{
    flags.insert(flags.begin(),
                 {"OpenNet_Tool", "run", "-r", "-", "--launch-limit", fmt::format("{}", launchLimit.count())});
    std::vector<char*> words(flags.size() + 1);
    std::ranges::transform(flags, words.begin(), [](std::string& flag) { return flag.data(); });

    std::vector<std::byte> capture;
    Check(Private::EncodeCapture("-", {}, capture));
    std::array<int, 2> input{};
    if (pipe2(input.data(), O_CLOEXEC) != 0)
        return;
    const bool written = write(input[1], capture.data(), capture.size()) > 0;
    close(input[1]);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input[0], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    const int errors = memfd_create("errors", MFD_CLOEXEC);
    posix_spawn_file_actions_adddup2(&files, errors, STDERR_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    // A client's thread blocks every signal, and the child would inherit that.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    const auto start = std::chrono::steady_clock::now();
    int status = 0;
    if (pid_t child = 0;
        written && posix_spawn(&child, "/proc/self/exe", &files, &attributes, words.data(), environ) == 0)
        TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    close(input[0]);

    std::string said(4096, '\0');
    said.resize(std::max<ssize_t>(pread(errors, said.data(), said.size(), 0), 0));
    close(errors);
    if (status != 0 && std::chrono::steady_clock::now() - start > std::max(launchLimit, SlowFailure))
        throw Failure("Nothing has changed, since a trial in another process failed.\n{}",
                      said.substr(0, said.find_last_not_of('\n') + 1));
}

Arguments KernelFlags(const std::string& path, const KernelOptions& options, const Kernel& running)
{
    Arguments flags = {"-k", path};
    for (const auto& [name, value] : options.definitions)
        flags.insert(flags.end(), {"-D", name + '=' + value});
    for (unsigned index = 1; index <= LastArgument; ++index)
        if (const std::unique_ptr<UserBuffer, CallDelete> buffer{running.GetStaticUserArgument(index)})
            flags.insert(flags.end(), {"--buffer", fmt::format("{}={}", index, buffer->GetSize())});
    return flags;
}

Arguments ModelFlags(const std::string& path, const ModelOptions& options)
{
    Arguments flags = {"-m", path, "--input-from", std::array{"payload", "ip", "frame"}.at(options.inputFrom)};
    if (options.inputScale)
        flags.insert(flags.end(), {"--input-scale", fmt::format("{}", *options.inputScale)});
    return flags;
}

}

void RehearseLoads(Instance& instance, const KernelOptions& kernel, const ModelOptions& model)
{
    instance.rehearse = [&instance, kernel, model](const Adapter& adapter, const std::string& path, bool isModel) {
        const Kernel* running = FilterOf(adapter)->GetKernel();
        if (running == nullptr || !instance.IsRunning() ||
            Get(*adapter.GetProcessor(), &Processor::GetInfo).mFlags.mGpu)
            return;
        unsigned device = 0;
        while (instance.system.Processor_Get(device) != adapter.GetProcessor())
            ++device;
        Arguments flags = isModel ? ModelFlags(path, model) : KernelFlags(path, kernel, *running);
        flags.insert(flags.end(), {"--device", std::to_string(device)});
        const unsigned limit_ms = Get(adapter, &Adapter::GetConfig).mLaunchLimit_ms;
        RunOnEmptyCapture(flags, limit_ms != 0 ? std::chrono::milliseconds(limit_ms) : SlowFailure);
    };
}

}
