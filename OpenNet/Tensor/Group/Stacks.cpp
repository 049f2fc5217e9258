#include "OpenNet/Tensor/Group/Stacks.h"

#include <algorithm>
#include <set>

namespace OpenNet::Internal
{

Stacks::Stacks(const Checker& check, std::vector<StackedTensors> stacks) : mStacks(std::move(stacks))
{
    std::set<std::string> members;
    for (const StackedTensors& stack : mStacks)
    {
        check.Require(!stack.mMembers.empty(), STATUS_INVALID_ARGUMENT, "the stack {} has no members.", stack.mName);
        check.Require(Named(stack.mName) == &stack, STATUS_INVALID_ARGUMENT, "{} encloses two stacks.", stack.mName);
        for (const std::string& member : stack.mMembers)
            check.Require(members.insert(member).second, STATUS_INVALID_ARGUMENT,
                          "{} is a member of two stacks, or twice of one.", member);
    }
    for (const StackedTensors& stack : mStacks)
    {
        std::size_t depth = 0;
        for (const StackedTensors* outer = &stack; outer != nullptr; outer = Enclosing(outer->mName))
            check.Require(depth++ < mStacks.size(), STATUS_INVALID_ARGUMENT, "the stacks around {} form a cycle.",
                          stack.mName);
    }
}

const StackedTensors* Stacks::Named(const std::string& name) const
{
    const auto found = std::ranges::find(mStacks, name, &StackedTensors::mName);
    return found == mStacks.end() ? nullptr : &*found;
}

const StackedTensors* Stacks::Enclosing(const std::string& member) const
{
    const auto found = std::ranges::find_if(
        mStacks, [&](const StackedTensors& stack) { return std::ranges::count(stack.mMembers, member) != 0; });
    return found == mStacks.end() ? nullptr : &*found;
}

const std::string& Stacks::Root(const std::string& name) const
{
    const StackedTensors* outer = Enclosing(name);
    return outer == nullptr ? name : Root(outer->mName);
}

std::variant<std::size_t, std::string> Stacks::Total(const StackedTensors& stack, std::size_t count,
                                                     const MemberSizes& sizes) const
{
    std::size_t total = 0;
    for (const std::string& member : std::span(stack.mMembers).first(count))
    {
        std::variant<std::size_t, std::string> size = member;
        if (const auto bound = sizes.find(member); bound != sizes.end())
            size = bound->second;
        else if (const StackedTensors* inner = Named(member))
            size = Total(*inner, inner->mMembers.size(), sizes);
        if (std::holds_alternative<std::string>(size))
            return size;
        total += std::get<std::size_t>(size);
    }
    return total;
}

std::variant<std::size_t, std::string> Stacks::Offset(const std::string& member, const MemberSizes& sizes) const
{
    const StackedTensors& stack = *Enclosing(member);
    return Total(stack, std::ranges::find(stack.mMembers, member) - stack.mMembers.begin(), sizes);
}

}
