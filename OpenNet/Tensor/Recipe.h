#pragma once

#include "OpenNet/Tensor/Checks.h"
#include "OpenNet/Tensor/Launch.h"

namespace OpenNet::Internal
{

/// An operation's parameter.
struct Slot
{
    std::string name;
    /// The info is left uninitialised for a scalar.
    TensorInfo info;
    Direction direction = O_IN;

    [[nodiscard]] bool IsTensor() const { return info.IsInitialised(); }
    [[nodiscard]] bool Reads() const { return IsTensor() && (direction & O_IN) != 0; }
    [[nodiscard]] bool Writes() const { return IsTensor() && (direction & O_OUT) != 0; }
};

/// The settings that affect how an operation is launched, but not what it computes.
struct Tuning
{
    Target target = Target::PORTABLE;
    Range hint{};

    bool operator==(const Tuning&) const = default;
};

struct LaunchRequest
{
    Device& device;
    Window window;
    Tuning tuning;
    /// The slots whose memory may not start on Launch::Alignment.
    std::vector<std::size_t> unalignedSlots = {};

    /// Returns whether both the tuning and the device allow the target.
    [[nodiscard]] bool MayUse(Target target) const;
    /// Whether every row of the tensor in `slot` starts on Launch::Alignment.
    [[nodiscard]] bool IsAligned(std::size_t slot, const TensorInfo& info) const;
};

Target BestTarget(const Device& device);

/// Describes what a configured operation computes, independently of any memory. The constructor validates it and it is
/// immutable, so operations and groups share it. Programs are built only by MakeLaunches, so a group builds none for
/// the calls that it merges away.
class Recipe
{
public:
    virtual ~Recipe() = default;

    [[nodiscard]] virtual std::vector<Launch> MakeLaunches(const LaunchRequest& request) const = 0;

    /// Whether an output may be one of the inputs.
    [[nodiscard]] virtual bool WorksInPlace() const { return false; }

    /// In a built-in operation, the last slot is the output.
    std::vector<Slot> slots;
    Window window;
    std::string configId;

protected:
    /// Sets the global and local sizes for the request's window. The kernel must check its own bounds.
    void CoverGuarded(Launch& launch, const LaunchRequest& request, const Range& onCpu, const Range& onGpu) const;
};

}
