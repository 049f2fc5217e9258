#pragma once

#include "Adapters/Capture/Decompressor.h"
#include "OpenNet/Core/File.h"

#include <atomic>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <future>
#include <memory>
#include <vector>

struct z_stream_s;

namespace OpenNet::Internal
{

/// The bytes of a file or pipe, unpacked if they are gzip, zstd or xz. `-` is standard input.
class ByteSource
{
public:
    /// Small enough to stay in the cache between the read and the copy into the arena.
    static constexpr std::size_t UsualBufferSize = 256 << 10;

    /// The buffer grows to what Need asks for.
    ByteSource(const std::string& path, std::size_t bufferSize);
    ~ByteSource();

    /// For a regular file: closes it, and from now on opens it only for each read, so that any number can be in use.
    void ReleaseDescriptor();

    /// For messages.
    [[nodiscard]] const std::string& Name() const { return mName; }

    /// Whether that many bytes are at Data. Only this call moves or overwrites what was there.
    bool Need(std::size_t size) { return Available() >= size || Fill(size); }
    [[nodiscard]] const std::byte* Data() const { return mBuffer.data() + mStart; }
    [[nodiscard]] std::size_t Available() const { return mEnd - mStart; }
    void Skip(std::size_t size) { mStart += size; }
    /// Of Data, in the unpacked bytes.
    [[nodiscard]] std::uint64_t Position() const { return mDiscarded + mStart; }

    /// Nothing more will become available.
    [[nodiscard]] bool HasEnded() const { return mEnded; }
    /// It ended inside a gzip stream.
    [[nodiscard]] bool IsCut() const { return mEnded && mInMember; }
    /// Whether a read would return within that time.
    [[nodiscard]] bool Poll(int timeout_ms) const;

    /// The integer at that distance from Data.
    template <typename T>
    [[nodiscard]] T Get(std::size_t at, bool swapped) const
    {
        // Stale bytes of the buffer would pass AddressSanitizer.
        assert(at + sizeof(T) <= Available());
        T value;
        std::memcpy(&value, Data() + at, sizeof(T));
        return swapped ? static_cast<T>(__builtin_bswap64(value) >> (64 - 8 * sizeof(T))) : value;
    }

    /// Whether Need waits for a pipe that has run dry.
    bool waits = true;

private:
    bool Fill(std::size_t size);
    /// These three add to the buffer, and are false if they would have to wait.
    bool Read();
    bool Inflate();
    bool Decompress();
    void StartInflating();
    void StartDecompressing();
    std::size_t ReadFile(std::span<std::byte> into);
    [[nodiscard]] bool PollFile(int timeout_ms) const;

    std::string mName;
    Descriptor mFile;
    bool mIsRegular;
    /// Where the next read starts, once the descriptor has been released.
    off_t mOffset = 0;
    std::vector<std::byte> mBuffer;
    std::size_t mStart = 0;
    std::size_t mEnd = 0;
    std::uint64_t mDiscarded = 0;
    bool mEnded = false;

    /// gzip is left to zlib, because libarchive does not verify its checksums and would pass a damaged file on.
    std::unique_ptr<z_stream_s> mInflater;
    std::vector<std::byte> mPacked;
    bool mInMember = false;

    std::unique_ptr<Decompressor> mDecompressor;
    std::atomic<bool> mClosing = false;
    std::span<const std::byte> mBlock;
    /// libarchive waits for its input, so on a pipe it works on another thread.
    std::future<std::span<const std::byte>> mNextBlock;
};

}
