#include "Control/Console/Swaps.h"

#include "Control/Common/Files.h"
#include "Control/Common/Text.h"
#include "Control/Common/Words.h"
#include "Control/Reports/Report.h"

#include <OpenNet/NameList.h>
#include <OpenNet/PatternSet.h>

#include <algorithm>

namespace OpenNet::Console
{

namespace
{

/// Makes the changes of `change` in one transaction. If anything throws, no adapter has changed.
void Transact(System& system, const std::function<void()>& change)
{
    Check(system.Transaction_Begin());
    try
    {
        change();
    }
    catch (...)
    {
        system.Transaction_Abort();
        throw;
    }
    Check(system.Transaction_Commit());
}

void Remember(std::vector<EarlierVersion>& history, EarlierVersion&& earlier, std::size_t most = MostRollbacks)
{
    if (history.size() == most)
        history.erase(history.begin());
    history.push_back(std::move(earlier));
}

/// A Kernel's text is no part of a transaction, since adapters run its builds.
void RestoreTexts(const EarlierVersion& earlier)
{
    for (const auto& [revision, text] : earlier.texts)
        if (Kernel* kernel = revision->GetKernel(); kernel != nullptr && text.GetCodeSize() != 0)
        {
            kernel->ResetCode();
            Check(kernel->AppendCode(text));
        }
}

SharedRevision RollBack(System& system, std::vector<EarlierVersion>& history,
                        std::vector<EarlierVersion>::iterator version)
{
    Transact(system, [&] {
        for (const auto& [adapter, place, revision] : version->stages)
            Check(adapter->RestoreAt(place, *revision));
    });
    RestoreTexts(*version);
    SharedRevision restored = version->stages.front().revision;
    history.erase(version);
    return restored;
}

bool IsSameCode(const Revision& one, const Revision& other)
{
    return std::string_view(one.GetHash()) == other.GetHash() && FilesOf(one) == FilesOf(other);
}

/// `set` gives an adapter the new list, of which `listOf` then tells.
bool SwapList(System& system, const std::vector<Adapter*>& adapters, std::vector<EarlierVersion>& history,
              SharedRevision (*listOf)(const Adapter&), const std::function<Status(Adapter&)>& set)
{
    EarlierVersion earlier;
    bool changed = false;
    Transact(system, [&] {
        for (Adapter* adapter : adapters)
        {
            earlier.stages.push_back({adapter, 0, listOf(*adapter)});
            Check(set(*adapter));
            changed |= !IsSameCode(*earlier.stages.back().revision, *listOf(*adapter));
        }
    });
    if (changed)
        Remember(history, std::move(earlier), MostListRollbacks);
    return changed;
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

Words LabelsOf(const Model& model)
{
    Words labels;
    while (const char* label = model.GetLabel(labels.size()))
        labels.emplace_back(label);
    return labels;
}

bool AreOnlyNumbers(const Words& labels)
{
    for (std::size_t index = 0; index < labels.size(); ++index)
        if (labels[index] != std::to_string(index))
            return false;
    return true;
}

}

bool SwapKernel(Instance& instance, const std::string& path, Processor& processor, const Kernel* only)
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

    EarlierVersion earlier;
    for (Adapter* adapter : adapters)
        for (unsigned place = 0; place < adapter->GetInputFilterCount(); ++place)
            if (SharedRevision running = FilterOf(*adapter, place);
                only != nullptr ? running->GetKernel() == only : place == 0)
                earlier.stages.push_back({adapter, place, std::move(running)});

    bool changed = false;
    // A kernel is built once for all its adapters, in case an include is saved meanwhile.
    std::map<Kernel*, SharedRevision> built;
    const auto replace = [&](const EarlierVersion::Stage& stage) {
        Kernel* const kernel = stage.revision->GetKernel();
        if (built.contains(kernel))
            return Check(stage.adapter->RestoreAt(stage.place, *built[kernel]));
        auto& [revision, text] = earlier.texts.emplace_back();
        revision = stage.revision;
        text.AppendCode(*kernel);
        kernel->ResetCode();
        Check(kernel->AppendCode(code));
        instance.tryKernel(*kernel, path, *stage.adapter, *stage.adapter->GetProcessor());
        Check(stage.adapter->ReplaceInputFilterAt(stage.place, kernel));
        built[kernel] = FilterOf(*stage.adapter, stage.place);
    };
    try
    {
        Transact(instance.system, [&] { std::ranges::for_each(earlier.stages, replace); });
    }
    catch (...)
    {
        RestoreTexts(earlier);
        throw;
    }
    for (const EarlierVersion::Stage& stage : earlier.stages)
        changed |= !IsSameCode(*stage.revision, *built[stage.revision->GetKernel()]);
    if (changed)
        Remember(instance.kernelHistory, std::move(earlier));
    return changed;
}

void SetFilter(Instance& instance, Adapter& adapter, Kernel& kernel, Processor& processor)
{
    const std::scoped_lock lock(instance.building);
    if (const SharedRevision before = FilterOf(adapter); before->GetName() != nullptr)
    {
        instance.tryKernel(kernel, kernel.GetName(), adapter, *adapter.GetProcessor());
        Check(adapter.ReplaceInputFilter(&kernel));
        return Remember(instance.kernelHistory, {{{&adapter, 0, before}}, {}});
    }
    if (instance.IsRunning())
        throw Failure("{} only sends in this run. Stop, set its filter, and Start again.", adapter.GetName());
    instance.tryKernel(kernel, kernel.GetName(), adapter, processor);
    if (adapter.GetProcessor() != nullptr)
        Check(adapter.ResetProcessor());
    Check(adapter.SetProcessor(&processor));
    Check(adapter.SetInputFilter(&kernel));
}

void AppendFilter(Instance& instance, Adapter& adapter, Kernel& kernel)
{
    const std::scoped_lock lock(instance.building);
    if (adapter.GetInputFilterCount() == 0)
        throw Failure("{} has no filter yet. Give it its first with Adapter SetInputFilter.", adapter.GetName());
    instance.tryKernel(kernel, kernel.GetName(), adapter, *adapter.GetProcessor());
    Check(adapter.AppendInputFilter(&kernel));
}

bool SwapModel(Instance& instance, const std::vector<Adapter*>& adapters, const std::string& path)
{
    const std::scoped_lock lock(instance.building);
    Model model;
    // This fails only for an adapter without a model, which has nothing to pass on.
    ModelOf(*adapters.front())->ConfigureModel(&model);
    Check(model.Load(path.c_str()));
    const Words ownLabels = LabelsOf(model);
    instance.tryModel(path, model, *adapters.front());

    EarlierVersion earlier;
    bool changed = false;
    Transact(instance.system, [&] {
        for (Adapter* adapter : adapters)
        {
            const SharedRevision before = ModelOf(*adapter);
            const Words oldLabels = LabelsOf(*adapter);
            if (Model::Config config{}; before->GetModelConfig(&config) == STATUS_OK)
                Check(before->ConfigureModel(&model));
            const auto file = instance.labelFiles.find(adapter);
            const bool inherits = AreOnlyNumbers(ownLabels) && (oldLabels.size() == ownLabels.size() ||
                                                                (oldLabels.size() == 2 && ownLabels.size() == 1));
            Check(file != instance.labelFiles.end() && IsSameFile(file->second.model, path)
                      ? model.LoadLabels(file->second.path.c_str())
                      : model.SetLabels(Joined(inherits ? oldLabels : ownLabels, ",").c_str()));
            Check(adapter->SetModel(&model));
            earlier.stages.push_back({adapter, 0, before});
            changed |= !IsSameCode(*before, *ModelOf(*adapter)) || oldLabels != LabelsOf(model);
        }
    });
    if (changed)
        Remember(instance.modelHistory, std::move(earlier));
    return changed;
}

bool SwapNames(Instance& instance, const std::vector<Adapter*>& adapters, const std::vector<std::string>& paths)
{
    const std::scoped_lock lock(instance.building);
    NameList list;
    Check(list.Load(AsPointers(paths).data(), paths.size()));
    return SwapList(instance.system, adapters, instance.nameHistory, NameListOf,
                    [&](Adapter& adapter) { return adapter.SetNameList(&list); });
}

bool SwapPatterns(Instance& instance, const std::vector<Adapter*>& adapters, const std::string& path)
{
    const std::scoped_lock lock(instance.building);
    PatternSet patterns;
    Check(patterns.Load(path.c_str()));
    return SwapList(instance.system, adapters, instance.patternHistory, PatternsOf,
                    [&](Adapter& adapter) { return adapter.SetPatterns(&patterns); });
}

SharedRevision RollBackKernel(Instance& instance, const Kernel* only)
{
    const std::scoped_lock lock(instance.building);
    std::vector<EarlierVersion>& history = instance.kernelHistory;
    std::erase_if(history, [](const EarlierVersion& version) {
        return std::ranges::any_of(version.stages,
                                   [](const auto& stage) { return stage.revision->GetKernel() == nullptr; });
    });
    const auto latest = std::find_if(history.rbegin(), history.rend(), [&](const EarlierVersion& version) {
        return only == nullptr || std::ranges::any_of(version.stages, [&](const auto& stage) {
                   return FilterOf(*stage.adapter, stage.place)->GetKernel() == only;
               });
    });
    if (latest == history.rend())
        throw Failure("There is no earlier kernel to go back to.");
    return RollBack(instance.system, history, latest.base() - 1);
}

SharedRevision RollBackLatest(Instance& instance, std::vector<EarlierVersion>& history, std::string_view what)
{
    const std::scoped_lock lock(instance.building);
    if (history.empty())
        throw Failure("There is no earlier {} to go back to.", what);
    return RollBack(instance.system, history, history.end() - 1);
}

}
