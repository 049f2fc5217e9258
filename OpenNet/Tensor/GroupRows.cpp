#include "OpenNet/Tensor/GroupRows.h"

#include "OpenNet/Tensor/Group/Instance.h"

#include <algorithm>
#include <utility>

namespace OpenNet::Internal
{

namespace
{

/// The input or the output.
struct RowTensor
{
    std::size_t variable = 0;
    TensorInfo info;
    std::size_t elementQty = 0;
    std::size_t stride = 0;
};

RowTensor FindRowTensor(const Plan& plan, Direction direction)
{
    const Checker check = plan.Check();
    const auto found =
        std::ranges::find(plan.tensorOrder, direction, [&](std::size_t i) { return plan.variables[i].direction; });
    check.Require(found != plan.tensorOrder.end(), STATUS_INVALID_ARGUMENT,
                  "to run on packets, it needs a parameter that is {} alone.", direction == O_IN ? "O_IN" : "O_OUT");
    const Variable& variable = plan.variables[*found];
    check.Require(variable.sizeBefore == 0, STATUS_INVALID_OFFSET, "a call reaches before the start of {}.",
                  variable.Name());

    std::int64_t reach = 0;
    const TensorInfo* widest = nullptr;
    for (const Step& step : plan.steps)
        for (std::size_t slot = 0; slot < step.operands.size(); ++slot)
        {
            const Operand& operand = step.operands[slot];
            if (operand.variable != *found)
                continue;
            const TensorInfo& info = step.recipe->slots[slot].info;
            reach = std::max({reach, step.Span(slot).second, step.Span(slot, plan.iterationQty - 1).second});
            if (operand.offset == 0 && (widest == nullptr || ExtentOf(info) > ExtentOf(*widest)))
                widest = &info;
        }
    if (widest == nullptr || std::cmp_less(ExtentOf(*widest), reach))
        throw Error(STATUS_INVALID_SHAPE, "Kernel group {}: no call takes the whole of {}, so its rows are unknown.",
                    plan.name, variable.Name());
    return {*found, *widest};
}

void SplitIntoRows(const Plan& plan, RowTensor& tensor, std::size_t rowQty)
{
    const TensorShape& shape = tensor.info.mShape;
    const bool padded = tensor.info.mPadding != PaddingSize();
    plan.Check().Require(padded ? shape == TensorShape(shape[0], rowQty) : shape[shape.GetRank() - 1] % rowQty == 0,
                         STATUS_INVALID_SHAPE,
                         "{} is {}, but must have a row of adjacent elements for each of {} packets.",
                         plan.variables[tensor.variable].Name(), ToString(shape), rowQty);
    tensor.elementQty = shape.GetElementQty() / rowQty;
    tensor.stride = padded ? tensor.info.GetStride(1) : tensor.info.GetSize() / rowQty;
}

std::optional<RowAxis> FindRowAxis(const Step& step, const Launch& launch, std::size_t rowQty)
{
    std::vector<RowAxis> fitting;
    std::ranges::copy_if(launch.rowAxes, std::back_inserter(fitting),
                         [&](const RowAxis& axis) { return axis.slowest % rowQty == 0; });
    if (fitting.empty() || !fitting[0].inOrder)
        return std::nullopt;
    // Over a whole stack, the slowest dimension may be the members, each of which holds all the rows.
    const bool exact = fitting[0].slowest == rowQty;
    const bool alone = fitting.size() == 1;
    const bool onStack = std::ranges::any_of(step.operands, &Operand::enclosesStack);
    return (onStack ? exact && alone : exact || alone) ? std::optional(fitting[0]) : std::nullopt;
}

/// For each launch of an iteration, where to cut it short; nothing for one that always runs whole.
std::vector<std::optional<RowAxis>> FindRowAxes(const Plan& plan, std::size_t input, std::size_t rowQty)
{
    std::vector<bool> depends(plan.variables.size());
    depends[input] = true;
    const auto follows = [&](const Step& step) {
        return std::ranges::any_of(step.operands, [&](const Operand& operand) {
            return operand.variable != SIZE_MAX && depends[operand.variable];
        });
    };
    // A later call can feed an earlier one in the next iteration, so repeat until nothing changes.
    for (std::vector<bool> before; before != depends;)
    {
        before = depends;
        for (const Step& step : plan.steps)
            for (std::size_t slot = 0; slot < step.operands.size(); ++slot)
                if (step.recipe->slots[slot].Writes() && follows(step))
                    depends[step.operands[slot].variable] = true;
    }

    std::vector<std::optional<RowAxis>> axes;
    bool allFound = true;
    for (const Step& step : plan.steps)
        for (const Launch& launch : step.launches)
        {
            axes.push_back(follows(step) ? FindRowAxis(step, launch, rowQty) : std::nullopt);
            allFound &= !follows(step) || axes.back().has_value();
        }
    return allFound ? axes : decltype(axes)(axes.size());
}

/// One local size for every batch: left to choose, PoCL compiles for each, and a GPU may be left with work-groups of 1.
Range SettleLocalSize(const Device& device, const Launch& launch)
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

/// All that the runners share.
struct RowGroup
{
    std::shared_ptr<const Plan> plan;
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
        : mGroup(std::move(group)), mInstance(mGroup->plan), mArguments(mGroup->arguments)
    {
        const Plan& plan = *mGroup->plan;
        std::vector<GroupArgument> trial = mArguments;
        for (const std::size_t i : plan.tensorOrder)
        {
            const Variable& variable = plan.variables[i];
            const bool own = mArguments[i].isSet && mArguments[i].value.memory() == nullptr;
            if (!own && (variable.direction & O_OUT) == 0)
                continue;
            const std::size_t offset = RoundUp(variable.sizeBefore, Launch::Alignment);
            std::size_t size = offset + variable.size;
            for (const RowTensor* rows : {&mGroup->input, &mGroup->output})
                size = rows->variable == i ? rows->info.GetSize() : size;
            trial[i].value = {plan.device->Allocate(size), offset};
            if (own)
                mArguments[i] = trial[i];
        }

        // A first run at the largest size has the driver compile now, and not among packets. What the group shares
        // with its owner stays untouched.
        const cl::CommandQueue queue = plan.device->MakeQueue();
        mInstance.SetArguments(trial);
        EnqueueRows(queue, mGroup->rowQty);
        Finish(queue);
        mInstance.SetArguments(mArguments);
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
        for (Launcher& launcher : mInstance.Launchers())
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
    Instance mInstance;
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
        const Checker check = mGroup->plan->Check();
        check.Require(device == mGroup->plan->device, STATUS_INVALID_PROCESSOR,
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
    const auto plan = std::make_shared<Plan>(data.Declared());
    const Checker check = plan->Check();
    const auto rows = std::make_shared<RowGroup>();
    rows->plan = plan;

    rows->input = FindRowTensor(*plan, O_IN);
    rows->output = FindRowTensor(*plan, O_OUT);
    const TensorInfo& input = rows->input.info;
    const TensorInfo& output = rows->output.info;
    check.Require(DataType_GetSize(input.mType) == 1, STATUS_INVALID_SHAPE,
                  "{} takes payloads, so it must be of an 8-bit type.", plan->variables[rows->input.variable].Name());
    check.Require(output.mType != DataType::F16 && output.mQuantization.mScales.size() <= 1 &&
                      output.mQuantization.mZeroPoints.size() <= 1,
                  STATUS_INVALID_SHAPE, "a packet kernel reads {}, so it must not be F16 or quantized by column.",
                  plan->variables[rows->output.variable].Name());
    rows->rowQty = rowQty != 0 ? rowQty : input.mShape[std::max<std::size_t>(input.mShape.GetRank() - 1, 1)];
    SplitIntoRows(*plan, rows->input, rows->rowQty);
    SplitIntoRows(*plan, rows->output, rows->rowQty);

    rows->arguments = data.arguments;
    for (std::size_t i = 0; i < rows->arguments.size(); ++i)
    {
        GroupArgument& argument = rows->arguments[i];
        if (i == rows->input.variable || i == rows->output.variable ||
            (!argument.isSet && plan->variables[i].direction == O_OUT))
            argument = {.isSet = true};
        argument.array = rows->arrays.emplace_back(argument.array.begin(), argument.array.end());
    }
    CheckArguments(*plan, rows->arguments);

    rows->axes = FindRowAxes(*plan, rows->input.variable, rows->rowQty);
    for (Step& step : plan->steps)
        for (Launch& launch : step.launches)
            if (launch.local == Range{})
                launch.local = SettleLocalSize(*plan->device, launch);

    // Runners have other queues, so whatever is still computing a constant must end first.
    Finish(plan->device->TensorQueue());
    return std::make_shared<GroupFunction>(rows);
}

}
