#include "Tools/Common/ChildProcess.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <system_error>

namespace OpenNet
{

namespace
{

/// Runs in the child, which shares the parent's memory until it calls exec, so it makes only system calls.
[[noreturn]] void BecomeProgram(char* const* words, const ChildProcess::Streams& streams, bool ownGroup,
                                volatile int& error)
{
    for (int number = 1; number < NSIG; ++number)
        std::signal(number, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    if (ownGroup)
        setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int stream = 0; stream < std::ssize(streams); ++stream)
        if (streams[stream] >= 0)
            dup2(streams[stream], stream);
    closefrom(STDERR_FILENO + 1);
    execvp(words[0], words);
    error = errno;
    _exit(127);
}

/// posix_spawn cannot tie the child's life to this thread's, and fork would copy the page tables of every arena.
[[gnu::noinline]] pid_t Spawn(char* const* words, const ChildProcess::Streams& streams, bool ownGroup,
                              volatile int& error)
{
    const pid_t id = vfork();
    if (id == 0)
        BecomeProgram(words, streams, ownGroup, error);
    if (id < 0)
        error = errno;
    return id;
}

}

ChildProcess::ChildProcess(std::vector<std::string> words, const Streams& streams, bool ownGroup)
{
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });

    // None of this process's handlers may run in the child.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    volatile int error = 0;
    mId = Spawn(pointers.data(), streams, ownGroup, error);
    pthread_sigmask(SIG_SETMASK, &before, nullptr);

    if (error == 0)
        return;
    if (mId > 0)
        Wait();
    throw std::system_error(error, std::generic_category(), "Cannot run " + words.front());
}

ChildProcess::~ChildProcess()
{
    if (Poll())
        return;
    kill(getpgid(mId) == mId ? -mId : mId, SIGKILL);
    Wait();
}

void ChildProcess::Signal(int number)
{
    if (!Poll())
        kill(mId, number);
}

std::optional<int> ChildProcess::Poll()
{
    Reap(WNOHANG);
    return mStatus;
}

int ChildProcess::Wait()
{
    Reap(0);
    return *mStatus;
}

void ChildProcess::Reap(int options)
{
    // If SIGCHLD is ignored, Linux discards the status, and the program counts as failed.
    if (int status = W_EXITCODE(127, 0); !mStatus && TEMP_FAILURE_RETRY(waitpid(mId, &status, options)) != 0)
        mStatus = status;
}

}
