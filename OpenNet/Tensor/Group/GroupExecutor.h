#pragma once

#include "OpenNet/Tensor/Group/GroupSchedule.h"

#include <OpenNet/KernelGroup.h>

namespace OpenNet::Internal
{

/// What one of a group's variables is set to.
struct GroupArgument
{
    bool isSet = false;
    SlotValue value = {};
    std::span<const std::int32_t> array = {};
};

/// Owns the local buffers and `cl_kernel`s that are needed to run a schedule. One thread uses it at a time.
class GroupExecutor
{
public:
    explicit GroupExecutor(std::shared_ptr<const GroupSchedule> schedule);

    /// `arguments` has one entry for each variable, and must have passed CheckArguments.
    void SetArguments(std::span<const GroupArgument> arguments);

    /// Returns the launches of every node in execution order, for each iteration in turn.
    [[nodiscard]] std::vector<Launcher>& Launchers() { return mLaunchers; }

private:
    std::shared_ptr<const GroupSchedule> mSchedule;
    std::vector<cl::Buffer> mBuffers;
    std::vector<Launcher> mLaunchers;
};

/// Throws if a needed parameter is not set, or if a written parameter overlaps another. A tensor that is set but has no
/// memory passes, since it gets its own buffer later.
void CheckArguments(const GroupSchedule& schedule, std::span<const GroupArgument> arguments);

struct GroupData
{
    /// The schedule is null until the group is declared.
    std::shared_ptr<const GroupSchedule> schedule;
    std::vector<GroupArgument> arguments;

    /// The executor is created by the first Run, so a group that only serves an adapter has none.
    std::optional<GroupExecutor> executor;
    bool executorIsCurrent = false;

    [[nodiscard]] const GroupSchedule& Declared() const;
};

}

struct OpenNet::KernelGroup::State : Internal::GroupData
{
};
