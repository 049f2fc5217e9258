#include "Control/Console/Buffers.h"

#include <OpenNet/Processor.h>

#include <algorithm>

namespace OpenNet::Console
{

namespace
{

/// With their arguments. A kernel that its host has taken off the adapters is out of reach.
std::vector<std::pair<NamedKernel, unsigned>> KernelsWith(Instance& instance, const NamedBuffer& buffer)
{
    std::vector<std::pair<NamedKernel, unsigned>> found;
    for (const NamedKernel& kernel : instance.Kernels())
        for (const auto& [name, index] : buffer.bindings)
            if (name == kernel.name)
                found.emplace_back(kernel, index);
    return found;
}

}

std::string ArgumentName(const std::string& kernel, unsigned index)
{
    return fmt::format("{}{}arg{}", kernel, kernel.empty() ? "" : ".", index);
}

void FindHostBuffers(Instance& instance)
{
    std::erase_if(instance.buffers, [](const auto& entry) { return entry.second.ofHost; });
    const std::vector<NamedKernel> kernels = instance.Kernels();
    for (const NamedKernel& kernel : kernels)
        for (unsigned index = 1; kernel.adapter != nullptr && index <= LastArgument; ++index)
        {
            std::unique_ptr<UserBuffer, CallDelete> memory(kernel.kernel->GetStaticUserArgument(index));
            const std::pair binding(kernel.name, index);
            if (memory == nullptr || std::ranges::any_of(instance.buffers, [&](const auto& entry) {
                    return std::ranges::count(entry.second.bindings, binding) != 0;
                }))
                continue;
            const unsigned size = memory->GetSize();
            instance.buffers.emplace(
                ArgumentName(&kernel == kernels.data() ? "" : kernel.name, index),
                NamedBuffer{std::move(memory), kernel.adapter->GetProcessor(), size, "", {binding}, true});
        }
}

NamedBuffer& CreateBuffer(Instance& instance, const std::string& name, Processor& processor, unsigned size,
                          const std::string& file)
{
    if (instance.buffers.contains(name))
        throw Failure("There is already a buffer '{}'. Select it, or choose another name.", name);
    NamedBuffer buffer{nullptr, &processor, size, "", {}};
    if (file.empty())
        buffer.memory.reset(Check(processor.AllocateUserBuffer(size)));
    else
        LoadBuffer(instance, buffer, file);
    return instance.buffers[name] = std::move(buffer);
}

void BindBuffer(Instance& instance, NamedBuffer& buffer, const NamedKernel& kernel, unsigned index)
{
    Check(kernel.kernel->SetStaticUserArgument(index, buffer.memory.get()));
    for (auto& [name, other] : instance.buffers)
        std::erase(other.bindings, std::pair(kernel.name, index));
    buffer.bindings.emplace_back(kernel.name, index);
    buffer.ofHost = false;
}

void LoadBuffer(Instance& instance, NamedBuffer& buffer, const std::string& path)
{
    std::unique_ptr<UserBuffer, CallDelete> memory(
        Check(buffer.processor->LoadUserBuffer(path.c_str(), buffer.leastSize)));
    for (const auto& [kernel, index] : KernelsWith(instance, buffer))
        Check(kernel.kernel->SetStaticUserArgument(index, memory.get()));
    buffer.memory = std::move(memory);
    buffer.file = path;
}

void DeleteBuffer(Instance& instance, const std::string& name)
{
    const auto kernels = KernelsWith(instance, instance.buffers.at(name));
    for (const auto& [kernel, index] : kernels)
        if (kernel.adapter != nullptr && instance.IsRunning())
            throw Failure("The running kernel '{}' has it as argument {}. Bind another buffer there, or Stop first.",
                          kernel.name, index);
    for (const auto& [kernel, index] : kernels)
        Check(kernel.kernel->SetStaticUserArgument(index, nullptr));
    instance.buffers.erase(name);
}

}
