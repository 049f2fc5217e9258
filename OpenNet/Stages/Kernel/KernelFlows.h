#pragma once

#include "OpenNet/Stages/Flow/FlowTracker.h"
#include "OpenNet/Stages/Kernel/KernelProgram.h"
#include "OpenNet/Stages/Stage.h"

namespace OpenNet::Internal
{

/// One kernel's OPEN_NET_FLOW_STATE for every slot of the flow table, on its device.
struct FlowStates
{
    FlowStates(Device& device, unsigned stateSize, std::size_t slotQty);

    unsigned size;
    /// Kernels/Stages/enter_flow.cl clears a state when it finds the tag of an earlier flow.
    cl::Buffer tags;
    cl::Buffer states;
};

/// What flows know a kernel by. A replacement takes it over, and with it the flows' passes and states.
struct KernelLineage
{
    /// By device and size. The stages that use them own them.
    std::map<std::pair<const Device*, unsigned>, std::weak_ptr<const FlowStates>> states;
};

/// What one build of a kernel has to do with flows.
struct KernelFlows
{
    /// Throws if the kernel needs flows and `tracker` is null.
    KernelFlows(const KernelProgram& program, const std::shared_ptr<KernelLineage>& lineage, FlowTracker* tracker);

    /// The kernel that must run ahead of it, or a null one.
    [[nodiscard]] cl::Kernel MakeEntry(const RunnerContext& context) const;
    /// The distance from the arena to the states, for OpenNet_Batch::mFlowStates.
    [[nodiscard]] long StatesDistance(const RunnerContext& context) const;

    /// 0 unless it can pass a flow.
    std::uint32_t passBit = 0;
    /// Null unless it keeps state.
    std::shared_ptr<const FlowStates> states;
};

}
