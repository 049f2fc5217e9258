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
    void ReloadAll();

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
    /// Unless `aloud`, a failure that has been told of is not told again.
    void Reload(const Target& target, bool aloud);

    Console::Instance& mInstance;
    std::optional<FileWatcher> mWatcher;
    std::chrono::steady_clock::time_point mNextLook;
    /// By title.
    std::map<std::string, std::string> mFailures;
};

}
