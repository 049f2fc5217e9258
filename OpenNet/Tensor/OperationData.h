#pragma once

#include "OpenNet/Tensor/Recipe.h"
#include "OpenNet/Tensor/TensorData.h"

#include <exception>
#include <optional>

namespace OpenNet::Internal
{

/// A kernel of the user's. Only its operation's Run knows the launches, so a group gets a copy with those recorded.
class CustomRecipe final : public Recipe
{
public:
    [[nodiscard]] std::vector<Launch> MakeLaunches(const LaunchRequest& /*request*/) const override { return recorded; }
    [[nodiscard]] bool WorksInPlace() const override { return true; }

    std::vector<Launch> recorded;
};

/// The arguments and launches that a user's operation is putting together.
struct CustomState
{
    Launcher launcher;
    /// Of each slot's declaration.
    std::vector<unsigned> dimensions;
    std::vector<Argument> arguments = {};
    /// From a call that cannot return a status, for the next Enqueue.
    std::exception_ptr failure = {};
    /// While set, launches go here instead of to the device.
    std::vector<Launch>* recording = nullptr;
};

struct OperationData
{
    /// Null until configured.
    std::shared_ptr<const Recipe> recipe;
    std::shared_ptr<Device> device;
    /// By slot. A scalar has no tensor.
    std::vector<std::shared_ptr<TensorData>> tensors;
    std::vector<std::int32_t> scalars;
    Tuning tuning;

    std::optional<CustomState> custom;

    /// The latest plan of one of the library's operations, and what it was made for.
    std::vector<Launcher> launchers;
    Window cachedWindow;
    Tuning cachedTuning;

    void RequireConfigured() const;
    void CheckWindow(const Window& window) const;
    [[nodiscard]] std::vector<SlotValue> Values() const;
};

/// The device of all the tensors that are not null.
std::shared_ptr<Device> CommonDevice(const std::vector<Slot>& slots, const std::vector<const Tensor*>& tensors);

/// Ends the Configure of one of the library's operations. The last tensor gets its shape, if it has none.
void Adopt(Operation& operation, std::shared_ptr<const Recipe> recipe, const std::vector<const Tensor*>& tensors);

/// The operation as it stands, for a group.
struct UserKernelEntry
{
    std::shared_ptr<const Recipe> recipe;
    std::shared_ptr<Device> device;
    Tuning tuning;
};

UserKernelEntry EntryFor(Operation& operation);

}

struct OpenNet::Operation::State : Internal::OperationData
{
};
