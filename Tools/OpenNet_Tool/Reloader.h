#pragma once

#include "Control/Instance.h"
#include "Tools/OpenNet_Tool/FileWatcher.h"

#include <functional>

namespace OpenNet::Tool
{

/// Loads the running model, buffers and kernel again from their files, and says what came of it. A failure changes
/// nothing.
class Reloader
{
public:
    /// With `watches`, Look finds what has been saved.
    Reloader(Console::Instance& instance, bool watches);

    void Look();
    /// At the next Look.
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

    std::vector<Target> Targets();
    void Reload(const Target& target);

    Console::Instance& mInstance;
    std::optional<FileWatcher> mWatcher;
    std::chrono::steady_clock::time_point mNextLook;
    bool mAllAsked = false;
    /// The files of a kernel that failed to load, whose includes may not be those of the running one.
    std::vector<std::string> mRefused;
};

}
