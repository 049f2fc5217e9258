#pragma once

#include <OpenNet/Tensor.h>

#include <span>
#include <string>

namespace OpenNet
{

/// A checked plan of launches, which KernelGraph::UserKernelGroup fills in.
///
/// The caller owns the object, and uses it from one thread at a time. It needs neither its graph nor its operations.
/// Adapter::SetKernelGroup takes the arguments as they then stand; the group may go afterwards.
/// A group that was moved from can only be assigned to or destroyed.
class OPEN_NET_PUBLIC KernelGroup
{
public:
    KernelGroup();
    KernelGroup(KernelGroup&& other) noexcept;
    KernelGroup& operator=(KernelGroup&& other) noexcept;
    ~KernelGroup();

    /// The tensor gives its memory, from `offset_byte` on. Each call sees that memory with the shape and padding that
    /// its operation was configured with.
    Status SetArgument(const std::string& name, const Tensor& tensor, std::size_t offset_byte = 0);
    Status SetArgument(const std::string& name, int32_t value);
    /// The caller keeps the array alive: it is read at each run.
    Status SetArgument(const std::string& name, std::span<const int32_t> array);

    /// Enqueues every launch, without flushing or waiting. `queue` is an in-order `cl_command_queue`, or null for the
    /// processor's own. Runs share the group's locals, so wait before changing queues.
    Status Run(void* queue = nullptr);

    /// For one run, over all iterations.
    std::size_t GetLaunchQty() const;
    /// The bytes of device memory that hold the locals.
    std::size_t GetLocalSize() const;

    /// The launches and the memory planned.
    Status Display(FILE* out) const;

private:
    friend Internal::Access;
    struct State;
    std::unique_ptr<State> mState;
};

}
