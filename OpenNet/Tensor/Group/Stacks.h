#pragma once

#include "OpenNet/Tensor/Group/GroupSchedule.h"

namespace OpenNet::Internal
{

/// A set of stacked tensors. A member of a stack may itself be a stack.
class Stacks
{
public:
    /// Throws on an empty stack, two stacks with one name, a member of two stacks, or a cycle.
    Stacks(const Checker& check, std::vector<StackedTensors> stacks);

    [[nodiscard]] const std::vector<StackedTensors>& All() const { return mStacks; }
    /// These two find a stack by its name or by a member, and return null if there is none.
    [[nodiscard]] const StackedTensors* Named(const std::string& name) const;
    [[nodiscard]] const StackedTensors* Enclosing(const std::string& member) const;
    /// Returns the outermost tensor that encloses `name`, or `name` itself if it is not a member.
    [[nodiscard]] const std::string& Root(const std::string& name) const;

    /// Returns the total size of the first `count` members, or the name of a member whose size is unknown.
    [[nodiscard]] std::variant<std::size_t, std::string> Total(const StackedTensors& stack, std::size_t count,
                                                               const MemberSizes& sizes) const;
    /// Returns the offset of `member` in its stack, or the name of an earlier member whose size is unknown.
    [[nodiscard]] std::variant<std::size_t, std::string> Offset(const std::string& member,
                                                                const MemberSizes& sizes) const;

private:
    std::vector<StackedTensors> mStacks;
};

}
