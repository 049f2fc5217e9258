#include "Tools/OpenNet_Tool/Rehearsal.h"

#include "Control/Buffers.h"
#include "Control/TraceFile.h"

#include <OpenNet/Processor.h>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

namespace OpenNet::Tool
{

using namespace Console;

namespace
{

/// Whatever goes wrong, the load itself meets it again and tells of it.
void RunOnEmptyCapture(Arguments flags)
{
    flags.insert(flags.begin(), {"OpenNet_Tool", "run", "-r", "-", "--launch-limit", "110"});
    std::vector<char*> words(flags.size() + 1);
    std::ranges::transform(flags, words.begin(), [](std::string& flag) { return flag.data(); });

    std::array<int, 2> input{};
    if (pipe2(input.data(), O_CLOEXEC) != 0)
        return;
    const std::string capture = TraceFile("").Bytes();
    const bool written = write(input[1], capture.data(), capture.size()) > 0;
    close(input[1]);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input[0], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
    // A client's thread blocks every signal, and the child would inherit that.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    if (pid_t child = 0;
        written && posix_spawn(&child, "/proc/self/exe", &files, &attributes, words.data(), environ) == 0)
        TEMP_FAILURE_RETRY(waitpid(child, nullptr, 0));
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    close(input[0]);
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
        RunOnEmptyCapture(flags);
    };
}

}
