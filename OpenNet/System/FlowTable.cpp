#include "OpenNet/Core/Access.h"
#include "OpenNet/Core/Reserved.h"
#include "OpenNet/Core/Thread.h"
#include "OpenNet/Stages/Bpf/BpfProgram.h"
#include "OpenNet/Stages/Flow/FlowVerdicts.h"
#include "OpenNet/Stages/Flow/Frames.h"
#include "OpenNet/Stages/Flow/PayloadReader.h"
#include "OpenNet/System/FlowTableImpl.h"

namespace OpenNet
{

using namespace Internal;

namespace
{

FlowTable::Config WithDefaults(FlowTable::Config config)
{
    RequireUnused(config.mReserved, config.mFlags.mReserved);
    config.mLimit = config.mLimit != 0 ? config.mLimit : 1 << 20;
    config.mStreamDepth_byte = config.mStreamDepth_byte != 0 ? config.mStreamDepth_byte : 16 << 10;
    config.mStreamMemory_byte = config.mStreamMemory_byte != 0 ? config.mStreamMemory_byte : 256 << 20;
    if (config.mLimit > FlowTable::MAX_FLOWS)
        throw Error(STATUS_INVALID_ARGUMENT, "A table has at most {} flows, not {}.", FlowTable::MAX_FLOWS,
                    config.mLimit);
    if (config.mStreamDepth_byte < LeastJudgedSize || config.mStreamDepth_byte > FlowTable::MAX_STREAM_DEPTH_byte)
        throw Error(STATUS_INVALID_ARGUMENT, "A stream depth of {} bytes is out of range. Use {} to {}.",
                    config.mStreamDepth_byte, LeastJudgedSize, FlowTable::MAX_STREAM_DEPTH_byte);
    Require(config.mMidstream <= FlowTable::MIDSTREAM_DROP, STATUS_INVALID_ARGUMENT);
    return config;
}

/// A callback that waited for the observers could be waiting for itself.
void RefuseCallback()
{
    if (insidePipeline)
        throw Error(STATUS_ADAPTER_RUNNING,
                    "A callback cannot add or remove an observer. Leave that to another thread.");
}

}

FlowTableImpl::FlowTableImpl(const Config& config) : tracker(WithDefaults(config))
{
    Access::Counters(*this).Describe(FlowTracker::DescribeCounters());
    Access::Counters(*this).SetSource([this](bool) { return tracker.ReadCounters(); });
}

Status FlowTable::GetConfig(Config* out) const
{
    return Guard([&] { *NotNull(out) = FlowTableImpl::TrackerOf(this)->config; });
}

Status FlowTable::Visit(const char* expression, Flow_Callback callback, void* context) const
{
    return Guard([&] {
        NotNull(callback);
        const BpfProgram program = expression != nullptr ? BpfProgram(expression, LinkTypeEthernet) : BpfProgram();
        // Without the word "vlan", an expression would miss every flow that has a tag.
        const bool namesVlan = expression != nullptr && std::strstr(expression, "vlan") != nullptr;
        const auto matches = [&](const Flow& flow, bool toServer) {
            const std::vector<std::byte> frame = MakeSampleFrame(flow, toServer, namesVlan);
            return program.Matches(frame, frame.size());
        };
        FlowTableImpl::TrackerOf(this)->Visit([&](const Flow& flow) {
            return (expression != nullptr && !matches(flow, true) && !matches(flow, false)) || callback(context, flow);
        });
    });
}

Status FlowTable::Drop(uint64_t id)
{
    return Guard([&] {
        FlowTracker& tracker = *FlowTableImpl::TrackerOf(this);
        const std::optional<FlowHandle> handle = tracker.Find(id);
        if (!handle)
            throw Error(STATUS_INVALID_INDEX, "There is no flow {} in the table. It may have ended.", id);
        const std::uint32_t reason = tracker.names.Number("manual");
        tracker.Revisit(*handle, [&](FlowState& flow) { DropFlow(flow, tracker.PolicyVerdict(), reason); });
    });
}

Status FlowTable::AddObserver(FlowObserver* observer)
{
    return Guard([&] {
        RefuseCallback();
        FlowTableImpl::TrackerOf(this)->AddObserver(NotNull(observer));
    });
}

Status FlowTable::RemoveObserver(FlowObserver* observer)
{
    return Guard([&] {
        RefuseCallback();
        FlowTableImpl::TrackerOf(this)->RemoveObserver(NotNull(observer));
    });
}

}
