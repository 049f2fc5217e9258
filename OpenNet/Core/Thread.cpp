#include "OpenNet/Core/Thread.h"

#include <pthread.h>

#include <csignal>

namespace OpenNet::Internal
{

std::thread StartThread(const char* name, std::function<void()> body)
{
    return std::thread([name, body = std::move(body)] {
        sigset_t blocked;
        sigfillset(&blocked);
        for (const int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGPROF})
            sigdelset(&blocked, fault);
        pthread_sigmask(SIG_SETMASK, &blocked, nullptr);
        pthread_setname_np(pthread_self(), name);
        body();
    });
}

}
