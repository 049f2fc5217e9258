#include "Control/Server/Remote.h"
#include "Tools/OpenNet_Tool/Commands.h"
#include "Tools/OpenNet_Tool/Options/ParseOptions.h"
#include "Tools/OpenNet_Tool/Run/Appliance.h"
#include "Tools/OpenNet_Tool/Run/Reloader.h"
#include "Tools/OpenNet_Tool/Run/RunMonitor.h"
#include "Tools/OpenNet_Tool/Terminal.h"
#include "Tools/OpenNet_Tool/TrialBuild.h"

#include <unistd.h>

namespace OpenNet::Tool
{

namespace
{

/// One call of `run`, from its start to its reports.
class Job
{
public:
    explicit Job(const RunOptions& options)
        : mOptions(options), mAppliance(options), mInstance(mAppliance.GetInstance())
    {
        TryLoadsInChild(mInstance, [this] { return mEnding.load(); });
    }

    void Run()
    {
        Reloader reloader(mInstance, mOptions.reload);
        CatchRunSignals();
        MonitorStartUp(mAppliance.GetProcessor(), [this] { Start(); });
        reloader.Start();

        // Whatever fails, the rest is still written, and the first failure is the one reported.
        Attempts attempts;
        attempts.Make([&] {
            MonitorRun(mInstance, mOptions, [&] {
                mAppliance.ReopenLogs();
                reloader.AskForAll();
            });
        });
        mEnding = true;
        reloader.RequestStop();
        attempts.Make([this] { Stop(); });

        // A reload or a client's command may be waiting for a stuck launch, or for a compiler that cannot be
        // interrupted.
        constexpr std::chrono::milliseconds Grace{500};
        const bool abandoned = attempts.IsStuck() || !std::unique_lock(mInstance.building, LockClock::now() + Grace);
        if (abandoned && mOptions.control)
            unlink(mOptions.control->c_str());
        if (!abandoned)
        {
            mListeners.clear();
            mInstance.generators.clear();
            // A client may have started it again.
            attempts.Make([this] { Stop(); });
        }
        mAppliance.WriteReports(attempts);
        if (abandoned)
            attempts.Exit();
        attempts.Conclude();
    }

private:
    /// The sockets open first, so that no file is touched if one is taken. Their clients wait for the start.
    void Start()
    {
        const std::scoped_lock lock(mInstance.reading);
        if (mOptions.metrics)
            mListeners.push_back(ServeMetrics(mInstance, *mOptions.metrics));
        if (mOptions.metrics && mOptions.metrics->port == 0)
            PrintNotice(fmt::format("The metrics are on port {}.", mListeners.back()->Port()));
        if (mOptions.control)
            mListeners.push_back(ServeConsole(mInstance, *mOptions.control));
        Check(mInstance.system.Start());
    }

    void Stop()
    {
        if (const Status status = mInstance.system.Stop(); status != STATUS_SYSTEM_NOT_STARTED)
            Check(status);
    }

    const RunOptions& mOptions;
    std::atomic<bool> mEnding = false;
    Appliance mAppliance;
    Instance& mInstance;
    std::vector<std::unique_ptr<Listener>> mListeners;
};

}

void RunCommand(const Arguments& arguments)
{
    DeferHangUp();
    const std::optional<RunOptions> options = ParseRun(arguments);
    if (!options)
        return;
    ReserveDataOutput();
    Job job(*options);
    Attempts attempts;
    attempts.Make([&] { job.Run(); });
    attempts.Conclude();
}

}
