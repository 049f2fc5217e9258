#include "Tools/OpenNet_Tool/Run/RunMonitor.h"

#include "Tools/OpenNet_Tool/Run/Notices.h"
#include "Tools/OpenNet_Tool/Run/Progress.h"
#include "Tools/OpenNet_Tool/Terminal.h"

#include <OpenNet/Processor.h>

#include <unistd.h>

#include <cmath>
#include <csignal>
#include <ctime>
#include <future>
#include <thread>

namespace OpenNet::Tool
{

namespace
{

std::atomic<bool> interrupted = false;
std::atomic<int> interruptingSignal = 0;
std::atomic<bool> hungUp = false;
/// Then SIGHUP may also mean that the terminal has gone.
bool belongsToTerminal = false;
bool startedOnTerminal = false;

void ChangeHangUpMask(int how)
{
    sigset_t hangUp;
    sigemptyset(&hangUp);
    sigaddset(&hangUp, SIGHUP);
    pthread_sigmask(how, &hangUp, nullptr);
}

void OnInterrupt(int number)
{
    interruptingSignal = number;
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

void DeferHangUp()
{
    startedOnTerminal = HasTerminal();
    ChangeHangUpMask(SIG_BLOCK);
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
    belongsToTerminal = before.sa_handler != SIG_IGN && startedOnTerminal;
    ChangeHangUpMask(SIG_UNBLOCK);
}

void MonitorStartUp(const Processor& processor, const std::function<void()>& work)
{
    using namespace std::chrono_literals;
    // Processor time tells a compiler from a wait for a pipe or for a busy machine.
    static std::clock_t spentBefore = 0;
    // A simulator is slow at everything, and has no cache.
    static bool mentioned = std::string_view(processor.GetName()).starts_with("Oclgrind");
    const std::clock_t start = std::clock() - spentBefore;
    std::future<void> outcome = std::async(std::launch::async, work);
    while (outcome.wait_for(50ms) == std::future_status::timeout)
    {
        if (std::clock() - start > CLOCKS_PER_SEC && !std::exchange(mentioned, true))
            PrintNotice("Still compiling the code for this device. Later runs take it from the cache.");
        if (interrupted && outcome.wait_for(700ms) == std::future_status::timeout)
        {
            std::signal(interruptingSignal, SIG_DFL);
            std::raise(interruptingSignal);
        }
    }
    spentBefore = std::clock() - start;
    outcome.get();
}

void MonitorRun(Instance& instance, const RunOptions& options, const std::function<void()>& onHangUp)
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
            onHangUp();
        }
        const double elapsed = duration<double>(steady_clock::now() - start).count();
        progress.Show(elapsed);
        const double left = options.duration.value_or(HUGE_VAL) - elapsed;
        ended = left <= 0 || AwaitEnd(instance, ceil<milliseconds>(duration<double>(std::min(left, 0.05))));
    }
}

}
