#include "OpenNet/Core/Thread.h"

#include "OpenNet/Core/Error.h"

#include <pthread.h>

#include <csignal>
#include <future>
#include <mutex>

namespace OpenNet::Internal
{

namespace
{

struct Widening
{
    std::mutex mutex;
    cpu_set_t from{};
    cpu_set_t to{};
} widening;

void WidenThisThread()
{
    const std::scoped_lock lock(widening.mutex);
    if (cpu_set_t own; sched_getaffinity(0, sizeof(own), &own) == 0 && CPU_EQUAL(&own, &widening.from))
        sched_setaffinity(0, sizeof(widening.to), &widening.to);
}

}

void WidenThreads(const cpu_set_t& pinned, const cpu_set_t& more)
{
    const std::scoped_lock lock(widening.mutex);
    widening.from = pinned;
    CPU_OR(&widening.to, &pinned, &more);
}

std::thread StartThread(const char* name, std::function<void()> body)
{
    return std::thread([name, body = std::move(body)] {
        sigset_t blocked;
        sigfillset(&blocked);
        for (const int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGPROF})
            sigdelset(&blocked, fault);
        pthread_sigmask(SIG_SETMASK, &blocked, nullptr);
        pthread_setname_np(pthread_self(), name);
        WidenThisThread();
        body();
    });
}

void PinThreadTo(unsigned core)
{
    cpu_set_t cores;
    CPU_ZERO(&cores);
    CPU_SET(core, &cores);
    if (sched_setaffinity(0, sizeof(cores), &cores) != 0)
        throw Error(STATUS_INVALID_ARGUMENT,
                    "Core {} does not exist, or this process may not use it. 'lscpu -e' lists the cores, from 0.",
                    core);
}

// By trying, since the caller's own mask says nothing of isolated cores.
void RequireCore(unsigned core)
{
    std::async(std::launch::async, PinThreadTo, core).get();
}

}
