#include "OpenNet/Model/Runtime/Network.h"

#include "OpenNet/Core/Sizes.h"
#include "OpenNet/Device/ProcessorImpl.h"
#include "OpenNet/Model/Runtime/GroupBuilder.h"
#include "OpenNet/Tensor/GroupRows.h"

#include <algorithm>
#include <bit>

namespace OpenNet::Internal::Neural
{

namespace
{

/// Wraps the group's runner, to report the scale and zero point of the plan's output.
class QuantizedOutputRunner final : public RowRunner
{
public:
    QuantizedOutputRunner(std::unique_ptr<RowRunner> group, const Quantization& output)
        : mGroup(std::move(group)), mOutput(output)
    {
    }

    [[nodiscard]] Rows Input() const override { return mGroup->Input(); }
    [[nodiscard]] Rows Output() const override { return mGroup->Output(); }
    [[nodiscard]] RowElement OutputElement() const override
    {
        return {mGroup->OutputElement().type, mOutput.scale, mOutput.zeroPoint};
    }

    void Enqueue(const cl::CommandQueue& queue, unsigned rowQty) override { mGroup->Enqueue(queue, rowQty); }

private:
    std::unique_ptr<RowRunner> mGroup;
    Quantization mOutput;
};

KernelGroup BuildGroup(Processor* processor, const Plan& plan, unsigned batch, Constants& constants)
{
    GroupBuilder builder(processor, plan, batch, constants);
    for (StepId id = 0; id <= plan.Last(); ++id)
        if (plan.steps[id])
            std::visit(
                [&]<typename Kind>(const Kind& work) {
                    if constexpr (!std::is_same_v<Kind, Input>)
                        AddStep(builder, id, work);
                },
                *plan[id].work);
    return builder.Finish();
}

/// Returns the memory that one packet would need if the group merged no calls and shared no buffers.
std::int64_t MostRowBytes(const Plan& plan)
{
    constexpr std::int64_t BlockOverhang = 128;
    std::int64_t bytes = plan.RowBytes();
    for (const std::optional<Step>& step : plan.steps)
        if (const auto* multiply = step ? std::get_if<Multiply>(step->work.get()) : nullptr)
            bytes += multiply->rows * (multiply->depth + BlockOverhang + 4 * multiply->columns);
        else if (const auto* forest = step ? std::get_if<Forest>(step->work.get()) : nullptr)
            bytes += 4 * std::ssize(forest->trees);
    return bytes;
}

}

struct Network::OnDevice
{
    explicit OnDevice(const std::shared_ptr<Device>& device) : processor(device->Handle())
    {
        processor.device = device;
    }

    ProcessorImpl processor;
    Constants constants;
    std::map<unsigned, std::shared_ptr<const RowFunction>> groupsByBatch;
};

Network::Network(Plan plan) : mPlan(std::move(plan)) {}

Network::~Network() = default;

unsigned Network::InputSize() const
{
    return mPlan[0].size * SizeOf(mPlan[0].type);
}

unsigned Network::OutputSize() const
{
    return mPlan.outputSize;
}

unsigned Network::MaxRows(const Device& device) const
{
    const std::uint64_t memory = device.Handle().getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>();
    const std::uint64_t budget = std::min<std::uint64_t>(device.IsGpu() ? 1 << 30 : 128 << 20, memory / 16);
    const std::uint64_t rows = std::bit_floor(budget / MostRowBytes(mPlan));
    return std::clamp<std::uint64_t>(rows, RowGranule(device), device.IsGpu() ? 65536 : 4096);
}

std::unique_ptr<RowRunner> Network::MakeRunner(const std::shared_ptr<Device>& device, unsigned maxRows) const
{
    const unsigned batch = RoundUp(maxRows, RowGranule(*device));

    const std::scoped_lock lock(mMutex);
    std::unique_ptr<OnDevice>& on = mDevices[device.get()];
    if (!on)
        on = std::make_unique<OnDevice>(device);
    std::shared_ptr<const RowFunction>& group = on->groupsByBatch[batch];
    if (!group)
        group = RowFunctionOf(BuildGroup(&on->processor, mPlan, batch, on->constants), batch);
    return std::make_unique<QuantizedOutputRunner>(group->MakeRunner(device, batch), mPlan.output);
}

}
