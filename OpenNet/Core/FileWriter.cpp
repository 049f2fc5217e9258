#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/OutputFile.h"
#include "OpenNet/Core/Text.h"

#include <OpenNet/FileWriter.h>

#include <optional>

namespace OpenNet
{

using namespace Internal;

struct FileWriter::State
{
    OutputFile& Opened()
    {
        if (!file)
            throw Error(STATUS_CANNOT_OPEN_OUTPUT_FILE, "The writer has no file. Call Open first.");
        return *file;
    }

    std::optional<OutputFile> file;
    std::string format;
};

FileWriter::FileWriter() : mState(std::make_unique<State>()) {}

FileWriter::~FileWriter() = default;

Status FileWriter::Open(const char* fileName, const char* formats)
{
    return Guard([&] {
        mState->format = ChooseFormat(NotNull(fileName), Split(NotNull(formats), ','));
        mState->file.emplace(fileName);
    });
}

const char* FileWriter::GetFormat() const
{
    return mState->format.c_str();
}

Status FileWriter::Write(const void* data, std::size_t size_byte)
{
    return Guard([&] { mState->Opened().Write({static_cast<const std::byte*>(NotNull(data)), size_byte}); });
}

Status FileWriter::Close()
{
    return Guard([&] {
        mState->Opened().Complete();
        mState->file.reset();
    });
}

}
