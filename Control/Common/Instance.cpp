#include "Control/Common/Instance.h"

#include "Control/Common/Files.h"

#include <algorithm>

namespace OpenNet::Console
{

SharedRevision FilterOf(const Adapter& adapter, unsigned place)
{
    const auto revision = std::make_shared<Revision>();
    Check(adapter.GetFilterRevisionAt(place, revision.get()));
    return revision;
}

namespace
{
SharedRevision RevisionOf(const Adapter& adapter, Status (Adapter::*get)(Revision*) const)
{
    const auto revision = std::make_shared<Revision>();
    Check((adapter.*get)(revision.get()));
    return revision;
}
}

SharedRevision ModelOf(const Adapter& adapter)
{
    return RevisionOf(adapter, &Adapter::GetModelRevision);
}

SharedRevision NameListOf(const Adapter& adapter)
{
    return RevisionOf(adapter, &Adapter::GetNameListRevision);
}

SharedRevision PatternsOf(const Adapter& adapter)
{
    return RevisionOf(adapter, &Adapter::GetPatternsRevision);
}

std::vector<std::string> FilesOf(const Revision& revision)
{
    std::vector<std::string> files;
    while (const char* file = revision.GetFile(files.size()))
        files.emplace_back(file);
    return files;
}

std::string FileOfAdapter(const std::string& description)
{
    const std::string kind = description.substr(0, description.find(':') + 1);
    return kind == "read:" || kind == "write:" || kind == "replay:" ? description.substr(kind.size()) : "";
}

std::vector<Adapter*> Instance::Adapters() const
{
    std::vector<Adapter*> adapters;
    while (Adapter* adapter = system.Adapter_Get(adapters.size()))
        adapters.push_back(adapter);
    return adapters;
}

std::vector<Adapter*> Instance::Receivers() const
{
    std::vector<Adapter*> able;
    std::vector<Adapter*> filtered;
    for (Adapter* adapter : Adapters())
    {
        if (!adapter->IsConnected() || !Get(*adapter, &Adapter::GetInfo).mFlags.mCanReceive)
            continue;
        able.push_back(adapter);
        if (FilterOf(*adapter)->GetName() != nullptr)
            filtered.push_back(adapter);
    }
    if (able.empty())
        throw Failure("No adapter receives. Open one first, as in Adapter Open read:traffic.pcap.");
    return filtered.empty() ? able : filtered;
}

bool Instance::IsRunning() const
{
    return Get(system, &System::GetState).mFlags.mRunning;
}

std::vector<NamedKernel> Instance::Kernels()
{
    const std::scoped_lock lock(reading);
    std::vector<NamedKernel> kernels;
    const auto add = [&](Kernel* kernel, Adapter* adapter, unsigned place) {
        if (kernel == nullptr || std::ranges::find(kernels, kernel, &NamedKernel::kernel) != kernels.end())
            return;
        const std::string given = *kernel->GetName() != '\0' ? kernel->GetName() : "kernel";
        std::string name = given;
        for (unsigned copy = 2; std::ranges::find(kernels, name, &NamedKernel::name) != kernels.end(); ++copy)
            name = fmt::format("{}-{}", given, copy);
        kernels.push_back({name, kernel, adapter, place});
    };
    for (Adapter* adapter : Adapters())
        for (unsigned place = 0; place < adapter->GetInputFilterCount(); ++place)
            add(FilterOf(*adapter, place)->GetKernel(), adapter, place);
    for (const auto& kernel : mKernels)
        add(kernel.get(), nullptr, 0);
    return kernels;
}

Kernel& Instance::AddKernel(std::unique_ptr<Kernel> kernel, const std::string& name)
{
    const std::scoped_lock lock(reading);
    if (std::ranges::count(Kernels(), name, &NamedKernel::name) != 0)
        throw Failure("There is already a kernel '{}'. Select it, or choose another name.", name);
    Check(kernel->SetName(name.c_str()));
    return *mKernels.emplace_back(std::move(kernel));
}

void Instance::DeleteKernel(const NamedKernel& named)
{
    const std::scoped_lock first(building);
    const std::scoped_lock second(data);
    const std::scoped_lock third(reading);
    if (std::erase_if(mKernels, [&](const auto& kernel) { return kernel.get() == named.kernel; }) == 0)
        throw Failure("The kernel '{}' belongs to the application, which alone can delete it.", named.name);
    for (auto& [name, buffer] : buffers)
        std::erase_if(buffer.bindings, [&](const auto& binding) { return binding.first == named.name; });
}

void Instance::RefuseUsedFile(const std::string& path, const NamedBuffer* saved)
{
    const auto refuse = [&](const std::string& user) {
        throw Failure("{} is in use by {}, and would be lost. Name another file.", path, user);
    };
    if (!DescriptorsOn(path).empty())
        refuse("the instance");
    for (const auto& [adapter, labels] : labelFiles)
        if (IsSameFile(labels.path, path))
            refuse("the instance");
    for (const Adapter* adapter : Adapters())
    {
        const std::string description = adapter->GetName();
        std::vector<std::string> files;
        for (const auto stageOf : {ModelOf, NameListOf, PatternsOf})
            std::ranges::copy(FilesOf(*stageOf(*adapter)), std::back_inserter(files));
        for (unsigned place = 0; place < adapter->GetInputFilterCount(); ++place)
            std::ranges::copy(FilesOf(*FilterOf(*adapter, place)), std::back_inserter(files));
        for (unsigned index = 0; const char* file = adapter->GetInputFile(index); ++index)
            files.emplace_back(file);
        files.push_back(FileOfAdapter(description));
        if (std::ranges::any_of(files, [&](const std::string& file) { return IsSameFile(file, path); }))
            refuse(description);
    }
    const std::scoped_lock lock(data);
    for (const auto& [name, buffer] : buffers)
        if (&buffer != saved && IsSameFile(buffer.file, path))
            refuse("the buffer " + name);
}

}
