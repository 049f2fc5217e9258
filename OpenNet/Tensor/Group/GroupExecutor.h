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

/// A plan with locals and `cl_kernel`s of its own. One thread uses it at a time.
class GroupExecutor
{
public:
    explicit GroupExecutor(std::shared_ptr<const GroupSchedule> schedule);

    /// `arguments` goes by variable, and has passed CheckArguments.
    void SetArguments(std::span<const GroupArgument> arguments);

    /// Each step's launches, for each iteration in turn.
    [[nodiscard]] std::vector<Launcher>& Launchers() { return mLaunchers; }

private:
    std::shared_ptr<const GroupSchedule> mSchedule;
    std::vector<cl::Buffer> mBuffers;
    std::vector<Launcher> mLaunchers;
};

/// Refuses a parameter that a call needs and that is not set, and one that is written where another lies.
/// Tensors that are set without memory will get their own.
void CheckArguments(const GroupSchedule& schedule, std::span<const GroupArgument> arguments);

struct GroupData
{
    /// Null until declared.
    std::shared_ptr<const GroupSchedule> schedule;
    std::vector<GroupArgument> arguments;

    /// Made at the first run: a group that only serves an adapter needs none.
    std::optional<GroupExecutor> executor;
    bool executorIsCurrent = false;

    [[nodiscard]] const GroupSchedule& Declared() const;
};

}

struct OpenNet::KernelGroup::State : Internal::GroupData
{
};
