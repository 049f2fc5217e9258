#pragma once

#include <functional>
#include <optional>
#include <string>

namespace OpenNet::Internal
{

// Built programs on disk, in OPENNET_CACHE_DIR or else the user's cache folder. Processes may share the folder.
// It only saves time: whatever goes wrong, a program is built from source.

struct CachedProgram
{
    std::string binary;
    std::string log;
};

/// `key` is all that the build depends on. It is stored and compared whole.
std::optional<CachedProgram> LoadProgram(const std::string& key);
/// Asking PoCL for a binary makes it compile, so `make` is called only if the result can be stored.
void StoreProgram(const std::string& key, const std::function<CachedProgram()>& make);

/// Notes that a program has been built, and returns whether it had been before.
bool NoteProgram(const std::string& key);

}
