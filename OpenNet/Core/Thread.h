#pragma once

#include <sched.h>

#include <functional>
#include <thread>

namespace OpenNet::Internal
{

/// Set on a thread while it moves packets or changes a System. Users' code that it calls must not wait for either.
inline thread_local bool insidePipeline = false;

/// A thread that leaves the process's signals to the host's own threads, and sees a broken pipe as an error.
/// `name` has at most 15 characters.
std::thread StartThread(const char* name, std::function<void()> body);
/// The same, for a thread that nobody joins, with a stack of at least that size.
void StartDetachedThread(const char* name, std::size_t stackSize, std::function<void()> body);
/// The size of the stack that StartThread gives, which follows `ulimit -s`.
std::size_t UsualStackSize();

/// From now on, a thread of StartThread that inherits exactly the cores `pinned` may use `more` too.
void WidenThreads(const cpu_set_t& pinned, const cpu_set_t& more);

/// Keeps the calling thread on one core.
void PinThreadTo(unsigned core);
/// Throws unless a thread may be kept on that core.
void RequireCore(unsigned core);

}
