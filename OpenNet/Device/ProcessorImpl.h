#pragma once

#include "OpenNet/Core/Error.h"
#include "OpenNet/Device/Device.h"

#include <OpenNet/Processor.h>
#include <OpenNet/UserBuffer.h>

namespace OpenNet::Internal
{

/// Whatever uses the device shares it, and so may outlive the System.
struct ProcessorImpl final : Processor
{
    explicit ProcessorImpl(const cl::Device& handle) : device(std::make_shared<Device>(handle)) {}

    std::shared_ptr<Device> device;
};

struct UserBufferImpl final : UserBuffer
{
    UserBufferImpl(std::shared_ptr<Device> owner, std::size_t bytes)
        : device(std::move(owner)), buffer(device->Allocate(bytes)), queue(device->MakeQueue()), size(bytes)
    {
    }

    /// Another handle on memory that exists.
    UserBufferImpl(std::shared_ptr<Device> owner, cl::Buffer memory, std::size_t bytes)
        : device(std::move(owner)), buffer(std::move(memory)), queue(device->MakeQueue()), size(bytes)
    {
    }

    std::shared_ptr<Device> device;
    cl::Buffer buffer;
    cl::CommandQueue queue;
    std::size_t size;
};

inline const std::shared_ptr<Device>& DeviceOf(const Processor* processor)
{
    return static_cast<const ProcessorImpl*>(NotNull(processor))->device;
}

inline const UserBufferImpl& ImplOf(const UserBuffer* buffer)
{
    return *static_cast<const UserBufferImpl*>(NotNull(buffer));
}

}
