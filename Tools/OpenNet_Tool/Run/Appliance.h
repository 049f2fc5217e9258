#pragma once

#include "Tools/OpenNet_Tool/Loading.h"

#include <OpenNet/FileWriter.h>
#include <OpenNet/NameList.h>
#include <OpenNet/Observer.h>
#include <OpenNet/PatternSet.h>

namespace OpenNet::Tool
{

/// The System that the options of `run` describe, with its adapters, stages and logs. Making it proves all of them
/// good, and changes no file.
class Appliance
{
public:
    explicit Appliance(const RunOptions& options);

    [[nodiscard]] Instance& GetInstance() { return mInstance; }
    [[nodiscard]] const Processor& GetProcessor() const { return mProcessor; }

    /// Goes on in a new file for each log that has been moved away.
    void ReopenLogs();
    /// Once it has stopped: completes the logs, prints the summary and writes the statistics, whichever of them fail.
    void WriteReports(Attempts& attempts);

private:
    struct Receiver
    {
        Adapter* adapter;
        const StageOptions& stages;
    };

    void LoadFiles();
    Adapter* OpenAdapter(const std::string& kind, const Arguments& names);
    void OpenAdapters();
    void ShareOutCores();
    void SetStages(Adapter& adapter, const StageOptions& stages);
    void OpenReports();
    void CheckFiles() const;
    [[nodiscard]] unsigned UsualThreadQty() const;
    [[nodiscard]] Model::InputFrom ExportedInput() const;
    [[nodiscard]] bool ExportsSequences() const
    {
        return mOptions.exportInput && ExportedInput() == Model::INPUT_FROM_SEQUENCE;
    }
    [[nodiscard]] unsigned ExportedRowSize() const;

    const RunOptions& mOptions;
    /// The packet threads use these, so they are destroyed after the System.
    VerdictLog mVerdicts;
    AlertLog mAlerts;
    RowExport mExport;
    SequenceExport mSequenceExport;
    FlowLog mFlowLog;
    ApplicationTotals mApplications;

    SystemPointer mSystem;
    Processor& mProcessor;
    FileWriter mStatistics;
    std::map<ModelOptions, Model> mModels;
    /// These two are emptied once the adapters have them, so that a list goes when it is replaced.
    std::map<Arguments, NameList> mNameLists;
    std::map<std::string, PatternSet> mPatternSets;
    /// In the order of the options.
    std::vector<Kernel*> mKernels;
    /// The kernel of the adapters that were given none.
    Kernel* mForwarder = nullptr;
    std::vector<Receiver> mReceivers;
    Adapter* mMirror = nullptr;
    Instance mInstance;
};

}
