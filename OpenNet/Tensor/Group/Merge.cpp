#include "OpenNet/Tensor/Gemm/Multiply.h"
#include "OpenNet/Tensor/Gemm/Reduction.h"
#include "OpenNet/Tensor/Group/GroupSchedule.h"

#include <algorithm>

namespace OpenNet::Internal
{

namespace
{

struct Use
{
    std::size_t node;
    std::size_t slot;
};

std::vector<Use> UsesOf(const GroupSchedule& schedule, std::size_t variable)
{
    std::vector<Use> uses;
    for (std::size_t node = 0; node < schedule.nodes.size(); ++node)
        for (std::size_t slot = 0; slot < schedule.nodes[node].operands.size(); ++slot)
            if (schedule.nodes[node].operands[slot].variable == variable)
                uses.push_back({node, slot});
    return uses;
}

bool IsWholeLocal(const GroupSchedule& schedule, const Operand& operand)
{
    return schedule.variables[operand.variable].Is(CArg::Kind::LOCAL) && operand.offset == 0 && operand.advance == 0;
}

/// Returns the only node that reads the output of `producer`, if it does so as its first input and in the same layout.
std::optional<std::size_t> SoleConsumer(const GroupSchedule& schedule, std::size_t producer)
{
    const KernelNode& node = schedule.nodes[producer];
    const std::vector<Use> uses = UsesOf(schedule, node.operands.back().variable);
    if (!IsWholeLocal(schedule, node.operands.back()) || uses.size() != 2 || uses[1].node <= producer ||
        uses[1].slot != 0)
        return std::nullopt;
    const KernelNode& consumer = schedule.nodes[uses[1].node];
    const TensorInfo& written = node.recipe->slots.back().info;
    const TensorInfo& read = consumer.recipe->slots[0].info;
    if (!IsWholeLocal(schedule, consumer.operands[0]) || read.mShape != written.mShape ||
        read.mPadding != written.mPadding)
        return std::nullopt;
    return uses[1].node;
}

/// Returns whether no node up to `consumer` overwrites an input of `producer`, so that `producer` can run that late.
bool CanDelayUntil(const GroupSchedule& schedule, std::size_t producer, std::size_t consumer)
{
    const std::vector<Operand>& operands = schedule.nodes[producer].operands;
    for (std::size_t input = 0; input + 1 < operands.size(); ++input)
        for (const auto [node, slot] : UsesOf(schedule, operands[input].variable))
            if (node > producer && node <= consumer && schedule.nodes[node].recipe->slots[slot].Writes())
                return false;
    return true;
}

/// Returns whether only multiplies and reductions read the reshape's output. Its rows past m cannot affect them.
bool HidesPaddingRows(const GroupSchedule& schedule, std::size_t reshapeNode, const ReshapeRecipe& reshape)
{
    const Operand& output = schedule.nodes[reshapeNode].operands.back();
    const auto hides = [&](const Use& use) {
        const KernelNode& node = schedule.nodes[use.node];
        const auto* multiply = dynamic_cast<const MultiplyRecipe*>(node.recipe.get());
        const auto* sum = dynamic_cast<const ReductionRecipe*>(node.recipe.get());
        return use.node == reshapeNode ||
               (use.slot == 0 && IsWholeLocal(schedule, node.operands[0]) &&
                node.recipe->slots[0].info.mShape == reshape.slots[1].info.mShape &&
                ((multiply != nullptr && multiply->lhsBlocks == reshape.blocks &&
                  multiply->sizes.m == reshape.lineQty) ||
                 (sum != nullptr && sum->blocks == reshape.blocks && sum->lineQty == reshape.lineQty)));
    };
    return IsWholeLocal(schedule, output) && std::ranges::all_of(UsesOf(schedule, output.variable), hides);
}

/// Merges a multiply into the node that consumes its output, and returns whether that was possible.
bool MergeIntoConsumer(GroupSchedule& schedule, std::size_t producer)
{
    KernelNode& first = schedule.nodes[producer];
    const auto* multiply = dynamic_cast<const MultiplyRecipe*>(first.recipe.get());
    const std::optional<std::size_t> consumer = multiply == nullptr ? std::nullopt : SoleConsumer(schedule, producer);
    if (!consumer || !CanDelayUntil(schedule, producer, *consumer))
        return false;

    KernelNode& second = schedule.nodes[*consumer];
    std::shared_ptr<MultiplyRecipe> both;
    if (const auto* stage = dynamic_cast<const OutputStageRecipe*>(second.recipe.get()))
        both = multiply->Then(*stage);
    else if (const auto* reshape = dynamic_cast<const ReshapeRecipe*>(second.recipe.get());
             reshape != nullptr && HidesPaddingRows(schedule, *consumer, *reshape) &&
             // A tuned multiply can write only its own layout, and giving it up would cost more than a launch.
             (reshape->blocks == multiply->lhsBlocks || multiply->lhsBlocks != BestLhsBlocks(first.tuning.target)))
        both = multiply->Then(*reshape);
    if (both == nullptr)
        return false;

    first.operands.pop_back();
    first.operands.insert(first.operands.end(), second.operands.begin() + 1, second.operands.end());
    second = {first.name + " + " + second.name, both, first.tuning, first.operands};
    schedule.nodes.erase(schedule.nodes.begin() + static_cast<std::ptrdiff_t>(producer));
    return true;
}

}

void Merge(GroupSchedule& schedule)
{
    for (std::size_t node = 0; node < schedule.nodes.size();)
        if (!MergeIntoConsumer(schedule, node))
            ++node;
}

}
