#pragma once

#include "OpenNet/Tensor/Checks.h"
#include "OpenNet/Tensor/Launch.h"

namespace OpenNet::Internal
{

/// An operation's parameter.
struct Slot
{
    std::string name;
    /// Not initialised for a scalar.
    TensorInfo info;
    Direction direction = O_IN;

    [[nodiscard]] bool IsTensor() const { return info.IsInitialised(); }
    [[nodiscard]] bool Reads() const { return IsTensor() && (direction & O_IN) != 0; }
    [[nodiscard]] bool Writes() const { return IsTensor() && (direction & O_OUT) != 0; }
};

/// How to launch, as against what to compute.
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

    /// Whether both the tuning and the device allow it.
    [[nodiscard]] bool MayUse(Target target) const;
    /// Whether every row of the tensor in `slot` starts on Launch::Alignment.
    [[nodiscard]] bool IsAligned(std::size_t slot, const TensorInfo& info) const;
};

Target BestTarget(const Device& device);

/// What a configured operation computes, apart from any memory. Making one validates it, and it never changes, so
/// operations and groups share it. Programs are built by Plan: a group builds none for the calls that it merges.
class Recipe
{
public:
    virtual ~Recipe() = default;

    [[nodiscard]] virtual std::vector<Launch> MakeLaunches(const LaunchRequest& request) const = 0;

    /// Whether an output may be one of the inputs.
    [[nodiscard]] virtual bool WorksInPlace() const { return false; }

    /// The library's operations have their output last.
    std::vector<Slot> slots;
    Window window;
    std::string configId;

protected:
    /// Covers the request's window with a kernel whose surplus work-items return at once.
    void CoverGuarded(Launch& launch, const LaunchRequest& request, const Range& onCpu, const Range& onGpu) const;
};

}
