#include "Tools/OpenNet_Tool/Run/Appliance.h"

#include "Control/Common/Files.h"
#include "Control/Common/Text.h"
#include "Control/Common/Words.h"
#include "Control/Reports/Report.h"
#include "Tools/OpenNet_Tool/Run/RunMonitor.h"
#include "Tools/OpenNet_Tool/Terminal.h"

#include <OpenNet/Processor.h>
#include <OpenNet/UserBuffer.h>

#include <sched.h>

#include <algorithm>
#include <filesystem>

namespace OpenNet::Tool
{

namespace
{

/// The bytes that each payload has in a sequence.
constexpr unsigned SequenceEntrySize = 3 * sizeof(float);

/// Makes a step that uses the value of a flag. If that came from a configuration file, a failure names its line.
void UseValue(const RunOptions& options, const Arguments& values, const std::function<void()>& step)
try
{
    step();
}
catch (const Stuck&)
{
    throw;
}
catch (const std::runtime_error& error)
{
    const auto origin = options.origins.find(values);
    if (origin == options.origins.end() || origin->second.empty())
        throw;
    throw Failure("{}{}", origin->second, error.what());
}

void SaveArgument(System& system, const Kernel* kernel, unsigned index, const std::string& path)
{
    // The console may have deleted the kernel.
    std::unique_ptr<UserBuffer, CallDelete> buffer;
    for (unsigned i = 0; i < system.Kernel_GetCount(); ++i)
        if (system.Kernel_Get(i) == kernel)
            buffer.reset(kernel->GetStaticUserArgument(index));
    if (buffer == nullptr)
        throw Failure("{} is not written, since argument {} no longer has a buffer.", path, index);
    std::string content(buffer->GetSize(), '\0');
    Check(buffer->Read(0, content.data(), content.size()));
    Console::Replacement(path).Commit(content);
}

void WarnOfRacingCaptures(const RunOptions& options)
{
    const auto count = [&](const char* kind) {
        return std::ranges::count(options.adapters, kind, &AdapterOptions::kind);
    };
    if (count("read:") > 1 &&
        (count("write:") + count("interface:") + count("dpdk:") != 0 || options.mirror || options.verdicts))
        PrintNotice(
            "Each -r is an adapter of its own, so their packets reach a shared output in a different order each time. "
            "To merge them in time order, list the files after one -r.");
}

}

Appliance::Appliance(const RunOptions& options)
    : mOptions(options), mSystem(MakeSystem()), mProcessor(ChooseProcessor(*mSystem, options.device)),
      mInstance(*mSystem)
{
    System::Config config = Get(*mSystem, &System::GetConfig);
    config.mPacketLimit = options.count;
    config.mPacketSize_byte = options.maxFrame != 0 ? options.maxFrame : config.mPacketSize_byte;
    Check(mSystem->SetConfig(config));
    Check(mSystem->SetDpdkArguments(options.eal.c_str()));

    LoadFiles();
    const bool tracksFlows = options.asksForFlows || std::ranges::any_of(mModels, [](const auto& entry) {
                                 return Get(entry.second, &Model::GetConfig).mInputFrom == Model::INPUT_FROM_SEQUENCE;
                             });
    options.checkFlowFlags(tracksFlows);
    if (tracksFlows)
        Check(mSystem->TrackFlows(options.flows));
    OpenAdapters();
    MonitorStartUp(mProcessor, [this] {
        for (const auto& [adapter, stages] : mReceivers)
            SetStages(*adapter, stages);
    });
    mNameLists.clear();
    mPatternSets.clear();
    OpenReports();
    CheckFiles();
    WarnOfRacingCaptures(options);
}

void Appliance::LoadFiles()
{
    for (const AdapterOptions& adapter : mOptions.adapters)
    {
        if (const ModelOptions& model = adapter.stages.model; model.file && !mModels.contains(model))
            UseValue(mOptions, {*model.file}, [&] { LoadModel(mModels[model], model); });
        if (const Arguments& files = adapter.stages.nameFiles; !files.empty() && !mNameLists.contains(files))
            UseValue(mOptions, files, [&] { Check(mNameLists[files].Load(AsPointers(files).data(), files.size())); });
        if (const auto& file = adapter.stages.patterns; file && !mPatternSets.contains(*file))
            UseValue(mOptions, {*file}, [&] { Check(mPatternSets[*file].Load(file->c_str())); });
    }
    for (const KernelOptions& kernel : mOptions.kernels)
        UseValue(mOptions, {kernel.file.value_or("")},
                 [&] { mKernels.push_back(&LoadKernel(mInstance, kernel, mProcessor)); });
}

// A user's kernel may count on having a CPU to itself, so only a model's work is shared unasked. With flows it has
// little.
unsigned Appliance::UsualThreadQty() const
{
    constexpr int Most = 16;
    cpu_set_t cores{};
    const bool shares = !mModels.empty() && mOptions.kernels.empty() && !mOptions.control && mOptions.cores.empty() &&
                        mSystem->GetFlowTable() == nullptr &&
                        std::ranges::count(mOptions.adapters, "read:", &AdapterOptions::kind) == 1 &&
                        !Get(mProcessor, &Processor::GetInfo).mFlags.mGpu &&
                        sched_getaffinity(0, sizeof(cores), &cores) == 0;
    return shares ? std::min(CPU_COUNT(&cores), Most) : 0;
}

Adapter* Appliance::OpenAdapter(const std::string& kind, const Arguments& names)
{
    Adapter* adapter = nullptr;
    std::error_code missing;
    const bool merges = names.size() > 1 || (kind == "read:" && std::filesystem::is_directory(names.front(), missing));
    Check(merges ? mSystem->Adapter_OpenCaptures(AsPointers(names).data(), names.size(), &adapter)
                 : mSystem->Adapter_Open((kind + names.front()).c_str(), &adapter));
    Adapter::Config config{};
    config.mFlags.mStaged = mOptions.staged;
    config.mFlags.mBusyPoll = mOptions.busyPoll;
    config.mOnFailure = mOptions.onFailure;
    config.mLaunchLimit_ms = mOptions.launchLimit_ms;
    if (kind == "interface:" || kind == "dpdk:")
    {
        config.mQueueQty = mOptions.queueQty;
        config.mFlags.mLinkFollow = mOptions.linkFollow;
    }
    if (kind == "read:" || kind == "replay:")
        config.mThreadQty = kind == "read:" && mOptions.threadQty == 0 ? UsualThreadQty() : mOptions.threadQty;
    if (kind == "write:")
    {
        config.mFileSize_MB = mOptions.fileSize_MB;
        config.mFileQty = mOptions.fileQty;
    }
    Check(adapter->SetConfig(config));
    if (kind == "write:" && mOptions.pcapng)
        Check(adapter->ForcePcapng());
    return adapter;
}

void Appliance::OpenAdapters()
{
    for (const AdapterOptions& options : mOptions.adapters)
    {
        Adapter* adapter = nullptr;
        UseValue(mOptions, options.names, [&] { adapter = OpenAdapter(options.kind, options.names); });
        Check(mSystem->Adapter_Connect(adapter));
        if (Get(*adapter, &Adapter::GetInfo).mFlags.mCanReceive)
            mReceivers.push_back({adapter, options.stages});
        else if (!options.namedBy.empty())
            throw UsageError(fmt::format(
                "{} names {}, which receives nothing. Stages belong to the adapter on which packets come in.",
                options.namedBy, adapter->GetName()));
        mInstance.hasStagesByAdapter |= !options.namedBy.empty();
    }
    if (mReceivers.empty())
        throw UsageError("None of the adapters receives. Give -r, -i, --replay or a DPDK port with an input.");
    if (mOptions.exportInput && mReceivers.size() != 1 && !ExportsSequences())
        throw UsageError(
            "--export-input takes one input, since packets are numbered on each. List the captures after one -r.");
    if (mOptions.mirror)
        mMirror = OpenAdapter("write:", {*mOptions.mirror});
    if (!mOptions.cores.empty())
        ShareOutCores();
}

void Appliance::ShareOutCores()
{
    std::size_t next = 0;
    for (const Receiver& receiver : mReceivers)
    {
        Adapter::Config config = Get(*receiver.adapter, &Adapter::GetConfig);
        const Adapter::State state = Get(*receiver.adapter, &Adapter::GetState);
        while (config.mCoreQty < state.mQueueQty)
            config.mCores[config.mCoreQty++] = mOptions.cores[next++ % mOptions.cores.size()];
        Check(receiver.adapter->SetConfig(config));
    }
}

Model::InputFrom Appliance::ExportedInput() const
{
    const ModelOptions& model = mReceivers.front().stages.model;
    return model.file ? Get(mModels.at(model), &Model::GetConfig).mInputFrom
                      : model.inputFrom.value_or(Model::INPUT_FROM_PAYLOAD);
}

unsigned Appliance::ExportedRowSize() const
{
    const ModelOptions& model = mReceivers.front().stages.model;
    return model.file ? mModels.at(model).GetInputSize()
                      : mOptions.inputSize * (ExportsSequences() ? SequenceEntrySize : 1);
}

void Appliance::SetStages(Adapter& adapter, const StageOptions& stages)
{
    Check(adapter.SetProcessor(&mProcessor));
    Check(adapter.SetUnparsedPolicy(stages.unparsed));
    Check(adapter.SetTunnelParsing(stages.entersTunnels));
    if (stages.match)
        UseValue(mOptions, {*stages.match},
                 [&] { Check(adapter.SetMatch(stages.match->c_str(), stages.passUnmatched)); });
    Check(adapter.SetNamePolicy(stages.keepsNames ? Adapter::NAME_POLICY_KEEP : Adapter::NAME_POLICY_DROP));
    Check(adapter.SetPatternPolicy(stages.dropsMatches ? Adapter::PATTERN_POLICY_DROP : Adapter::PATTERN_POLICY_PASS));
    if (!stages.nameFiles.empty())
        Check(adapter.SetNameList(&mNameLists.at(stages.nameFiles)));
    if (stages.patterns)
        Check(adapter.SetPatterns(&mPatternSets.at(*stages.patterns)));
    if (stages.model.file)
        Check(adapter.SetModel(&mModels.at(stages.model)));
    if (stages.model.labels)
        mInstance.labelFiles[&adapter] = {*stages.model.labels, *stages.model.file};
    if (const auto& policy = stages.policy)
        UseValue(mOptions, {policy->classes}, [&] {
            Check(adapter.SetClassPolicy(Joined(SplitList(policy->classes), ",").c_str(),
                                         policy->keep ? Adapter::CLASS_POLICY_KEEP : Adapter::CLASS_POLICY_DROP,
                                         policy->threshold));
        });
    Check(adapter.SetScorePolicy(stages.lowestScore, stages.highestScore));
    if (mOptions.exportInput)
        Check(adapter.KeepInputs(ExportedRowSize(), ExportedInput()));
    Check(adapter.SetMirror(mMirror));

    if (stages.chain.empty() && mForwarder == nullptr)
        mForwarder = &LoadKernel(mInstance, {}, mProcessor);
    Check(adapter.SetInputFilter(stages.chain.empty() ? mForwarder : mKernels[stages.chain.front()]));
    for (std::size_t place = 1; place < stages.chain.size(); ++place)
        Check(adapter.AppendInputFilter(mKernels[stages.chain[place]]));
}

void Appliance::OpenReports()
{
    if (mOptions.verdicts)
    {
        Check(mVerdicts.Open(mOptions.verdicts->c_str(), mOptions.verdictSelection));
        for (const Receiver& receiver : mReceivers)
            Check(receiver.adapter->AddObserver(&mVerdicts));
    }
    if (mOptions.alerts)
    {
        Check(mAlerts.Open(mOptions.alerts->c_str()));
        for (const Receiver& receiver : mReceivers)
            Check(receiver.adapter->AddObserver(&mAlerts));
    }
    if (ExportsSequences())
    {
        Check(mSequenceExport.Open(mOptions.exportInput->c_str(), ExportedRowSize() / SequenceEntrySize));
        Check(mSystem->GetFlowTable()->AddObserver(&mSequenceExport));
    }
    else if (mOptions.exportInput)
    {
        Check(mExport.Open(mOptions.exportInput->c_str(), ExportedRowSize()));
        Check(mReceivers.front().adapter->AddObserver(&mExport));
    }
    if (mOptions.flowLog)
    {
        Check(mFlowLog.Open(mOptions.flowLog->c_str()));
        Check(mSystem->GetFlowTable()->AddObserver(&mFlowLog));
    }
    if (mSystem->GetFlowTable() != nullptr)
    {
        Check(mSystem->GetFlowTable()->AddObserver(&mApplications));
        mInstance.applications = &mApplications;
    }
    if (mOptions.statistics)
        Check(mStatistics.Open(mOptions.statistics->c_str(), "json,csv"));
}

void Appliance::CheckFiles() const
{
    Arguments read = mOptions.configFiles;
    Arguments written;
    for (const auto& [options, model] : mModels)
        for (const auto& file : {options.file, options.labels})
            if (file)
                read.push_back(*file);
    for (const Receiver& receiver : mReceivers)
        for (const auto listOf : {NameListOf, PatternsOf})
            std::ranges::copy(FilesOf(*listOf(*receiver.adapter)), std::back_inserter(read));
    for (const KernelOptions& kernel : mOptions.kernels)
    {
        // A buffer may go back to the file that it came from, which is replaced whole.
        for (const auto& [index, content] : kernel.buffers)
            if (!IsNumber(content) &&
                !(kernel.savedBuffers.contains(index) && Console::IsSameFile(kernel.savedBuffers.at(index), content)))
                read.push_back(content);
        for (const auto& [index, file] : kernel.savedBuffers)
        {
            if (!kernel.buffers.contains(index))
                throw UsageError(fmt::format("--save-buffer names argument {}, which no --buffer gives.", index));
            Console::RequireWritable(written.emplace_back(file));
        }
    }
    for (const auto& file :
         {mOptions.verdicts, mOptions.alerts, mOptions.flowLog, mOptions.statistics, mOptions.exportInput})
        if (file)
            written.push_back(*file);
    if (mOptions.exportInput)
        written.emplace_back(ExportsSequences() ? mSequenceExport.GetFlowIdsFileName()
                                                : mExport.GetPacketNumbersFileName());
    Check(mSystem->CheckFiles(AsPointers(read).data(), AsPointers(written).data()));
}

void Appliance::ReopenLogs()
{
    const auto reopen = [](bool isOpen, auto& log) {
        if (isOpen && log.Reopen() != STATUS_OK)
            PrintNotice(fmt::format("A log goes on in its old file. {}", Status_GetLastMessage()));
    };
    reopen(mOptions.verdicts.has_value(), mVerdicts);
    reopen(mOptions.alerts.has_value(), mAlerts);
    reopen(mOptions.flowLog.has_value(), mFlowLog);
}

void Appliance::WriteReports(Attempts& attempts)
{
    attempts.Make([&] { Check(mOptions.alerts ? mAlerts.Close() : STATUS_OK); });
    attempts.Make([&] { Check(mOptions.verdicts ? mVerdicts.Close() : STATUS_OK); });
    attempts.Make([&] { Check(mOptions.flowLog ? mFlowLog.Close() : STATUS_OK); });
    attempts.Make([&] {
        Check(ExportsSequences() ? mSequenceExport.Close() : mOptions.exportInput ? mExport.Close() : STATUS_OK);
    });
    for (std::size_t kernel = 0; kernel < mKernels.size(); ++kernel)
        for (const auto& saved : mOptions.kernels[kernel].savedBuffers)
            attempts.Make([&] { SaveArgument(*mSystem, mKernels[kernel], saved.first, saved.second); });
    attempts.Make([&] {
        const Report report(mInstance);
        std::fprintf(stderr, "Processor: %s\n%s", mProcessor.GetName(), Printable(report.Summary()).c_str());
        if (!mOptions.statistics)
            return;
        const std::string text = mStatistics.GetFormat() == std::string("csv") ? report.Csv() : report.Json();
        Check(mStatistics.Write(text.data(), text.size()));
        Check(mStatistics.Close());
    });
}

}
