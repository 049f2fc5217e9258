#include "Tools/OpenNet_Tool/Reloader.h"

#include "Control/Buffers.h"
#include "Control/Report.h"
#include "Control/Swaps.h"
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
                MentionOnce(fmt::format("Nothing was reloaded. {}", MessageOf(error)));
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
        Mention("No kernel, model or buffer comes from a file, so there is nothing to reload.");
    mNextLook = std::chrono::steady_clock::now() + std::chrono::milliseconds(150);
}

std::vector<Reloader::Target> Reloader::Targets()
{
    std::vector<Target> targets;
    const std::vector<Adapter*> adapters = mInstance.Receivers();
    Adapter* first = adapters.front();
    // A console may have given adapters different files, and then a reload would not know what to put where.
    const auto commonFiles = [&](SharedRevision (*of)(const Adapter&)) {
        const std::vector<std::string> files = FilesOf(*of(*first));
        const bool common = std::ranges::all_of(adapters, [&](auto* one) { return FilesOf(*of(*one)) == files; });
        return common ? files : std::vector<std::string>();
    };

    if (std::vector<std::string> files = commonFiles(ModelOf); !files.empty())
    {
        if (mInstance.labels)
            files.push_back(mInstance.labels->first);
        targets.push_back({"model", files, [=, this] {
                               const bool changed = SwapModel(mInstance, adapters, files.front());
                               return SwapText("model", changed, *ModelOf(*first));
                           }});
    }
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
    if (std::vector<std::string> files = commonFiles(FilterOf); !files.empty())
    {
        if (!mRefused.empty() && mRefused.front() == files.front())
            files = mRefused;
        targets.push_back({"kernel", files, [=, this] {
                               mRefused = WithIncludes(files.front());
                               const bool changed = SwapKernel(mInstance, files.front(), *first->GetProcessor());
                               mRefused.clear();
                               return SwapText("kernel", changed, *FilterOf(*first));
                           }});
    }
    return targets;
}

void Reloader::Reload(const Target& target)
try
{
    if (std::error_code missing; std::filesystem::is_other(target.files.front(), missing))
        throw Failure("{} is a pipe or a device, which cannot be read again.", target.files.front());
    for (const std::string& file : target.files)
        if (mWatcher && mWatcher->IsBeingWritten(file))
            throw Failure("{} is still being written. It is loaded when it has been closed.", file);
    Mention(target.load());
}
catch (const std::exception& error)
{
    Mention(fmt::format("The old {} keeps running, since the reload failed. {}", target.title, MessageOf(error)));
}

}
