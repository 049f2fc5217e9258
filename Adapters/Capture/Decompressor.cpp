#include "Adapters/Capture/Decompressor.h"

#include "OpenNet/Core/Error.h"

#include <archive.h>

#include <utility>

namespace OpenNet::Internal
{

// A zstd stream may start with a skippable frame, as those of pzstd do (RFC 8878, 3.1).
bool Decompressor::Recognises(std::uint32_t magic)
{
    return magic == 0xfd2fb528 || (magic & ~15U) == 0x184d2a50 || magic == 0x587a37fd;
}

Decompressor::Decompressor(std::string name, std::vector<std::byte> buffer, std::size_t filled, Read read)
    : mName(std::move(name)), mPacked(std::move(buffer)), mFilled(filled), mRead(std::move(read)),
      mStream(nullptr, archive_read_free)
{
}

std::span<const std::byte> Decompressor::Next()
{
    if (mStream == nullptr)
        Open();
    const void* data = nullptr;
    std::size_t size = 0;
    la_int64_t offset = 0;
    Check(archive_read_data_block(mStream.get(), &data, &size, &offset));
    return {static_cast<const std::byte*>(data), size};
}

void Decompressor::Open()
{
    const auto read = [](archive*, void* context, const void** data) -> la_ssize_t {
        auto& self = *static_cast<Decompressor*>(context);
        *data = self.mPacked.data();
        try
        {
            return static_cast<la_ssize_t>(self.mFilled != 0 ? std::exchange(self.mFilled, 0)
                                                             : self.mRead(self.mPacked));
        }
        catch (...)
        {
            self.mReadFailure = std::current_exception();
            return -1;
        }
    };
    mStream.reset(archive_read_new());
    if (mStream == nullptr)
        throw std::bad_alloc();
    Check(archive_read_support_filter_zstd(mStream.get()));
    Check(archive_read_support_filter_xz(mStream.get()));
    Check(archive_read_support_format_raw(mStream.get()));
    Check(archive_read_support_format_empty(mStream.get()));
    Check(archive_read_open(mStream.get(), this, nullptr, read, nullptr));
    archive_entry* entry = nullptr;
    const int code = archive_read_next_header(mStream.get(), &entry);
    Check(code);
    if (code == ARCHIVE_EOF)
        throw Error(STATUS_EMPTY_INPUT_FILE, "{} is empty once it is unpacked. Record it again.", mName);
}

void Decompressor::Check(int code) const
{
    if (mReadFailure)
        std::rethrow_exception(mReadFailure);
    if (const char* reason = archive_error_string(mStream.get()); code != ARCHIVE_OK && code != ARCHIVE_EOF)
        throw Error(
            STATUS_INVALID_CAPTURE,
            "{} is damaged or cut short: unpacking it failed{}. Copy it again, or wait until it has been written.",
            mName, reason != nullptr ? fmt::format(" with '{}'", reason) : "");
}

}
