#include "Kernels/OpenNetK/Link.h"
#include "Tools/OpenNet_Tool/Commands.h"
#include "Tools/OpenNet_Tool/Failure.h"
#include "Tools/OpenNet_Tool/Loading.h"
#include "Tools/OpenNet_Tool/Notices.h"
#include "Tools/OpenNet_Tool/Report.h"
#include "Tools/OpenNet_Tool/RowExport.h"
#include "Tools/OpenNet_Tool/Text.h"
#include "Tools/OpenNet_Tool/VerdictLog.h"

#include <OpenNet/Processor.h>

#include <fmt/core.h>

#include <cmath>
#include <csignal>
#include <set>

namespace OpenNet::Tool
{

namespace
{

volatile std::sig_atomic_t interrupted = 0;

/// The first signal ends the run in good order, and a second ends the process.
void CatchSignals()
{
    struct sigaction action = {};
    action.sa_handler = [](int) { interrupted = 1; };
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
}

/// One call of `run`. Making it proves everything good, and changes no file.
class Job
{
public:
    explicit Job(const RunOptions& options)
        : mOptions(options), mSystem(MakeSystem()), mProcessor(ChooseProcessor(*mSystem, options.device))
    {
        System::Config config{};
        Check(mSystem->GetConfig(&config));
        config.mPacketLimit = options.count;
        config.mPacketSize_byte = options.maxFrame != 0 ? options.maxFrame : config.mPacketSize_byte;
        Check(mSystem->SetConfig(config));
        Check(mSystem->SetDpdkArguments(options.eal.c_str()));

        if (options.model.file)
            LoadModel(mModel, options.model);
        LoadKernel(mKernel, options.kernel, mProcessor);
        OpenAdapters();
        for (Adapter* adapter : mReceivers)
            SetSteps(*adapter);
        CheckFiles();
        OpenReports();
    }

    void Run()
    {
        Check(mSystem->Start());
        const auto start = Private::StartTime(*mSystem);
        const auto seconds = [&] {
            return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        };
        CatchSignals();
        Notices notices;
        for (Adapter* adapter : mReceivers)
            notices.Follow(*adapter);

        Status status = STATUS_TIMEOUT;
        for (double left = 0; status == STATUS_TIMEOUT && interrupted == 0 &&
                              (left = mOptions.duration.value_or(HUGE_VAL) - seconds()) > 0;)
        {
            notices.Look();
            status = mSystem->Wait(static_cast<unsigned>(std::ceil(std::min(left, 0.05) * 1000)));
        }

        // Whatever fails, the rest is still written, and the first failure is the one reported.
        std::exception_ptr failure;
        const auto attempt = [&](const auto& step) {
            try
            {
                step();
            }
            catch (const Stuck&)
            {
                failure = std::current_exception();
            }
            catch (const std::exception&)
            {
                failure = failure ? failure : std::current_exception();
            }
        };
        attempt([&] { Check(status == STATUS_TIMEOUT ? STATUS_OK : status); });
        attempt([&] { Check(mSystem->Stop()); });
        attempt([&] { mVerdicts ? mVerdicts->Close() : void(); });
        attempt([&] { mExport ? mExport->Close() : void(); });
        attempt([&] {
            const Report report(*mSystem, seconds());
            fmt::print(stderr, "Processor: {}\n{}", mProcessor.GetName(), report.Summary());
            if (mStatistics)
                for (const std::string& text : {report.Json(), std::string()})
                    mStatistics(text);
        });
        if (failure)
            std::rethrow_exception(failure);
    }

private:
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
            Adapter::Info info{};
            Check(adapter->GetInfo(&info));
            if (info.mFlags.mCanReceive)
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
            Adapter::Config config{};
            Adapter::State state{};
            Check(adapter->GetConfig(&config));
            Check(adapter->GetState(&state));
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
        Check(adapter.SetInputFilter(&mKernel));

        unsigned number = 0;
        Check(adapter.GetAdapterNo(&number));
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
            Check(Private::OpenWriter(*mOptions.statistics, mStatistics));
    }

    void MentionLinkTypes(const Internal::Batch& batch)
    {
        const std::scoped_lock lock(mMentionedMutex);
        for (const std::uint16_t linkType : batch.linkTypes)
        {
            if (!mMentioned.insert(linkType).second)
                continue;
            if (!OpenNet_FindLink(nullptr, 0, linkType).mKnown)
                fmt::print(
                    stderr,
                    "OpenNet_Tool: Packets of link type {} are not parsed: they pass with no addresses or payload.\n",
                    linkType);
            if (mOptions.match && Private::CheckMatch(*mOptions.match, linkType) != STATUS_OK)
                fmt::print(stderr, "OpenNet_Tool: {} Those packets count as unmatched.\n",
                           Printable(Status_GetLastMessage()));
        }
    }

    const RunOptions& mOptions;
    Model mModel;
    Kernel mKernel;
    std::optional<VerdictLog> mVerdicts;
    std::optional<RowExport> mExport;
    Private::Writer mStatistics;
    std::mutex mMentionedMutex;
    std::set<std::uint16_t> mMentioned;

    /// After what its threads use, so that it ends first.
    SystemPointer mSystem;
    Processor& mProcessor;
    std::vector<Adapter*> mReceivers;
    Adapter* mMirror = nullptr;
};

}

void RunCommand(const Arguments& arguments)
{
    const std::optional<RunOptions> options = ParseRun(arguments);
    if (!options)
        return;
    Job job(*options);
    try
    {
        job.Run();
    }
    catch (const Stuck& stuck)
    {
        std::fprintf(stderr, "OpenNet_Tool: %s\n", Printable(stuck.what()).c_str());
        std::_Exit(1);
    }
}

}
