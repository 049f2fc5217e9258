#pragma once

#include "OpenNet/Tensor/Recipe.h"
#include "OpenNet/Tensor/TensorData.h"

#include <exception>
#include <optional>

namespace OpenNet::Internal
{

/// The recipe of a user's kernel. Its launches are known only by calling the operation's Run, so a group gets a copy in
/// which they have been recorded.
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
    /// The number of dimensions with which each slot is declared.
    std::vector<unsigned> dimensions;
    std::vector<Argument> arguments = {};
    /// Holds an error from a call that cannot return a status, for the next Enqueue to report.
    std::exception_ptr failure = {};
    /// While set, launches go here instead of to the device.
    std::vector<Launch>* recording = nullptr;
};

struct OperationData
{
    /// The recipe is null until the operation is configured.
    std::shared_ptr<const Recipe> recipe;
    std::shared_ptr<Device> device;
    /// These two are indexed by slot. A scalar slot has a null tensor.
    std::vector<std::shared_ptr<TensorData>> tensors;
    std::vector<std::int32_t> scalars;
    Tuning tuning;

    std::optional<CustomState> custom;

    /// Caches the launches of a built-in operation, with the window and the tuning for which they were made.
    std::vector<Launcher> launchers;
    Window cachedWindow;
    Tuning cachedTuning;

    void RequireConfigured() const;
    void CheckWindow(const Window& window) const;
    [[nodiscard]] std::vector<SlotValue> Values() const;
};

/// Returns the device that the non-null tensors are on. Throws unless they are all on the same one.
std::shared_ptr<Device> CommonDevice(const std::vector<Slot>& slots, const std::vector<const Tensor*>& tensors);

/// Completes Configure for a built-in operation. The last tensor is the output, and gets its shape if it has none.
void Adopt(Operation& operation, std::shared_ptr<const Recipe> recipe, const std::vector<const Tensor*>& tensors);

/// A snapshot of a configured operation, for use in a group.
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
