#pragma once

#include <OpenNet/Status.h>
#include <OpenNet/TensorInfo.h>

#include <memory>

namespace OpenNet
{

class Processor;

/// Elements in a Processor's memory. The memory is allocated, and zeroed, at first use: a tensor that only describes
/// an operation's argument for a kernel group costs none.
///
/// The caller owns the object, and uses it from one thread at a time. An operation or a group that has the tensor keeps
/// its memory, and it may outlive the System. A tensor that was moved from can only be assigned to or destroyed.
///
/// Transfers use the processor's own queue and wait, so they follow every Run that was given no other queue.
class OPEN_NET_PUBLIC Tensor
{
public:
    /// Without a shape, the first operation that is configured to write it gives it one. A bad argument is reported
    /// by the first call that uses the tensor.
    explicit Tensor(Processor* processor, const TensorInfo& info = {});
    Tensor(Tensor&& other) noexcept;
    Tensor& operator=(Tensor&& other) noexcept;
    ~Tensor();

    const TensorInfo& GetInfo() const;

    /// All the elements, without padding; `size_byte` must be their size.
    Status Read(void* out, std::size_t size_byte) const;
    /// As Read.
    Status Write(const void* in, std::size_t size_byte);

    /// Any part of the memory as it lies, padding included.
    Status ReadBytes(std::size_t offset_byte, void* out, std::size_t size_byte) const;
    /// As ReadBytes.
    Status WriteBytes(std::size_t offset_byte, const void* in, std::size_t size_byte);

    /// The `cl_mem`, owned by the tensor. Null on failure.
    void* GetBuffer() const;

private:
    friend Internal::Access;
    struct State;
    std::shared_ptr<State> mState;
};

}
