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
    /// For a tensor: as a KerGroupArg says, or else as the calls use it.
    int direction = 0;
    /// The bytes that a tensor must have from its start, and before it; the elements that an array must have.
    std::size_t size = 0;
    std::size_t sizeBefore = 0;
    /// What a tensor's start must be a multiple of.
    std::size_t alignment = 1;
    /// For a local: which of the plan's buffers holds it. None, if merging has removed it.
    std::optional<std::size_t> buffer = {};

    [[nodiscard]] const std::string& Name() const { return declared.mName; }
    [[nodiscard]] bool Is(CArg::Kind kind) const { return declared.mKind == kind; }
};

/// What a call binds to one slot.
struct Operand
{
    Binding binding;
    /// Of all but an immediate. A stack's member is a place in the variable that encloses it.
    std::size_t variable = SIZE_MAX;
    /// For a tensor: it starts `offset + iteration * advance` bytes into the variable.
    std::int64_t offset = 0;
    std::int64_t advance = 0;
    /// Whether it is the whole of a stack, whose slowest dimension may be the members.
    bool enclosesStack = false;
};

/// A call, or several merged.
struct KernelNode
{
    std::string name;
    std::shared_ptr<const Recipe> recipe;
    Tuning tuning;
    /// By slot.
    std::vector<Operand> operands;
    std::vector<Launch> launches = {};

    /// The first byte of the variable that a tensor slot spans in an iteration, and the one past the last.
    [[nodiscard]] std::pair<std::int64_t, std::int64_t> Span(std::size_t slot, std::int64_t iteration = 0) const;
};

/// A declared group. It never changes, so all that run it share it.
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

/// The bytes of each stack member that a group has bound.
using MemberSizes = std::map<std::string, std::size_t>;

// The passes that make a plan, in order.

/// Checks the declaration and resolves its names: one step for each call. Adds the group's members to `sizes`.
GroupSchedule Resolve(const Definition& definition, const Declaration& declaration,
                      const std::vector<StackedTensors>& graphStacks, MemberSizes& sizes);
/// Joins each multiply with the output stage and the LHS reshape that follow it.
void Merge(GroupSchedule& schedule);
/// Gives each local a buffer. In a merged plan, locals that are never live together share one.
void PlaceLocals(GroupSchedule& schedule);
/// Chooses and builds the kernels.
void BuildLaunches(GroupSchedule& schedule);

}
