#pragma once

#include "OpenNet/Device/Device.h"

#include <OpenNet/Operation.h>

#include <variant>

namespace OpenNet::Internal
{

using Range = Operation::Range;

/// What an operation's parameter, or "slot", holds for one run: a place in memory, or a scalar.
struct SlotValue
{
    cl::Buffer memory;
    std::size_t offset = 0;
    std::int32_t scalar = 0;
};

struct MemoryOfSlot
{
    std::size_t slot;
};

/// A `uint`: the slot's offset plus `displacement`.
struct OffsetOfSlot
{
    std::size_t slot;
    std::size_t displacement;
};

struct ScalarOfSlot
{
    std::size_t slot;
};

using Argument =
    std::variant<std::monostate, std::vector<std::byte>, cl::Buffer, MemoryOfSlot, OffsetOfSlot, ScalarOfSlot>;

/// A dimension of a launch that may run along a batch's rows.
struct RowAxis
{
    /// Which of the three global ids.
    std::size_t id = 0;
    /// The axis's size in elements. If the id flattens several dimensions, `slowest` is the size of the last that is
    /// not 1.
    std::size_t extent = 1;
    std::size_t slowest = 1;
    /// The elements that one work-item covers.
    std::size_t step = 1;
    /// Whether the first elements of the output need only the first elements of the input.
    bool inOrder = true;
};

/// Returns the axis for a global id that runs over all the x-y planes of `shape`.
RowAxis PlaneAxis(std::size_t id, const TensorShape& shape);

/// Describes one kernel enqueue. Its arguments refer to slots, whose memory is bound later.
struct Launch
{
    cl::Program program;
    std::string kernel;
    std::vector<Argument> arguments;

    Range global{};
    Range offset{};
    /// The local size must divide `global`. All zeros let the driver choose.
    Range local{};

    /// The axes are listed from the slowest to the fastest.
    std::vector<RowAxis> rowAxes;
    /// The slots whose offsets must be multiples of Alignment.
    std::vector<std::size_t> alignedSlots;

    static constexpr std::size_t Alignment = 16;

    Launch() = default;
    /// Builds a kernel from a file under `Kernels/Tensor/`.
    Launch(Device& device, const std::string& file, const char* name, const std::string& options);

    /// Appends each value as a 32-bit argument.
    template <typename... Integers>
    void Add(Integers... values)
    {
        (AddWord(static_cast<std::uint32_t>(values)), ...);
    }

    /// Appends the slot's buffer and the offset of its first element.
    void AddPointer(std::size_t slot, const TensorInfo& info);
    /// Appends the arguments of a tensor declaration in `helpers.h`.
    void AddTensor(std::size_t slot, const TensorInfo& info, std::size_t dimensions, const Window& window);

    /// Sets the global size and offset to cover the x, y and z dimensions of `window` exactly.
    void Cover(const Window& window);
    /// Rounds the global size up to whole work-groups of `size`. The kernel must check its own bounds.
    void RoundUpTo(const Range& size);
    /// Uses the hint as the local size and returns true, unless it is zero, too large or does not divide the global
    /// size.
    bool TryHint(const Device& device, const Range& hint);

    [[nodiscard]] std::size_t MaxWorkGroupSize(const Device& device) const;

private:
    void AddWord(std::uint32_t value);
};

/// A launch with a `cl_kernel` of its own. One thread uses it at a time.
class Launcher
{
public:
    Launcher(const Device& device, Launch launch);

    [[nodiscard]] const Launch& Get() const { return mLaunch; }
    [[nodiscard]] const cl::Kernel& Kernel() const { return mKernel; }

    /// Switches to another launch of the same kernel.
    void Replace(Launch launch) { mLaunch = std::move(launch); }

    void SetArguments(std::span<const SlotValue> slots);
    /// `global` may be smaller than the launch's global size, but not larger.
    void Enqueue(const cl::CommandQueue& queue, const Range& global);

private:
    [[nodiscard]] bool IsKnownVariant(const Range& global) const;

    Launch mLaunch;
    cl::Kernel mKernel;
    bool mOnCpu;
    Range mKnownGlobal{};
    Range mKnownLocal{};
};

/// Checks and wraps the caller's `cl_command_queue`. For null, it returns the device's tensor queue.
cl::CommandQueue QueueFor(Device& device, void* queue);

}
