#include "OpenNet/Core/Thread.h"

#include "OpenNet/Core/CrashReport.h"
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

void SetUpThread(const char* name)
{
    sigset_t blocked;
    sigfillset(&blocked);
    for (const int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGPROF})
        sigdelset(&blocked, fault);
    pthread_sigmask(SIG_SETMASK, &blocked, nullptr);
    pthread_setname_np(pthread_self(), name);
    WidenThisThread();
    Guard(PrepareThreadForCrashes);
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
        SetUpThread(name);
        body();
    });
}

void StartDetachedThread(const char* name, std::size_t stackSize, std::function<void()> body)
{
    auto task = std::make_unique<std::function<void()>>([name, body = std::move(body)] {
        SetUpThread(name);
        body();
    });
    const auto run = [](void* given) -> void* {
        (*std::unique_ptr<std::function<void()>>(static_cast<std::function<void()>*>(given)))();
        return nullptr;
    };
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    pthread_attr_setstacksize(&attributes, std::max(stackSize, UsualStackSize()));
    pthread_t thread{};
    const int error = pthread_create(&thread, &attributes, run, task.get());
    pthread_attr_destroy(&attributes);
    if (error != 0)
        throw Error(STATUS_NOT_ENOUGH_MEMORY, "Cannot start the thread {}: {}. Check the limits on memory and threads.",
                    name, std::generic_category().message(error));
    std::ignore = task.release();
}

std::size_t UsualStackSize()
{
    pthread_attr_t attributes;
    std::size_t size = 0;
    pthread_attr_init(&attributes);
    pthread_attr_getstacksize(&attributes, &size);
    pthread_attr_destroy(&attributes);
    return size;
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
