#include "Tools/OpenNet_Tool/Run/Reloader.h"

#include "Control/Console/Buffers.h"
#include "Control/Console/Swaps.h"
#include "Control/Reports/Report.h"
#include "Tools/OpenNet_Tool/Terminal.h"

#include <algorithm>
#include <filesystem>

namespace OpenNet::Tool
{

using namespace Console;

namespace
{

/// The library names the files of a kernel only once it has built. These may be broken or missing.
std::vector<std::string> WithIncludes(const std::string& path)
{
    constexpr std::size_t MostFiles = 256;
    Kernel kernel;
    // After a failure, the file at fault is among those found so far.
    if (const char* code = nullptr; kernel.SetCode(path.c_str()) == STATUS_OK)
        kernel.ExpandCode(&code);
    std::vector<std::string> files = {path};
    while (const char* include = kernel.GetIncludePath(files.size() - 1))
        files.emplace_back(include);
    files.resize(std::min(files.size(), MostFiles));
    return files;
}

}

Reloader::Reloader(Instance& instance, bool watches) : mInstance(instance)
{
    if (watches)
        mWatcher.emplace();
    Look();
}

void Reloader::Start()
{
    mThread = std::jthread([this](const std::stop_token& stop) {
        for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(10)))
            try
            {
                Look();
            }
            catch (const std::exception& error)
            {
                PrintNoticeOnce(fmt::format("Nothing was reloaded. {}", MessageOf(error)));
            }
    });
}

void Reloader::Look()
{
    if (!mAllAsked && (!mWatcher || std::chrono::steady_clock::now() < mNextLook))
        return;
    // A console's change may alter which files run, so they are looked at when it has ended.
    const std::unique_lock lock(mInstance.building, std::try_to_lock);
    if (!lock)
        return;
    if (mWatcher)
        mWatcher->Look();
    const bool all = mAllAsked.exchange(false);
    const std::vector<Target> targets = Targets();
    for (const Target& target : targets)
        if ((mWatcher && mWatcher->HasBeenSaved(target.title, target.files)) || all)
            Reload(target);
    if (all && targets.empty())
        PrintNotice("No kernel, model, list or buffer comes from a file, so there is nothing to reload.");
    mNextLook = std::chrono::steady_clock::now() + std::chrono::milliseconds(150);
}

std::vector<Reloader::Target> Reloader::Targets()
{
    std::vector<Target> targets;
    AddStages(targets, "model", ModelOf, [this](const auto& adapters, const auto& files) {
        return SwapModel(mInstance, adapters, files.front());
    });
    AddStages(targets, "name list", NameListOf,
              [this](const auto& adapters, const auto& files) { return SwapNames(mInstance, adapters, files); });
    AddStages(targets, "pattern set", PatternsOf, [this](const auto& adapters, const auto& files) {
        return SwapPatterns(mInstance, adapters, files.front());
    });
    AddBuffers(targets);
    AddKernels(targets);
    return targets;
}

void Reloader::AddStages(std::vector<Target>& targets, const char* title, SharedRevision (*stageOf)(const Adapter&),
                         const Swap& swap)
{
    std::map<std::vector<std::string>, std::vector<Adapter*>> adaptersByFiles;
    for (Adapter* adapter : mInstance.Receivers())
        if (std::vector<std::string> files = FilesOf(*stageOf(*adapter)); !files.empty())
        {
            if (stageOf == ModelOf && mInstance.labelFiles.contains(adapter))
                files.push_back(mInstance.labelFiles.at(adapter).path);
            adaptersByFiles[files].push_back(adapter);
        }
    for (const auto& [files, adapters] : adaptersByFiles)
        targets.push_back(
            {adaptersByFiles.size() == 1 ? title : fmt::format("{} of {}", title, adapters.front()->GetName()), files,
             [title, stageOf, swap, adapters = adapters, files = files] {
                 const bool changed = swap(adapters, files);
                 return SwapText(title, changed, *stageOf(*adapters.front()));
             }});
}

void Reloader::AddBuffers(std::vector<Target>& targets)
{
    const std::scoped_lock lock(mInstance.data);
    for (const auto& entry : mInstance.buffers)
        if (const std::string& file = entry.second.file; !file.empty())
            targets.push_back({"buffer " + entry.first, {file}, [this, name = entry.first, file] {
                                   const std::scoped_lock held(mInstance.data);
                                   LoadBuffer(mInstance, mInstance.buffers.at(name), file);
                                   return fmt::format("The buffer {} is now {}.", name, file);
                               }});
}

void Reloader::AddKernels(std::vector<Target>& targets)
{
    std::vector<NamedKernel> kernels = mInstance.Kernels();
    std::erase_if(kernels, [](const NamedKernel& named) { return named.adapter == nullptr; });
    for (const NamedKernel& named : kernels)
    {
        std::vector<std::string> files = FilesOf(*named.Running());
        if (files.empty())
            continue;
        if (const auto& refused = mRefused[named.name]; !refused.empty() && refused.front() == files.front())
            files = refused;
        targets.push_back(
            {kernels.size() == 1 ? "kernel" : "kernel " + named.name, files, [this, named, file = files.front()] {
                 mRefused[named.name] = WithIncludes(file);
                 const bool changed = SwapKernel(mInstance, file, *named.adapter->GetProcessor(), named.kernel);
                 mRefused.erase(named.name);
                 return SwapText("kernel", changed, *named.Running());
             }});
    }
}

void Reloader::Reload(const Target& target)
try
{
    for (const std::string& file : target.files)
        if (std::error_code missing; std::filesystem::is_other(file, missing))
            throw Failure("{} is a pipe or a device, which cannot be read again.", file);
    for (const std::string& file : target.files)
        if (mWatcher && mWatcher->IsBeingWritten(file))
            throw Failure("{} is still being written. It is loaded when it has been closed.", file);
    PrintNotice(target.load());
}
catch (const std::exception& error)
{
    PrintNotice(fmt::format("The old {} keeps running, since the reload failed. {}", target.title, MessageOf(error)));
}

}
