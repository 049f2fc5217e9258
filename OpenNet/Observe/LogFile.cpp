#include "OpenNet/Observe/LogFile.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/Warning.h"

#include <sys/stat.h>

#include <filesystem>

namespace OpenNet::Internal
{

void LogFile::Open(const char* fileName, std::span<const std::byte> header)
{
    const bool isCsv = ChooseFormat(NotNull(fileName), {"jsonl", "json", "ndjson", "csv"}) == "csv";
    mFormat = isCsv ? LogLines::Format::Csv : LogLines::Format::Json;
    mHeader.assign(header.begin(), isCsv ? header.end() : header.begin());
    mWriter.emplace(fileName);
    mHasBegun = false;
    mPath = IsStandardOutput(fileName) ? "" : std::filesystem::absolute(fileName);
    mIdentity = IdentityAtPath();
}

LogFile::Identity LogFile::IdentityAtPath() const
{
    struct stat status = {};
    return stat(mPath.c_str(), &status) == 0 ? Identity(status.st_dev, status.st_ino) : Identity();
}

AsyncWriter& LogFile::Begun()
{
    if (!mWriter)
        throw Error(STATUS_CANNOT_OPEN_OUTPUT_FILE, "The log has no file. Call Open first.");
    const std::scoped_lock lock(mMutex);
    if (!std::exchange(mHasBegun, true))
        mWriter->Write(mHeader);
    return *mWriter;
}

void LogFile::Reopen()
{
    AsyncWriter& writer = Begun();
    const std::scoped_lock lock(mMutex);
    if (IdentityAtPath() == mIdentity)
        return;
    auto file = std::make_unique<OutputFile>(mPath, OutputFile::Mode::Append);
    mIdentity = IdentityAtPath();
    std::error_code unknown;
    const bool isEmpty = std::filesystem::file_size(mPath, unknown) == 0 || unknown;
    AsyncWriter::Appender appender(writer);
    appender.ContinueIn(std::move(file));
    if (isEmpty)
        appender.Bytes().insert(appender.Bytes().end(), mHeader.begin(), mHeader.end());
}

void LogFile::Close()
{
    Begun().Flush();
}

void LogFile::Add(const std::function<std::span<const std::byte>()>& make, bool mayWait, const char* name)
try
{
    if (mayWait)
        return Begun().Write(make());
    if (AsyncWriter::Appender(Begun()).HasReached(AsyncWriter::LargeBacklog))
        throw Error(STATUS_CANNOT_SEND, "Its file does not keep up.");
    const std::span<const std::byte> bytes = make();
    AsyncWriter::Appender appender(Begun());
    appender.Bytes().insert(appender.Bytes().end(), bytes.begin(), bytes.end());
}
catch (const Error& error)
{
    if (!mayWait && !mHasWarned.exchange(true))
        Warn("The {} is losing records, and the packets flow on. {}", name, error.what());
    throw;
}

}
