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
constexpr const char* KernelTitle = "kernel";
}

Reloader::Reloader(Instance& instance, bool watches) : mInstance(instance)
{
    if (watches)
        mWatcher.emplace();
    Look();
}

void Reloader::Look()
{
    if (!mWatcher || std::chrono::steady_clock::now() < mNextLook)
        return;
    const bool anySaved = mWatcher->Look();
    for (const Target& target : Targets())
    {
        const FileWatcher::State state = mWatcher->StateOf(target.title, target.files);
        const bool saved = state == FileWatcher::State::Saved;
        // What a broken kernel lacks may be in an include that the running one does not have.
        if (saved || (anySaved && target.title == KernelTitle && mFailures.contains(KernelTitle) &&
                      state == FileWatcher::State::Unchanged))
            Reload(target, saved);
    }
    mNextLook = std::chrono::steady_clock::now() + std::chrono::milliseconds(150);
}

void Reloader::ReloadAll()
{
    const std::vector<Target> targets = Targets();
    for (const Target& target : targets)
        Reload(target, true);
    if (targets.empty())
        Mention("No kernel, model or buffer comes from a file, so there is nothing to reload.");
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
    if (const std::vector<std::string> files = commonFiles(FilterOf); !files.empty())
        targets.push_back({KernelTitle, files, [=, this] {
                               const bool changed = SwapKernel(mInstance, files.front(), *first->GetProcessor());
                               return SwapText(KernelTitle, changed, *FilterOf(*first));
                           }});
    return targets;
}

void Reloader::Reload(const Target& target, bool aloud)
try
{
    if (std::error_code missing; std::filesystem::is_other(target.files.front(), missing))
        throw Failure("{} is a pipe or a device, which cannot be read again.", target.files.front());
    Mention(target.load());
    mFailures.erase(target.title);
}
catch (const std::exception& error)
{
    const std::string message = error.what();
    if (std::exchange(mFailures[target.title], message) != message || aloud)
        Mention(fmt::format("The old {} keeps running, since the reload failed. {}", target.title, message));
}

}
