#include "Python/Native/Job.h"

#include <OpenNet/Processor.h>

#include <climits>

namespace OpenNet::Python
{

void Job::TrackFlows(unsigned midstream, bool perPacket)
{
    FlowTable::Config config{};
    config.mMidstream = static_cast<FlowTable::Midstream>(midstream);
    config.mFlags.mPerPacket = perPacket;
    config.mFlags.mPacketClock = 1;
    config.mFlags.mReadNames = 1;
    Check(mMachine.system->TrackFlows(config));
    Check(mMachine.system->GetFlowTable()->AddObserver(&flows));
}

void Job::Open(const std::vector<std::string>& captures, const std::optional<std::string>& filter, bool tunnels)
{
    System& system = *mMachine.system;
    std::vector<const char*> names;
    names.reserve(captures.size());
    for (const std::string& capture : captures)
        names.push_back(capture.c_str());
    mReadsCaptures = !names.empty();
    Check(mReadsCaptures ? system.Adapter_OpenCaptures(names.data(), names.size(), &mInput)
                         : system.Adapter_Open("memory:in", &mInput));
    Check(system.Adapter_Connect(mInput));
    Check(mInput->SetProcessor(mMachine.processor));
    Check(mInput->SetTunnelParsing(tunnels));
    Check(mInput->SetMatch(filter ? filter->c_str() : nullptr));
}

void Job::SetClassPolicy(const std::string& labels, bool keep, float threshold)
{
    Check(mInput->SetClassPolicy(labels.c_str(), keep ? Adapter::CLASS_POLICY_KEEP : Adapter::CLASS_POLICY_DROP,
                                 threshold));
}

void Job::KeepInputs(unsigned rowSize, unsigned inputFrom)
{
    Check(mInput->KeepInputs(rowSize, static_cast<Model::InputFrom>(inputFrom)));
    inputs.emplace(rowSize);
    if (inputFrom != Model::INPUT_FROM_SEQUENCE)
        Check(mInput->AddObserver(&*inputs));
}

void Job::KeepVerdicts()
{
    Adapter* output = nullptr;
    Check(mMachine.system->Adapter_Open("memory:out", &output));
    Check(mMachine.system->Adapter_Connect(output));
    Check(mInput->AddObserver(&verdicts));
}

void Job::Define(const std::string& name, const std::string& value)
{
    Check(mKernel.Define(name.c_str(), value.c_str()));
}

void Job::SetBuffer(unsigned argument, std::string_view content)
{
    if (content.size() > UINT_MAX)
        throw LibraryError("A user buffer must be under 4 GiB.");
    auto& buffer = mBuffers[argument];
    buffer.reset(Check(mMachine.processor->AllocateUserBuffer(content.size())));
    Check(buffer->Write(0, content.data(), content.size()));
    Check(mKernel.SetStaticUserArgument(argument, buffer.get()));
}

void Job::SetKernel(const std::optional<std::string>& path)
{
    Check(path ? mKernel.SetCode(path->c_str()) : mKernel.SetCodeToForward());
    Check(mInput->SetInputFilter(&mKernel));
}

void Job::Run(const std::vector<std::pair<std::string_view, std::uint64_t>>& frames)
{
    System& system = *mMachine.system;
    Check(system.Start());
    try
    {
        constexpr std::size_t Part = 1024;
        std::vector<Adapter::Packet> packets;
        for (std::size_t next = 0; next < frames.size(); CheckSignals())
        {
            for (packets.clear(); next < frames.size() && packets.size() < Part; ++next)
                packets.push_back({frames[next].first.data(),
                                   static_cast<unsigned>(std::min<std::size_t>(frames[next].first.size(), UINT_MAX)),
                                   frames[next].second});
            Check(mInput->Packet_Submit(packets.data(), packets.size()));
        }
        Status status = STATUS_OK;
        while (mReadsCaptures && (status = system.Wait(50)) == STATUS_TIMEOUT)
            CheckSignals();
        Check(status);
    }
    catch (...)
    {
        // A traceback keeps the job alive, and it must not go on meanwhile.
        system.Stop();
        throw;
    }
    Check(system.Stop());
}

std::map<std::string, std::uint64_t> Job::ReadCounters()
{
    using Counters = std::map<std::string, std::uint64_t>;
    Counters counters;
    const auto note = [](void* context, const StatisticsDescription& description, std::uint64_t value, std::uint64_t) {
        (*static_cast<Counters*>(context))[description.mName] = value;
    };
    Check(mInput->VisitCounters(note, &counters));
    if (FlowTable* const table = mMachine.system->GetFlowTable())
        Check(table->VisitCounters(note, &counters));
    Check(mKernel.VisitCounters(note, &counters));
    return counters;
}

Column Job::ReadBuffer(unsigned argument) const
{
    UserBuffer& buffer = *mBuffers.at(argument);
    Column content;
    content.bytes.resize(buffer.GetSize());
    Check(buffer.Read(0, content.bytes.data(), content.bytes.size()));
    return content;
}

}
