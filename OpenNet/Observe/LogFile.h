#pragma once

#include "OpenNet/Core/AsyncWriter.h"
#include "OpenNet/Observe/LogLines.h"

#include <sys/types.h>

#include <atomic>

namespace OpenNet::Internal
{

/// The file of a log, whose name chooses between JSON and CSV. After Open it is safe from any thread.
class LogFile
{
public:
    /// `header` is the first line of a CSV file.
    void Open(const char* fileName, std::span<const std::byte> header);
    /// Goes on in a file of the same name, if the name no longer leads to this one.
    void Reopen();
    /// Returns once the file is whole.
    void Close();

    [[nodiscard]] LogLines::Format Format() const { return mFormat; }

    /// Returns the writer, after giving a CSV file its first line.
    AsyncWriter& Begun();
    /// Adds the lines that `make` returns, waiting for room if it may. Otherwise it throws if the backlog is full or
    /// the file has failed, and warns the first time. `name` is for that warning.
    void Add(const std::function<std::span<const std::byte>()>& make, bool mayWait, const char* name);

private:
    /// A file's device and inode.
    using Identity = std::pair<dev_t, ino_t>;

    [[nodiscard]] Identity IdentityAtPath() const;

    std::string mPath;
    Identity mIdentity;
    LogLines::Format mFormat = LogLines::Format::Json;
    std::optional<AsyncWriter> mWriter;
    std::mutex mMutex;
    std::vector<std::byte> mHeader;
    bool mHasBegun = false;
    std::atomic<bool> mHasWarned = false;
};

}
