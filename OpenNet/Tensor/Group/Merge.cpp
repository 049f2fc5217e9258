#include "OpenNet/Tensor/Gemm/Multiply.h"
#include "OpenNet/Tensor/Gemm/Reduction.h"
#include "OpenNet/Tensor/Group/Plan.h"

#include <algorithm>

namespace OpenNet::Internal
{

namespace
{

struct Use
{
    std::size_t step;
    std::size_t slot;
};

std::vector<Use> UsesOf(const Plan& plan, std::size_t variable)
{
    std::vector<Use> uses;
    for (std::size_t step = 0; step < plan.steps.size(); ++step)
        for (std::size_t slot = 0; slot < plan.steps[step].operands.size(); ++slot)
            if (plan.steps[step].operands[slot].variable == variable)
                uses.push_back({step, slot});
    return uses;
}

bool IsWholeLocal(const Plan& plan, const Operand& operand)
{
    return plan.variables[operand.variable].Is(CArg::Kind::LOCAL) && operand.offset == 0 && operand.advance == 0;
}

/// The step that alone takes the output of `producer`, as its first input and in the same layout.
std::optional<std::size_t> SoleConsumer(const Plan& plan, std::size_t producer)
{
    const Step& step = plan.steps[producer];
    const std::vector<Use> uses = UsesOf(plan, step.operands.back().variable);
    if (!IsWholeLocal(plan, step.operands.back()) || uses.size() != 2 || uses[1].step <= producer || uses[1].slot != 0)
        return std::nullopt;
    const Step& consumer = plan.steps[uses[1].step];
    const TensorInfo& written = step.recipe->slots.back().info;
    const TensorInfo& read = consumer.recipe->slots[0].info;
    if (!IsWholeLocal(plan, consumer.operands[0]) || read.mShape != written.mShape || read.mPadding != written.mPadding)
        return std::nullopt;
    return uses[1].step;
}

/// Whether the inputs of `producer` are still intact when `consumer` is done, so that it can run as late as that.
bool CanWaitFor(const Plan& plan, std::size_t producer, std::size_t consumer)
{
    const std::vector<Operand>& operands = plan.steps[producer].operands;
    for (std::size_t input = 0; input + 1 < operands.size(); ++input)
        for (const auto [step, slot] : UsesOf(plan, operands[input].variable))
            if (step > producer && step <= consumer && plan.steps[step].recipe->slots[slot].Writes())
                return false;
    return true;
}

/// Whether the reshape's output goes only to multiplies and sums, which never show its rows past m.
bool HidesPaddingRows(const Plan& plan, std::size_t reshapeStep, const ReshapeRecipe& reshape)
{
    const Operand& output = plan.steps[reshapeStep].operands.back();
    const auto hides = [&](const Use& use) {
        const Step& step = plan.steps[use.step];
        const auto* multiply = dynamic_cast<const MultiplyRecipe*>(step.recipe.get());
        const auto* sum = dynamic_cast<const ReductionRecipe*>(step.recipe.get());
        return use.step == reshapeStep ||
               (use.slot == 0 && IsWholeLocal(plan, step.operands[0]) &&
                step.recipe->slots[0].info.mShape == reshape.slots[1].info.mShape &&
                ((multiply != nullptr && multiply->lhsBlocks == reshape.blocks &&
                  multiply->sizes.m == reshape.lineQty) ||
                 (sum != nullptr && sum->blocks == reshape.blocks && sum->lineQty == reshape.lineQty)));
    };
    return IsWholeLocal(plan, output) && std::ranges::all_of(UsesOf(plan, output.variable), hides);
}

/// Moves a multiply into the step that consumes its output, if it can take that step on.
bool MergeIntoConsumer(Plan& plan, std::size_t producer)
{
    Step& first = plan.steps[producer];
    const auto* multiply = dynamic_cast<const MultiplyRecipe*>(first.recipe.get());
    const std::optional<std::size_t> consumer = multiply == nullptr ? std::nullopt : SoleConsumer(plan, producer);
    if (!consumer || !CanWaitFor(plan, producer, *consumer))
        return false;

    Step& second = plan.steps[*consumer];
    std::shared_ptr<MultiplyRecipe> both;
    if (const auto* stage = dynamic_cast<const OutputStageRecipe*>(second.recipe.get()))
        both = multiply->Then(*stage);
    else if (const auto* reshape = dynamic_cast<const ReshapeRecipe*>(second.recipe.get());
             reshape != nullptr && HidesPaddingRows(plan, *consumer, *reshape) &&
             // The tuned multiplies write their own layout alone, and are worth more than a launch.
             (reshape->blocks == multiply->lhsBlocks || multiply->lhsBlocks != BestLhsBlocks(first.tuning.target)))
        both = multiply->Then(*reshape);
    if (both == nullptr)
        return false;

    first.operands.pop_back();
    first.operands.insert(first.operands.end(), second.operands.begin() + 1, second.operands.end());
    second = {first.name + " + " + second.name, both, first.tuning, first.operands};
    plan.steps.erase(plan.steps.begin() + static_cast<std::ptrdiff_t>(producer));
    return true;
}

}

void Merge(Plan& plan)
{
    for (std::size_t step = 0; step < plan.steps.size();)
        if (!MergeIntoConsumer(plan, step))
            ++step;
}

}
