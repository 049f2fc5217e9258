#pragma once

#include "OpenNet/Tensor/OperationData.h"

#include <OpenNet/KernelGroupTerms.h>

#include <map>

namespace OpenNet::Internal
{

/// A parameter or a local of a group.
struct Variable
{
    CArg declared;
    /// A tensor's direction comes from its KerGroupArg, or else from how the calls use it.
    int direction = 0;
    /// A tensor needs `size` bytes from its start, and `sizeBefore` bytes before it. An array needs `size` elements.
    std::size_t size = 0;
    std::size_t sizeBefore = 0;
    /// A tensor's byte offset must be a multiple of this.
    std::size_t alignment = 1;
    /// The index of the buffer that holds a local. It is empty if merging has removed the local.
    std::optional<std::size_t> buffer = {};

    [[nodiscard]] const std::string& Name() const { return declared.mName; }
    [[nodiscard]] bool Is(CArg::Kind kind) const { return declared.mKind == kind; }
};

/// What a call binds to one slot.
struct Operand
{
    Binding binding;
    /// The index of the bound variable, or SIZE_MAX for an immediate. A stack's member refers to the enclosing
    /// variable.
    std::size_t variable = SIZE_MAX;
    /// A tensor starts `offset + iteration * advance` bytes into the variable.
    std::int64_t offset = 0;
    std::int64_t advance = 0;
    /// Set if the operand is a whole stack, whose slowest dimension may run over the members.
    bool enclosesStack = false;
};

/// One kernel call of a group, or several calls that were merged.
struct KernelNode
{
    std::string name;
    std::shared_ptr<const Recipe> recipe;
    Tuning tuning;
    /// There is one operand for each slot of the recipe.
    std::vector<Operand> operands;
    std::vector<Launch> launches = {};

    /// Returns the half-open range of the variable's bytes that a tensor slot covers in an iteration.
    [[nodiscard]] std::pair<std::int64_t, std::int64_t> Span(std::size_t slot, std::int64_t iteration = 0) const;
};

/// A compiled kernel group: its variables, and its nodes in execution order. It is immutable, so executors share it.
struct GroupSchedule
{
    std::string name;
    std::shared_ptr<Device> device;
    bool merged = false;
    unsigned iterationQty = 1;
    std::vector<Variable> variables;
    /// The tensor parameters: those with a KerGroupArg in that order, then the rest.
    std::vector<std::size_t> tensorOrder;
    std::vector<KernelNode> nodes;
    /// The sizes of the buffers that hold the locals.
    std::vector<std::size_t> buffers;

    [[nodiscard]] std::size_t LaunchQty() const;
    [[nodiscard]] Checker Check() const { return Checker("Kernel group " + name); }
};

/// What a graph has collected for a group.
struct Definition
{
    std::map<std::string, UserKernelEntry> kernels;
    bool merge = false;
    bool declared = false;
};

/// The arguments of UserKernelGroupK.
struct Declaration
{
    const std::string& name;
    unsigned iterationQty;
    const std::vector<CArg>& cArgs;
    const std::vector<StackedTensors>& stacks;
    const std::vector<KernelCall>& calls;
    const std::vector<KerArg>& kerArgs;
};

/// The size in bytes of each stack member that a group has bound.
using MemberSizes = std::map<std::string, std::size_t>;

// The following passes build a schedule, in this order.

/// Checks the declaration, resolves its names and makes one node for each call. Adds the group's members to `sizes`.
GroupSchedule Resolve(const Definition& definition, const Declaration& declaration,
                      const std::vector<StackedTensors>& graphStacks, MemberSizes& sizes);
/// Joins each multiply with the output stage and the LHS reshape that follow it.
void Merge(GroupSchedule& schedule);
/// Gives each local a buffer. In a merged group, locals that are never live at the same time share one.
void PlaceLocals(GroupSchedule& schedule);
/// Chooses and builds the kernels.
void BuildLaunches(GroupSchedule& schedule);

}
