#include "Tools/OpenNet_Tool/Vigil.h"

#include "Tools/OpenNet_Tool/Notices.h"
#include "Tools/OpenNet_Tool/Progress.h"
#include "Tools/OpenNet_Tool/Terminal.h"

#include <unistd.h>

#include <cmath>
#include <csignal>
#include <thread>

namespace OpenNet::Tool
{

namespace
{

std::atomic<bool> interrupted = false;
std::atomic<bool> hungUp = false;
/// Then SIGHUP may also mean that the terminal has gone.
bool belongsToTerminal = false;

void OnInterrupt(int number)
{
    if (IsSecondSignal(interrupted))
    {
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
}

bool HasTerminal()
{
    return isatty(STDIN_FILENO) != 0 || isatty(STDERR_FILENO) != 0;
}

/// Whether the run is over. A console's Stop does not end it, since a Start may follow.
bool AwaitEnd(Instance& instance, std::chrono::milliseconds patience)
{
    const unsigned pauses = instance.pauses;
    const Status status = instance.system.Wait(patience.count());
    if (status == STATUS_TIMEOUT)
        return false;
    if ((status != STATUS_OK && status != STATUS_SYSTEM_NOT_STARTED) || (pauses % 2 == 0 && pauses == instance.pauses))
    {
        Check(status);
        return true;
    }
    for (const Adapter* adapter : instance.Adapters())
        if (adapter->GetFailure() == STATUS_LAUNCH_STUCK)
            Check(STATUS_LAUNCH_STUCK);
    std::this_thread::sleep_for(patience);
    return false;
}

}

void CatchRunSignals()
{
    struct sigaction action = {};
    action.sa_handler = OnInterrupt;
    action.sa_flags = SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);

    struct sigaction before = {};
    action.sa_handler = [](int) { hungUp = true; };
    sigaction(SIGHUP, &action, &before);
    // nohup has it ignored.
    belongsToTerminal = before.sa_handler != SIG_IGN && HasTerminal();
}

void KeepVigil(Instance& instance, const RunOptions& options, Reloader& reloader)
{
    using namespace std::chrono;
    const auto start = steady_clock::now() - nanoseconds(Get(instance.system, &System::GetState).mRunTime_ns);
    Progress progress(instance, options);
    Notices notices;
    for (Adapter* adapter : instance.Receivers())
        notices.Follow(*adapter);

    for (bool ended = false; !ended && !interrupted;)
    {
        notices.Look();
        if (hungUp.exchange(false))
        {
            if (belongsToTerminal && !HasTerminal())
                return;
            reloader.AskForAll();
        }
        reloader.Look();
        const double elapsed = duration<double>(steady_clock::now() - start).count();
        progress.Show(elapsed);
        const double left = options.duration.value_or(HUGE_VAL) - elapsed;
        ended = left <= 0 || AwaitEnd(instance, ceil<milliseconds>(duration<double>(std::min(left, 0.05))));
    }
}

}
