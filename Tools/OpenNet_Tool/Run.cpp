#include "Control/Remote.h"
#include "Control/Report.h"
#include "Control/Text.h"
#include "Kernels/OpenNetK/Link.h"
#include "Tools/OpenNet_Tool/Commands.h"
#include "Tools/OpenNet_Tool/Failure.h"
#include "Tools/OpenNet_Tool/Loading.h"
#include "Tools/OpenNet_Tool/RowExport.h"
#include "Tools/OpenNet_Tool/RunMonitor.h"
#include "Tools/OpenNet_Tool/Terminal.h"
#include "Tools/OpenNet_Tool/TrialBuild.h"
#include "Tools/OpenNet_Tool/VerdictLog.h"

#include <OpenNet/FileWriter.h>
#include <OpenNet/Processor.h>

#include <fmt/core.h>

#include <unistd.h>

#include <set>

namespace OpenNet::Tool
{

namespace
{

/// One call of `run`. Making it proves everything good, and changes no file.
class Job
{
public:
    explicit Job(const RunOptions& options)
        : mOptions(options), mSystem(MakeSystem()), mProcessor(ChooseProcessor(*mSystem, options.device)),
          mInstance(*mSystem)
    {
        System::Config config = Get(*mSystem, &System::GetConfig);
        config.mPacketLimit = options.count;
        config.mPacketSize_byte = options.maxFrame != 0 ? options.maxFrame : config.mPacketSize_byte;
        Check(mSystem->SetConfig(config));
        Check(mSystem->SetDpdkArguments(options.eal.c_str()));

        if (options.model.file)
            LoadModel(mModel, options.model);
        if (options.model.labels)
            mInstance.labels = {*options.model.labels, *options.model.file};
        mKernel = &LoadKernel(mInstance, options.kernel, mProcessor);
        TryLoadsInChild(mInstance, options.model, [this] { return mEnding.load(); });
        OpenAdapters();
        MonitorStartUp([this] {
            for (Adapter* adapter : mReceivers)
                SetSteps(*adapter);
        });
        CheckFiles();
        OpenReports();
    }

    void Run()
    {
        Reloader reloader(mInstance, mOptions.reload);
        CatchRunSignals();
        MonitorStartUp([this] { Start(); });
        reloader.Start();

        // Whatever fails, the rest is still written, and the first failure is the one reported.
        Attempts attempts;
        const auto stop = [&] {
            if (const Status status = mSystem->Stop(); status != STATUS_SYSTEM_NOT_STARTED)
                Check(status);
        };
        attempts.Make([&] { MonitorRun(mInstance, mOptions, reloader); });
        mEnding = true;
        reloader.RequestStop();
        attempts.Make(stop);
        // A reload or a client's command may be waiting for a stuck launch, or for a compiler that cannot be
        // interrupted.
        const bool abandoned = attempts.IsStuck() ||
                               !std::unique_lock(mInstance.building, LockClock::now() + std::chrono::milliseconds(500));
        if (abandoned && mOptions.control)
            unlink(mOptions.control->c_str());
        if (!abandoned)
        {
            mListeners.clear();
            mInstance.generators.clear();
            // A client may have started it again.
            attempts.Make(stop);
        }
        attempts.Make([&] { mVerdicts ? mVerdicts->Close() : void(); });
        attempts.Make([&] { mExport ? mExport->Close() : void(); });
        attempts.Make([&] {
            const Report report(mInstance);
            std::fprintf(stderr, "Processor: %s\n%s", mProcessor.GetName(), Printable(report.Summary()).c_str());
            if (!mOptions.statistics)
                return;
            const std::string text = mStatistics.GetFormat() == std::string("csv") ? report.Csv() : report.Json();
            Check(mStatistics.Write(text.data(), text.size()));
            Check(mStatistics.Close());
        });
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
            Mention(fmt::format("The metrics are on port {}.", mListeners.back()->Port()));
        if (mOptions.control)
            mListeners.push_back(ServeConsole(mInstance, *mOptions.control));
        Check(mSystem->Start());
    }

    Adapter* Open(const std::string& description)
    {
        Adapter* adapter = nullptr;
        Check(mSystem->Adapter_Open(description.c_str(), &adapter));
        Adapter::Config config{};
        config.mFlags.mStaged = mOptions.staged;
        config.mFlags.mBusyPoll = mOptions.busyPoll;
        config.mOnFailure = mOptions.onFailure;
        config.mLaunchLimit_ms = mOptions.launchLimit_ms;
        if (description.starts_with("interface:") || description.starts_with("dpdk:"))
            config.mQueueQty = mOptions.queueQty;
        if (description.starts_with("write:"))
        {
            config.mFileSize_MB = mOptions.fileSize_MB;
            config.mFileQty = mOptions.fileQty;
        }
        Check(adapter->SetConfig(config));
        return adapter;
    }

    void OpenAdapters()
    {
        for (const std::string& description : mOptions.adapters)
        {
            Adapter* adapter = Open(description);
            Check(mSystem->Adapter_Connect(adapter));
            if (Get(*adapter, &Adapter::GetInfo).mFlags.mCanReceive)
                mReceivers.push_back(adapter);
        }
        if (mReceivers.empty())
            throw WrongCall("None of the adapters receives. Give -r, -i, --replay or a DPDK port with an input.");
        if (mOptions.exportInput && mReceivers.size() != 1)
            throw WrongCall(
                "--export-input takes one input, since packets are numbered on each. Join captures with mergecap.");
        if (mOptions.mirror)
            mMirror = Open("write:" + *mOptions.mirror);
        if (!mOptions.cores.empty())
            ShareOutCores();
    }

    void ShareOutCores()
    {
        std::size_t next = 0;
        for (Adapter* adapter : mReceivers)
        {
            Adapter::Config config = Get(*adapter, &Adapter::GetConfig);
            const Adapter::State state = Get(*adapter, &Adapter::GetState);
            while (config.mCoreQty < state.mQueueQty)
                config.mCores[config.mCoreQty++] = mOptions.cores[next++ % mOptions.cores.size()];
            Check(adapter->SetConfig(config));
        }
    }

    void CheckFiles() const
    {
        std::vector<std::string> read;
        std::vector<std::string> written;
        for (const auto& file : {mOptions.model.file, mOptions.model.labels})
            if (file)
                read.push_back(*file);
        for (const auto& [index, content] : mOptions.kernel.buffers)
            if (!IsNumber(content))
                read.push_back(content);
        for (const auto& file : {mOptions.verdicts, mOptions.statistics, mOptions.exportInput})
            if (file)
                written.push_back(*file);
        if (mOptions.exportInput)
            written.push_back(RowExport::NumbersPath(*mOptions.exportInput));
        Check(Private::CheckFiles(mSystem.get(), read, written));
    }

    void SetSteps(Adapter& adapter)
    {
        if (mOptions.match)
            Check(adapter.SetMatch(mOptions.match->c_str(), mOptions.passUnmatched));
        if (mOptions.model.file)
            Check(adapter.SetModel(&mModel));
        if (const auto& policy = mOptions.policy)
            Check(Private::SetClassPolicy(&adapter, policy->classes, policy->keep, policy->threshold));
        if (mOptions.exportInput)
            Check(Private::ExportRows(&adapter, mOptions.inputSize, mOptions.model.inputFrom));
        if (mMirror != nullptr)
            Check(Private::SetMirror(&adapter, mMirror));
        Check(adapter.SetProcessor(&mProcessor));
        Check(adapter.SetInputFilter(mKernel));

        const unsigned number = Get(adapter, &Adapter::GetAdapterNo);
        Check(Private::Watch(&adapter, [this, number](const Private::FinishedBatch& finished) {
            MentionLinkTypes(finished.batch);
            if (mVerdicts)
                mVerdicts->Add(number, finished);
            if (mExport)
                mExport->Add(finished);
        }));
    }

    void OpenReports()
    {
        if (mOptions.verdicts)
            mVerdicts.emplace(*mOptions.verdicts);
        if (mOptions.exportInput)
            mExport.emplace(*mOptions.exportInput, mOptions.model.file ? mModel.GetInputSize() : mOptions.inputSize);
        if (mOptions.statistics)
            Check(mStatistics.Open(mOptions.statistics->c_str(), "json,csv"));
    }

    void MentionLinkTypes(const Internal::Batch& batch)
    {
        const std::scoped_lock lock(mMentionedMutex);
        for (const std::uint16_t linkType : batch.linkTypes)
        {
            if (!mMentioned.insert(linkType).second)
                continue;
            if (!OpenNet_FindLink(nullptr, 0, linkType).mKnown)
                Mention(fmt::format("Packets of link type {} are not parsed: they pass with no addresses or payload.",
                                    linkType));
            if (mOptions.match && Private::CheckMatch(*mOptions.match, linkType) != STATUS_OK)
                Mention(fmt::format("{} Those packets count as unmatched.", Status_GetLastMessage()));
        }
    }

    const RunOptions& mOptions;
    Model mModel;
    std::optional<VerdictLog> mVerdicts;
    std::optional<RowExport> mExport;
    FileWriter mStatistics;
    std::atomic<bool> mEnding = false;
    std::mutex mMentionedMutex;
    std::set<std::uint16_t> mMentioned;

    /// After what its threads use, so that it ends first.
    SystemPointer mSystem;
    Processor& mProcessor;
    Instance mInstance;
    Kernel* mKernel = nullptr;
    std::vector<std::unique_ptr<Listener>> mListeners;
    std::vector<Adapter*> mReceivers;
    Adapter* mMirror = nullptr;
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
