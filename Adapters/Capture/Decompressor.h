#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

struct archive;

namespace OpenNet::Internal
{

/// Unpacks a zstd or xz stream through libarchive.
class Decompressor
{
public:
    /// Fills the front of a buffer with packed bytes, and returns their number, which is 0 only at the end.
    using Read = std::function<std::size_t(std::span<std::byte>)>;

    /// Whether a file that starts with these four bytes, read as a little-endian number, is such a stream.
    static bool Recognises(std::uint32_t magic);

    /// The first `filled` bytes of `buffer` are the stream's start. `name` is for messages.
    Decompressor(std::string name, std::vector<std::byte> buffer, std::size_t filled, Read read);

    /// Returns the next unpacked bytes, which are valid until the next call. They are empty at the end.
    std::span<const std::byte> Next();

private:
    void Open();
    void Check(int code) const;

    std::string mName;
    std::vector<std::byte> mPacked;
    std::size_t mFilled;
    Read mRead;
    std::exception_ptr mReadFailure;
    std::unique_ptr<archive, int (*)(archive*)> mStream;
};

}
