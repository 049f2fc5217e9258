#include "Tests/Support/Process.h"

#include <fmt/core.h>

#include <sys/wait.h>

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
    : mChild(
          {"sh", "-c",
           fmt::format("exec </dev/null >'{}' 2>'{}' {}", mFolder.Write("out", ""), mFolder.Write("err", ""), command)},
          {-1, -1, -1})
{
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
                                 Id()))
                   .status == 0;
    });
}

Outcome Process::End(int signal)
{
    mChild.Signal(signal);
    Eventually([this] { return HasEnded(); });
    const std::optional<int> status = mChild.Poll();
    return {status && WIFEXITED(*status) ? WEXITSTATUS(*status) : -1, Output(), Errors()};
}

}
