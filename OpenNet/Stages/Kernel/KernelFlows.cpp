#include "OpenNet/Stages/Kernel/KernelFlows.h"

namespace OpenNet::Internal
{

FlowStates::FlowStates(Device& device, unsigned stateSize, std::size_t slotQty)
    : size(stateSize), tags(device.Allocate(slotQty * sizeof(cl_uint))),
      states(device.AllocateUncleared(slotQty * stateSize))
{
}

KernelFlows::KernelFlows(const KernelProgram& program, const std::shared_ptr<KernelLineage>& lineage,
                         FlowTracker* tracker)
{
    if (!program.ReadsFlows())
        return;
    if (tracker == nullptr)
        throw Error(STATUS_INVALID_ARGUMENT,
                    "{} includes OpenNetK/Flow.h, and flows are not tracked. Start with --flows or, in a program, call "
                    "System::TrackFlows first.",
                    program.Name());
    if (program.Invokes("OPEN_NET_FLOW_PASS"))
        passBit = tracker->PassBitOf(lineage);
    if (program.FlowStateSize() == 0)
        return;

    const std::shared_ptr<Device>& device = program.GetDevice();
    if (!device->SharesHostMemory())
        throw Error(STATUS_NOT_SUPPORTED,
                    "{} has an OPEN_NET_FLOW_STATE, which needs PoCL or NVIDIA's driver, and {} is neither. Choose "
                    "another device, or keep the state in a user buffer.",
                    program.Name(), device->Name());
    std::weak_ptr<const FlowStates>& running = lineage->states[{device.get(), program.FlowStateSize()}];
    if ((states = running.lock()) == nullptr)
        running = states =
            std::make_shared<FlowStates>(*device, program.FlowStateSize(), tracker->config.mLimit + std::size_t{1});
}

cl::Kernel KernelFlows::MakeEntry(const RunnerContext& context) const
{
    if (passBit == 0 && states == nullptr)
        return {};
    cl::Kernel kernel = context.device->LibraryKernel("Stages/enter_flow.cl", "EnterFlow");
    if (states != nullptr)
        SetArguments(kernel, context.arena, states->tags, states->states, cl_uint{states->size});
    else
        SetArguments(kernel, context.arena, context.arena, context.arena, cl_uint{0});
    return kernel;
}

long KernelFlows::StatesDistance(const RunnerContext& context) const
{
    Device& device = *context.device;
    return states != nullptr ? static_cast<long>(device.AddressOf(states->states) - device.AddressOf(context.arena))
                             : 0;
}

}
