#include "OpenNet/Tensor/Group/GroupExecutor.h"
#include "OpenNet/Tensor/Group/Stacks.h"

#include <OpenNet/KernelGraph.h>

#include <algorithm>

namespace OpenNet
{

using namespace Internal;

struct KernelGraph::State
{
    Definition& Open()
    {
        if (!open)
            throw Error(STATUS_INVALID_ARGUMENT, "No kernel group is open. Call OpenKernelGroup first.");
        return groups.at(*open);
    }

    void Close(bool merge)
    {
        Open().merge = merge;
        open.reset();
    }

    std::map<std::string, Definition> groups;
    std::optional<std::string> open;
    std::vector<StackedTensors> stacks;
    MemberSizes memberSizes;
};

KernelGraph::KernelGraph() : mState(std::make_unique<State>()) {}

KernelGraph::~KernelGraph() = default;

Status KernelGraph::OpenKernelGroup(const std::string& groupName)
{
    return Guard([&] {
        const Checker check("Kernel group " + groupName);
        check.Require(!groupName.empty(), STATUS_NAME_TOO_SHORT, "it needs a name.");
        check.Require(!mState->open, STATUS_INVALID_ARGUMENT, "groups do not nest. Close {} first.",
                      mState->open.value_or(""));
        check.Require(mState->groups.try_emplace(groupName).second, STATUS_INVALID_ARGUMENT,
                      "the graph already has a group of that name.");
        mState->open = groupName;
    });
}

Status KernelGraph::UserKernel(const std::string& name, Operation& operation)
{
    return Guard([&] {
        auto& kernels = mState->Open().kernels;
        const Checker check("Kernel group " + *mState->open);
        check.Require(!name.empty(), STATUS_NAME_TOO_SHORT, "a kernel needs a name.");
        check.Require(!kernels.contains(name), STATUS_INVALID_ARGUMENT, "it already has a kernel named {}.", name);
        UserKernelEntry entry = EntryFor(operation);
        check.Require(kernels.empty() || kernels.begin()->second.device == entry.device, STATUS_INVALID_PROCESSOR,
                      "{} is on another processor than its other kernels.", name);
        kernels.emplace(name, std::move(entry));
    });
}

Status KernelGraph::CloseKernelGroup()
{
    return Guard([&] { mState->Close(true); });
}

Status KernelGraph::CloseKernelGroupNoMerge()
{
    return Guard([&] { mState->Close(false); });
}

Status KernelGraph::UserKernelGroup(const std::string& groupName, const std::vector<CArg>& cArgs,
                                    const std::vector<KernelCall>& calls, KernelGroup* out)
{
    return UserKernelGroupK(groupName, 1, cArgs, {}, calls, {}, out);
}

Status KernelGraph::UserKernelGroupK(const std::string& groupName, unsigned iterCount, const std::vector<CArg>& cArgs,
                                     const std::vector<StackedTensors>& stacks, const std::vector<KernelCall>& calls,
                                     const std::vector<KerArg>& kerArgs, KernelGroup* out)
{
    return Guard([&] {
        GroupData& group = Access::State(*NotNull(out));
        const Checker check("Kernel group " + groupName);
        const auto found = mState->groups.find(groupName);
        check.Require(found != mState->groups.end(), STATUS_INVALID_ARGUMENT, "it was never opened.");
        check.Require(mState->open != groupName, STATUS_INVALID_ARGUMENT, "it is still open. Close it first.");
        check.Require(!found->second.declared, STATUS_INVALID_ARGUMENT, "it is already declared.");

        MemberSizes sizes = mState->memberSizes;
        GroupSchedule schedule =
            Resolve(found->second, {groupName, iterCount, cArgs, stacks, calls, kerArgs}, mState->stacks, sizes);
        if (schedule.merged)
            Merge(schedule);
        PlaceLocals(schedule);
        BuildLaunches(schedule);

        group = {std::make_shared<GroupSchedule>(std::move(schedule)), std::vector<GroupArgument>(cArgs.size()),
                 std::nullopt};
        found->second = {{}, false, true};
        mState->memberSizes = std::move(sizes);
    });
}

Status KernelGraph::AddStackedTensors(const std::string& outTensorName, const std::vector<std::string>& members)
{
    return Guard([&] {
        std::vector<StackedTensors> all = mState->stacks;
        all.push_back({outTensorName, members});
        mState->stacks = Stacks(Checker("Kernel graph"), std::move(all)).All();
        for (const std::string& member : members)
            mState->memberSizes.erase(member);
    });
}

const char* KernelGraph::StackedTensorsLookup(const std::vector<StackedTensors>& stacks, const std::string& member,
                                              std::size_t* offset_byte) const
{
    const auto found = std::ranges::find_if(
        stacks, [&](const StackedTensors& stack) { return std::ranges::count(stack.mMembers, member) != 0; });
    if (found == stacks.end())
        return nullptr;
    if (offset_byte != nullptr)
    {
        *offset_byte = SIZE_MAX;
        Guard([&] {
            const auto offset = Stacks(Checker("Kernel graph"), stacks).Offset(member, mState->memberSizes);
            if (std::holds_alternative<std::size_t>(offset))
                *offset_byte = std::get<std::size_t>(offset);
        });
    }
    return found->mName.c_str();
}

}
