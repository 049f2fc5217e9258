#include "OpenNet/Tensor/GroupRows.h"

#include "OpenNet/Tensor/Group/GroupExecutor.h"

#include <algorithm>
#include <utility>

namespace OpenNet::Internal
{

namespace
{

/// The group's input or output tensor, viewed as one row for each packet.
struct RowTensor
{
    std::size_t variable = 0;
    TensorInfo info;
    std::size_t elementQty = 0;
    std::size_t stride = 0;
};

RowTensor FindRowTensor(const GroupSchedule& schedule, Direction direction)
{
    const Checker check = schedule.Check();
    const auto found = std::ranges::find(schedule.tensorOrder, direction,
                                         [&](std::size_t i) { return schedule.variables[i].direction; });
    check.Require(found != schedule.tensorOrder.end(), STATUS_INVALID_ARGUMENT,
                  "to run on packets, it needs a parameter that is {} alone.", direction == O_IN ? "O_IN" : "O_OUT");
    const Variable& variable = schedule.variables[*found];
    check.Require(variable.sizeBefore == 0, STATUS_INVALID_OFFSET, "a call reaches before the start of {}.",
                  variable.Name());

    std::int64_t reach = 0;
    const TensorInfo* widest = nullptr;
    for (const KernelNode& node : schedule.nodes)
        for (std::size_t slot = 0; slot < node.operands.size(); ++slot)
        {
            const Operand& operand = node.operands[slot];
            if (operand.variable != *found)
                continue;
            const TensorInfo& info = node.recipe->slots[slot].info;
            reach = std::max({reach, node.Span(slot).second, node.Span(slot, schedule.iterationQty - 1).second});
            if (operand.offset == 0 && (widest == nullptr || ExtentOf(info) > ExtentOf(*widest)))
                widest = &info;
        }
    if (widest == nullptr || std::cmp_less(ExtentOf(*widest), reach))
        throw Error(STATUS_INVALID_SHAPE, "Kernel group {}: no call takes the whole of {}, so its rows are unknown.",
                    schedule.name, variable.Name());
    return {*found, *widest};
}

void SplitIntoRows(const GroupSchedule& schedule, RowTensor& tensor, std::size_t rowQty)
{
    const TensorShape& shape = tensor.info.mShape;
    const bool padded = tensor.info.mPadding != PaddingSize();
    schedule.Check().Require(padded ? shape == TensorShape(shape[0], rowQty) : shape[shape.GetRank() - 1] % rowQty == 0,
                             STATUS_INVALID_SHAPE,
                             "{} is {}, but must have a row of adjacent elements for each of {} packets.",
                             schedule.variables[tensor.variable].Name(), ToString(shape), rowQty);
    tensor.elementQty = shape.GetElementQty() / rowQty;
    tensor.stride = padded ? tensor.info.GetStride(1) : tensor.info.GetSize() / rowQty;
}

std::optional<RowAxis> FindRowAxis(const KernelNode& node, const Launch& launch, std::size_t rowQty)
{
    std::vector<RowAxis> fitting;
    std::ranges::copy_if(launch.rowAxes, std::back_inserter(fitting),
                         [&](const RowAxis& axis) { return axis.slowest % rowQty == 0; });
    if (fitting.empty() || !fitting[0].inOrder)
        return std::nullopt;
    // Over a whole stack, the slowest dimension may be the members, each of which holds all the rows.
    const bool exact = fitting[0].slowest == rowQty;
    const bool alone = fitting.size() == 1;
    const bool onStack = std::ranges::any_of(node.operands, &Operand::enclosesStack);
    return (onStack ? exact && alone : exact || alone) ? std::optional(fitting[0]) : std::nullopt;
}

/// Returns, for each launch of an iteration, the axis to shorten for a partial batch, or nullopt if it always runs
/// whole.
std::vector<std::optional<RowAxis>> FindRowAxes(const GroupSchedule& schedule, std::size_t input, std::size_t rowQty)
{
    std::vector<bool> depends(schedule.variables.size());
    depends[input] = true;
    const auto follows = [&](const KernelNode& node) {
        return std::ranges::any_of(node.operands, [&](const Operand& operand) {
            return operand.variable != SIZE_MAX && depends[operand.variable];
        });
    };
    // A later call can feed an earlier one in the next iteration, so repeat until nothing changes.
    for (std::vector<bool> before; before != depends;)
    {
        before = depends;
        for (const KernelNode& node : schedule.nodes)
            for (std::size_t slot = 0; slot < node.operands.size(); ++slot)
                if (node.recipe->slots[slot].Writes() && follows(node))
                    depends[node.operands[slot].variable] = true;
    }

    std::vector<std::optional<RowAxis>> axes;
    bool allFound = true;
    for (const KernelNode& node : schedule.nodes)
        for (const Launch& launch : node.launches)
        {
            axes.push_back(follows(node) ? FindRowAxis(node, launch, rowQty) : std::nullopt);
            allFound &= !follows(node) || axes.back().has_value();
        }
    return allFound ? axes : decltype(axes)(axes.size());
}

/// Picks one local size for all batch sizes. If the driver chose, PoCL would compile the kernel again for each size,
/// and a GPU might use work-groups of 1.
Range ChooseLocalSize(const Device& device, const Launch& launch)
{
    const auto largestDivisor = [](std::size_t of, std::size_t limit) {
        while (of % limit != 0)
            --limit;
        return limit;
    };
    const auto limits = device.Handle().getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>();
    std::size_t room = std::min<std::size_t>(device.IsGpu() ? 256 : 64, launch.MaxWorkGroupSize(device));
    Range local{1, 1, 1};
    for (std::size_t i = 0; i < (device.IsGpu() ? local.size() : 1); ++i)
    {
        local.at(i) = largestDivisor(launch.global.at(i), std::min(room, limits.at(i)));
        room /= local.at(i);
    }
    return local;
}

/// The state that all the runners of a group share.
struct RowGroup
{
    std::shared_ptr<const GroupSchedule> schedule;
    std::vector<GroupArgument> arguments;
    /// Copies of the host arrays, which `arguments` points into.
    std::list<std::vector<std::int32_t>> arrays;
    std::size_t rowQty = 0;
    RowTensor input;
    RowTensor output;
    std::vector<std::optional<RowAxis>> axes;
};

class GroupRunner final : public RowRunner
{
public:
    explicit GroupRunner(std::shared_ptr<const RowGroup> group)
        : mGroup(std::move(group)), mExecutor(mGroup->schedule), mArguments(mGroup->arguments)
    {
        const GroupSchedule& schedule = *mGroup->schedule;
        std::vector<GroupArgument> trial = mArguments;
        for (const std::size_t i : schedule.tensorOrder)
        {
            const Variable& variable = schedule.variables[i];
            const bool own = mArguments[i].isSet && mArguments[i].value.memory() == nullptr;
            if (!own && (variable.direction & O_OUT) == 0)
                continue;
            const std::size_t offset = RoundUp(variable.sizeBefore, Launch::Alignment);
            std::size_t size = offset + variable.size;
            for (const RowTensor* rows : {&mGroup->input, &mGroup->output})
                size = rows->variable == i ? rows->info.GetSize() : size;
            trial[i].value = {schedule.device->Allocate(size), offset};
            if (own)
                mArguments[i] = trial[i];
        }

        // A warm-up run at the largest size makes the driver compile now, rather than while packets flow. It writes to
        // scratch buffers, so the tensors that are shared with the group's owner do not change.
        const cl::CommandQueue queue = schedule.device->MakeQueue();
        mExecutor.SetArguments(trial);
        EnqueueRows(queue, mGroup->rowQty);
        Finish(queue);
        mExecutor.SetArguments(mArguments);
    }

    [[nodiscard]] Rows Input() const override { return RowsOf(mGroup->input); }
    [[nodiscard]] Rows Output() const override { return RowsOf(mGroup->output); }

    [[nodiscard]] RowElement OutputElement() const override
    {
        const TensorInfo& info = mGroup->output.info;
        const auto& [scales, zeroPoints] = info.mQuantization;
        return {OpenClTypeOf(info.mType), scales.empty() ? 1.0F : scales[0], zeroPoints.empty() ? 0 : zeroPoints[0]};
    }

    void Enqueue(const cl::CommandQueue& queue, unsigned rowQty) override { EnqueueRows(queue, rowQty); }

private:
    [[nodiscard]] Rows RowsOf(const RowTensor& tensor) const
    {
        return {mArguments[tensor.variable].value.memory, tensor.info.GetFirstElementOffset(), tensor.stride};
    }

    void EnqueueRows(const cl::CommandQueue& queue, std::size_t rowQty)
    {
        std::size_t index = 0;
        for (Launcher& launcher : mExecutor.Launchers())
        {
            const Launch& launch = launcher.Get();
            Range global = launch.global;
            if (const std::optional<RowAxis>& axis = mGroup->axes[index++ % mGroup->axes.size()])
            {
                const std::size_t items = DivideUp(axis->extent / mGroup->rowQty * rowQty, axis->step);
                global[axis->id] = std::min(global[axis->id], RoundUp(items, launch.local[axis->id]));
            }
            launcher.Enqueue(queue, global);
        }
    }

    std::shared_ptr<const RowGroup> mGroup;
    GroupExecutor mExecutor;
    std::vector<GroupArgument> mArguments;
};

class GroupFunction final : public RowFunction
{
public:
    explicit GroupFunction(std::shared_ptr<const RowGroup> group) : mGroup(std::move(group)) {}

    [[nodiscard]] unsigned InputSize() const override { return mGroup->input.elementQty; }
    [[nodiscard]] unsigned OutputSize() const override { return mGroup->output.elementQty; }
    [[nodiscard]] unsigned MaxRows(const Device& /*device*/) const override { return mGroup->rowQty; }

    [[nodiscard]] std::unique_ptr<RowRunner> MakeRunner(const std::shared_ptr<Device>& device,
                                                        unsigned maxRows) const override
    {
        const Checker check = mGroup->schedule->Check();
        check.Require(device == mGroup->schedule->device, STATUS_INVALID_PROCESSOR,
                      "its tensors are on another processor than the adapter's.");
        check.Require(maxRows <= mGroup->rowQty, STATUS_INVALID_SHAPE,
                      "it is declared for {} rows, but batches have up to {}.", mGroup->rowQty, maxRows);
        return std::make_unique<GroupRunner>(mGroup);
    }

private:
    std::shared_ptr<const RowGroup> mGroup;
};

}

std::shared_ptr<const RowFunction> RowFunctionOf(const KernelGroup& group, unsigned rowQty)
{
    const GroupData& data = Access::State(group);
    const auto schedule = std::make_shared<GroupSchedule>(data.Declared());
    const Checker check = schedule->Check();
    const auto rows = std::make_shared<RowGroup>();
    rows->schedule = schedule;

    rows->input = FindRowTensor(*schedule, O_IN);
    rows->output = FindRowTensor(*schedule, O_OUT);
    const TensorInfo& input = rows->input.info;
    const TensorInfo& output = rows->output.info;
    check.Require(DataType_GetSize(input.mType) == 1, STATUS_INVALID_SHAPE,
                  "{} takes payloads, so it must be of an 8-bit type.",
                  schedule->variables[rows->input.variable].Name());
    check.Require(output.mType != DataType::F16 && output.mQuantization.mScales.size() <= 1 &&
                      output.mQuantization.mZeroPoints.size() <= 1,
                  STATUS_INVALID_SHAPE, "a packet kernel reads {}, so it must not be F16 or quantized by column.",
                  schedule->variables[rows->output.variable].Name());
    rows->rowQty = rowQty != 0 ? rowQty : input.mShape[std::max<std::size_t>(input.mShape.GetRank() - 1, 1)];
    SplitIntoRows(*schedule, rows->input, rows->rowQty);
    SplitIntoRows(*schedule, rows->output, rows->rowQty);

    rows->arguments = data.arguments;
    for (std::size_t i = 0; i < rows->arguments.size(); ++i)
    {
        GroupArgument& argument = rows->arguments[i];
        if (i == rows->input.variable || i == rows->output.variable ||
            (!argument.isSet && schedule->variables[i].direction == O_OUT))
            argument = {.isSet = true};
        argument.array = rows->arrays.emplace_back(argument.array.begin(), argument.array.end());
    }
    CheckArguments(*schedule, rows->arguments);

    rows->axes = FindRowAxes(*schedule, rows->input.variable, rows->rowQty);
    for (KernelNode& node : schedule->nodes)
        for (Launch& launch : node.launches)
            if (launch.local == Range{})
                launch.local = ChooseLocalSize(*schedule->device, launch);

    // Runners have other queues, so whatever is still computing a constant must end first.
    Finish(schedule->device->TensorQueue());
    return std::make_shared<GroupFunction>(rows);
}

}
