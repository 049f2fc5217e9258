#pragma once

#include "OpenNet/Core/AsyncWriter.h"
#include "OpenNet/Core/Error.h"
#include "OpenNet/Observe/LogLines.h"

#include <utility>

namespace OpenNet::Internal
{

/// The file of a log, whose name chooses between JSON and CSV. After Open it is safe from any thread.
class LogFile
{
public:
    /// `header` is the first line of a CSV file.
    void Open(const char* fileName, std::span<const std::byte> header)
    {
        const bool isCsv = ChooseFormat(NotNull(fileName), {"jsonl", "json", "ndjson", "csv"}) == "csv";
        mFormat = isCsv ? LogLines::Format::Csv : LogLines::Format::Json;
        mHeader.assign(header.begin(), isCsv ? header.end() : header.begin());
        mWriter.emplace(fileName);
    }

    [[nodiscard]] LogLines::Format Format() const { return mFormat; }

    /// Returns the writer, after giving a CSV file its first line.
    AsyncWriter& Begun()
    {
        if (!mWriter)
            throw Error(STATUS_CANNOT_OPEN_OUTPUT_FILE, "The log has no file. Call Open first.");
        const std::scoped_lock lock(mMutex);
        if (!mHeader.empty())
            mWriter->Write(std::exchange(mHeader, {}));
        return *mWriter;
    }

private:
    LogLines::Format mFormat = LogLines::Format::Json;
    std::optional<AsyncWriter> mWriter;
    std::mutex mMutex;
    std::vector<std::byte> mHeader;
};

}
