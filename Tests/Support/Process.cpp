#include "Tests/Support/Process.h"

#include <fmt/core.h>

#include <spawn.h>
#include <sys/wait.h>

#include <array>
#include <thread>

namespace OpenNet::Test
{

bool Eventually(const std::function<bool()>& condition)
{
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    for (; !condition(); std::this_thread::sleep_for(std::chrono::milliseconds(2)))
        if (std::chrono::steady_clock::now() > deadline)
            return false;
    return true;
}

Process::Process(const std::string& command)
{
    std::array<std::string, 3> words = {"sh", "-c",
                                        fmt::format("exec setpriv --pdeathsig KILL </dev/null >'{}' 2>'{}' {}",
                                                    mFolder.Write("out", ""), mFolder.Write("err", ""), command)};
    const std::array<char*, 4> arguments = {words[0].data(), words[1].data(), words[2].data(), nullptr};
    if (const int error = posix_spawn(&mId, "/bin/sh", nullptr, nullptr, arguments.data(), environ))
        throw std::system_error(error, std::generic_category(), command);
}

Process::~Process()
{
    if (HasEnded())
        return;
    kill(mId, SIGKILL);
    waitpid(mId, nullptr, 0);
}

bool Process::HasEnded()
{
    if (int status = 0; !mStatus && waitpid(mId, &status, WNOHANG) == mId)
        mStatus = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return mStatus.has_value();
}

void Process::Await(const std::function<bool()>& condition)
{
    bool held = false;
    Eventually([&] {
        const bool ended = HasEnded();
        held = condition();
        return held || ended;
    });
    if (!held)
        throw std::runtime_error("Waited in vain for a process, which said: " + Output() + Errors());
}

void Process::AwaitWords(const std::string& words)
{
    Await([&] { return (Output() + Errors()).find(words) != std::string::npos; });
}

// The shell catches SIGINT too, and so for a moment does PoCL, but neither has a packet thread.
void Process::AwaitRunning()
{
    Await([this] {
        return Shell(fmt::format("cd /proc/{} && grep -q opennet-packets task/*/comm && "
                                 "grep -q '^SigCgt:.*[2367abef]$' status",
                                 mId))
                   .status == 0;
    });
}

Outcome Process::End(int signal)
{
    if (!HasEnded())
        kill(mId, signal);
    Eventually([this] { return HasEnded(); });
    return {mStatus.value_or(-1), Output(), Errors()};
}

}
