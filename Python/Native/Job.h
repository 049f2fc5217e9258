#pragma once

#include "Python/Native/Records.h"
#include "Python/Native/SharedModel.h"

#include <OpenNet/Kernel.h>
#include <OpenNet/UserBuffer.h>

#include <map>

namespace OpenNet::Python
{

/// One run of packets through the stages. Python sets it up step by step, in the order of these functions. Adapter 0
/// receives, and adapter 1 is where packets go on to.
class Job
{
public:
    explicit Job(const std::string& device) : mMachine(device) {}

    void TrackFlows(unsigned midstream, bool perPacket);
    /// Without captures, it takes the frames given to Run.
    void Open(const std::vector<std::string>& captures, const std::optional<std::string>& filter, bool tunnels);
    void SetModel(SharedModel& model) { model.GiveTo(*mInput); }
    void SetClassPolicy(const std::string& labels, bool keep, float threshold);
    void KeepInputs(unsigned rowSize, unsigned inputFrom);
    void KeepVerdicts();
    void Define(const std::string& name, const std::string& value);
    void SetBuffer(unsigned argument, std::string_view content);
    /// Without a file, every packet goes on.
    void SetKernel(const std::optional<std::string>& path);
    /// Each frame comes with its time.
    void Run(const std::vector<std::pair<std::string_view, std::uint64_t>>& frames);

    [[nodiscard]] std::map<std::string, std::uint64_t> ReadCounters();
    [[nodiscard]] Column ReadBuffer(unsigned argument) const;

    // The packet threads use these and the kernel, so the System is destroyed first.
    FlowRecords flows;
    std::optional<InputRecords> inputs;
    VerdictRecords verdicts;

private:
    Kernel mKernel;
    std::map<unsigned, std::unique_ptr<UserBuffer, CallDelete>> mBuffers;
    Machine mMachine;
    Adapter* mInput = nullptr;
    bool mReadsCaptures = false;
};

}
