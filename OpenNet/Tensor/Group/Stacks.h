#pragma once

#include "OpenNet/Tensor/Group/GroupSchedule.h"

namespace OpenNet::Internal
{

/// Stacked tensors, of which a member may be a stack in turn.
class Stacks
{
public:
    /// Refuses an empty stack, two of one name, a member of two, and a cycle.
    Stacks(const Checker& check, std::vector<StackedTensors> stacks);

    [[nodiscard]] const std::vector<StackedTensors>& All() const { return mStacks; }
    /// Both are null if there is none.
    [[nodiscard]] const StackedTensors* Named(const std::string& name) const;
    [[nodiscard]] const StackedTensors* Enclosing(const std::string& member) const;
    /// The outermost tensor around `name`, which is itself unless it is a member.
    [[nodiscard]] const std::string& Root(const std::string& name) const;

    /// The bytes of the first `count` members. If one has no size, gives its name instead.
    [[nodiscard]] std::variant<std::size_t, std::string> Total(const StackedTensors& stack, std::size_t count,
                                                               const MemberSizes& sizes) const;
    /// The same for the members before `member` in its own stack.
    [[nodiscard]] std::variant<std::size_t, std::string> Offset(const std::string& member,
                                                                const MemberSizes& sizes) const;

private:
    std::vector<StackedTensors> mStacks;
};

}
