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
    /// In elements. If the id flattens several dimensions, `slowest` is the last that is not 1.
    std::size_t extent = 1;
    std::size_t slowest = 1;
    /// The elements that one work-item covers.
    std::size_t step = 1;
    /// Whether the first elements of the output need only the first elements of the input.
    bool inOrder = true;
};

/// The axis of an id that runs over all the x-y planes of `shape`.
RowAxis PlaneAxis(std::size_t id, const TensorShape& shape);

/// One enqueue, with its memory left open.
struct Launch
{
    cl::Program program;
    std::string kernel;
    std::vector<Argument> arguments;

    Range global{};
    Range offset{};
    /// Null, or a divisor of `global`.
    Range local{};

    /// The slowest first.
    std::vector<RowAxis> rowAxes;
    /// The slots whose offsets must be multiples of Alignment.
    std::vector<std::size_t> alignedSlots;

    static constexpr std::size_t Alignment = 16;

    Launch() = default;
    /// A kernel from a file under `Kernels/Tensor/`.
    Launch(Device& device, const std::string& file, const char* name, const std::string& options);

    /// Each as 32 bits.
    template <typename... Integers>
    void Add(Integers... values)
    {
        (AddWord(static_cast<std::uint32_t>(values)), ...);
    }

    /// The pointer and the offset of the first element.
    void AddPointer(std::size_t slot, const TensorInfo& info);
    /// The arguments of a declaration in `helpers.h`.
    void AddTensor(std::size_t slot, const TensorInfo& info, std::size_t dimensions, const Window& window);

    /// Covers `window` exactly, by a global offset, with the steps of z and w in the third id.
    void Cover(const Window& window);
    /// For a kernel whose surplus work-items return at once: rounds the launch up to work-groups of `size`.
    void RoundUpTo(const Range& size);
    /// Takes the hint as the local size, unless it is null, too large or not a divisor.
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

    /// Another launch of the same kernel.
    void Replace(Launch launch) { mLaunch = std::move(launch); }

    void SetArguments(std::span<const SlotValue> slots);
    /// `global` is the launch's, or less.
    void Enqueue(const cl::CommandQueue& queue, const Range& global);

private:
    [[nodiscard]] bool IsKnownVariant(const Range& global) const;

    Launch mLaunch;
    cl::Kernel mKernel;
    bool mOnCpu;
    Range mKnownGlobal{};
    Range mKnownLocal{};
};

/// A caller's `cl_command_queue`, or the device's own for null.
cl::CommandQueue QueueFor(Device& device, void* queue);

}
