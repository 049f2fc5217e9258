#pragma once

#include "Control/Common/Instance.h"
#include "Tools/OpenNet_Tool/Run/FileWatcher.h"

#include <functional>
#include <thread>

namespace OpenNet::Tool
{

/// Loads the running models, lists, buffers and kernels again from their files, and prints the outcome. A failure
/// changes nothing.
class Reloader
{
public:
    /// With `watches`, it loads what is saved from now on.
    Reloader(Console::Instance& instance, bool watches);

    /// Works on a thread of its own, so that a build never keeps the main thread from a signal.
    void Start();
    /// Begins no more reloads. One that is under way holds the instance's `building` lock until it has ended.
    void RequestStop() { mThread.request_stop(); }
    /// Has every file loaded again, as SIGHUP asks.
    void AskForAll() { mAllAsked = true; }

private:
    struct Target
    {
        std::string title;
        /// The one to load comes first.
        std::vector<std::string> files;
        /// Returns what to say.
        std::function<std::string()> load;
    };

    /// Loads those files into those adapters, and returns whether anything has changed.
    using Swap = std::function<bool(const std::vector<Adapter*>&, const std::vector<std::string>&)>;

    void Look();
    std::vector<Target> Targets();
    /// Adds a target for each distinct set of files from which adapters have one kind of stage.
    void AddStages(std::vector<Target>& targets, const char* title, Console::SharedRevision (*stageOf)(const Adapter&),
                   const Swap& swap);
    void AddBuffers(std::vector<Target>& targets);
    void AddKernels(std::vector<Target>& targets);
    void Reload(const Target& target);

    Console::Instance& mInstance;
    std::optional<FileWatcher> mWatcher;
    std::chrono::steady_clock::time_point mNextLook;
    std::atomic<bool> mAllAsked = false;
    /// By kernel: the files of a version that failed to load, whose includes may not be those of the running one.
    std::map<std::string, std::vector<std::string>> mRefused;
    std::jthread mThread;
};

}
