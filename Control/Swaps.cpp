#include "Control/Swaps.h"

#include "Control/Files.h"
#include "Control/Report.h"
#include "Control/Text.h"
#include "Control/Words.h"

#include <algorithm>

namespace OpenNet::Console
{

namespace
{

void TakeBack(const Undo& undo)
{
    for (const auto& [adapter, revision] : undo.revisions)
        Check(adapter->Restore(*revision));
    for (const auto& [revision, text] : undo.texts)
        if (Kernel* kernel = revision->GetKernel(); kernel != nullptr && text.GetCodeSize() != 0)
        {
            kernel->ResetCode();
            Check(kernel->AppendCode(text));
        }
}

/// Runs `swap`, which notes what it has changed and says whether that is anything new.
bool Transact(std::vector<Undo>& history, const std::function<bool(Undo&)>& swap)
{
    Undo undo;
    try
    {
        if (!swap(undo))
            return false;
    }
    catch (...)
    {
        TakeBack(undo);
        throw;
    }
    if (history.size() == MostRollbacks)
        history.erase(history.begin());
    history.push_back(std::move(undo));
    return true;
}

bool IsSameCode(const Revision& one, const Revision& other)
{
    return std::string_view(one.GetHash()) == other.GetHash() && FilesOf(one) == FilesOf(other);
}

void AttachFirstKernel(Instance& instance, const SourceCode& code, const std::string& path, Processor& processor)
{
    const std::vector<Adapter*> adapters = instance.Receivers();
    Kernel& kernel = instance.AddKernel(std::make_unique<Kernel>(), path);
    try
    {
        Check(kernel.AppendCode(code));
        for (Adapter* adapter : adapters)
            SetFilter(instance, *adapter, kernel, processor);
    }
    catch (...)
    {
        instance.DeleteKernel({path, &kernel, nullptr});
        throw;
    }
}

Words LabelsOf(Adapter& adapter)
{
    Words labels;
    for (const Reading& counter : ReadCounters(adapter))
        if (counter.name.starts_with(ClassPrefix))
            labels.push_back(counter.name.substr(ClassPrefix.size()));
    return labels;
}

bool HasLabels(const Model& model)
{
    for (unsigned index = 0; index < model.GetOutputSize(); ++index)
        if (model.GetLabel(index) != std::to_string(index))
            return true;
    return false;
}

}

bool SwapKernel(Instance& instance, const std::string& path, Processor& processor)
{
    const std::scoped_lock lock(instance.building);
    SourceCode code;
    Check(code.SetCode(path.c_str()));
    const std::vector<Adapter*> adapters = instance.Receivers();
    if (FilterOf(*adapters.front())->GetKernel() == nullptr)
    {
        AttachFirstKernel(instance, code, path, processor);
        return true;
    }

    return Transact(instance.kernelHistory, [&](Undo& undo) {
        // One build for all of a kernel's adapters, in case an include is saved meanwhile.
        std::map<Kernel*, SharedRevision> built;
        bool changed = false;
        for (Adapter* adapter : adapters)
        {
            const SharedRevision before = FilterOf(*adapter);
            Kernel* kernel = before->GetKernel();
            if (built.contains(kernel))
                Check(adapter->Restore(*built[kernel]));
            else
            {
                auto& [revision, text] = undo.texts.emplace_back();
                revision = before;
                text.AppendCode(*kernel);
                kernel->ResetCode();
                Check(kernel->AppendCode(code));
                instance.tryKernel(*kernel, path, *adapter, *adapter->GetProcessor());
                Check(adapter->ReplaceInputFilter(kernel));
                built[kernel] = FilterOf(*adapter);
            }
            undo.revisions.emplace_back(adapter, before);
            changed |= !IsSameCode(*before, *built[kernel]);
        }
        return changed;
    });
}

void SetFilter(Instance& instance, Adapter& adapter, Kernel& kernel, Processor& processor)
{
    const std::scoped_lock lock(instance.building);
    if (const SharedRevision before = FilterOf(adapter); before->GetName() != nullptr)
    {
        Transact(instance.kernelHistory, [&](Undo& undo) {
            instance.tryKernel(kernel, kernel.GetName(), adapter, *adapter.GetProcessor());
            Check(adapter.ReplaceInputFilter(&kernel));
            undo.revisions.emplace_back(&adapter, before);
            return true;
        });
        return;
    }
    if (instance.IsRunning())
        throw Failure("{} only sends in this run. Stop, set its filter, and Start again.", adapter.GetName());
    instance.tryKernel(kernel, kernel.GetName(), adapter, processor);
    if (adapter.GetProcessor() != nullptr)
        Check(adapter.ResetProcessor());
    Check(adapter.SetProcessor(&processor));
    Check(adapter.SetInputFilter(&kernel));
}

bool SwapModel(Instance& instance, const std::vector<Adapter*>& adapters, const std::string& path)
{
    const std::scoped_lock lock(instance.building);
    Model model;
    Check(model.Load(path.c_str()));
    if (instance.labels && IsSameFile(instance.labels->second, path))
        Check(model.LoadLabels(instance.labels->first.c_str()));
    const bool labelled = HasLabels(model);

    instance.tryModel(path, *adapters.front());
    return Transact(instance.modelHistory, [&](Undo& undo) {
        bool changed = false;
        for (Adapter* adapter : adapters)
        {
            const SharedRevision before = ModelOf(*adapter);
            const Words labels = LabelsOf(*adapter);
            if (Model::Config config{}; before->GetModelConfig(&config) == STATUS_OK)
                Check(model.SetConfig(config));
            if (!labelled && labels.size() == model.GetOutputSize())
                Check(model.SetLabels(Joined(labels, ",").c_str()));
            Check(adapter->SetModel(&model));
            undo.revisions.emplace_back(adapter, before);
            changed |= !IsSameCode(*before, *ModelOf(*adapter)) || labels != LabelsOf(*adapter);
        }
        return changed;
    });
}

Adapter& RollBack(Instance& instance, std::vector<Undo>& history)
{
    const std::scoped_lock lock(instance.building);
    const bool kernels = &history == &instance.kernelHistory;
    std::erase_if(history, [&](const Undo& undo) {
        return kernels && std::ranges::any_of(undo.revisions, [](const auto& one) { return !one.second->GetKernel(); });
    });
    if (history.empty())
        throw Failure("There is no earlier {} to go back to.", kernels ? "kernel" : "model");

    Undo redo;
    for (const auto& [adapter, earlier] : history.back().revisions)
        redo.revisions.emplace_back(adapter, kernels ? FilterOf(*adapter) : ModelOf(*adapter));
    try
    {
        TakeBack(history.back());
    }
    catch (...)
    {
        TakeBack(redo);
        throw;
    }
    history.pop_back();
    return *redo.revisions.front().first;
}

}
