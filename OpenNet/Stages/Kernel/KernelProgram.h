#pragma once

#include "OpenNet/Core/Provenance.h"
#include "OpenNet/Core/SourceText.h"
#include "OpenNet/Device/Device.h"

#include <map>
#include <mutex>
#include <set>

namespace OpenNet::Internal
{

/// One build of a packet kernel. Its code never changes.
class KernelProgram
{
public:
    /// Sets `log` even when it throws. With `onlyForwards` the code is the library's own, which a CPU does not compile.
    KernelProgram(std::shared_ptr<Device> device, const std::vector<SourcePiece>& pieces, bool onlyForwards,
                  std::string& log);

    [[nodiscard]] bool OnlyForwards() const { return mOnlyForwards; }
    [[nodiscard]] const std::shared_ptr<Device>& GetDevice() const { return mDevice; }
    /// Its file, or else its name.
    [[nodiscard]] const std::string& Name() const { return mOrigin.name; }
    /// Its file and its includes.
    [[nodiscard]] const std::vector<std::string>& Files() const { return mOrigin.files; }
    [[nodiscard]] const Provenance& Origin() const { return mOrigin; }
    [[nodiscard]] cl::Kernel MakeEntryPoint() const { return MakeKernel(mProgram, "Filter"); }

    [[nodiscard]] unsigned ArgumentQty() const { return mArgumentQty; }
    [[nodiscard]] const std::string& ArgumentName(unsigned index) const { return mArgumentNames.at(index); }
    [[nodiscard]] const std::vector<std::string>& ArgumentNames() const { return mArgumentNames; }
    /// Whether its text names that macro anywhere but in the definition.
    [[nodiscard]] bool Uses(std::string_view macro) const;

    /// Whether its text has that macro of the library's anywhere but after `#define`.
    [[nodiscard]] bool Invokes(std::string_view macro) const;

    [[nodiscard]] bool ReadsFlows() const { return mSource.find("#define OPEN_NET_K_FLOW_H") != std::string::npos; }
    [[nodiscard]] bool ReadsNames() const { return Invokes("OPEN_NET_NAME") || Invokes("OPEN_NET_NAME_SIZE_byte"); }
    [[nodiscard]] bool ReadsMatches() const
    {
        return mSource.find("#define OPEN_NET_K_PATTERNS_H") != std::string::npos;
    }
    /// The bytes of its OPEN_NET_FLOW_STATE, or 0.
    [[nodiscard]] unsigned FlowStateSize() const { return mFlowStateSize; }
    /// The names given to OPEN_NET_LABEL, by index.
    [[nodiscard]] const std::map<unsigned, std::string>& Labels() const { return mLabels; }

    /// False where the driver does not tell.
    [[nodiscard]] bool IsScalar(unsigned index) const { return mScalars.at(index); }

    /// By index. An index that the code skipped has no name.
    [[nodiscard]] const std::vector<std::string>& Counters() const { return mCounters; }

    /// For a crash while it is built or tried, and for one on packets.
    [[nodiscard]] const CrashReport& BuildCrashReport() const { return *mBuildCrashReport; }
    [[nodiscard]] const CrashReport& RunCrashReport() const { return *mRunCrashReport; }

    /// Notes that the assertion on that line has failed, and returns whether it is the first time.
    [[nodiscard]] bool NoteFailure(unsigned line) const
    {
        const std::scoped_lock lock(mFailuresMutex);
        return mFailedLines.insert(line).second;
    }

private:
    void Compile(std::string& log);
    void FindKernels();
    void MeasureFlowState();
    /// How often its text has that name as a whole word, other than after `lead`.
    [[nodiscard]] unsigned CountMentions(std::string_view name, std::string_view lead) const;

    std::shared_ptr<Device> mDevice;
    bool mOnlyForwards;
    Provenance mOrigin;
    std::string mSource;
    const CrashReport* mBuildCrashReport = nullptr;
    const CrashReport* mRunCrashReport = nullptr;
    cl::Program mProgram;
    unsigned mArgumentQty = 0;
    std::vector<std::string> mArgumentNames;
    std::vector<bool> mScalars;
    std::vector<std::string> mCounters;
    std::map<unsigned, std::string> mLabels;
    unsigned mFlowStateSize = 0;
    mutable std::mutex mFailuresMutex;
    mutable std::set<unsigned> mFailedLines;
};

}
