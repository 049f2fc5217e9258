#include "Adapters/Capture/ByteSource.h"

#include "OpenNet/Core/Error.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>

namespace OpenNet::Internal
{

namespace
{
bool IsRegular(const Descriptor& file)
{
    struct stat status = {};
    return fstat(file.Get(), &status) == 0 && S_ISREG(status.st_mode);
}
}

ByteSource::ByteSource(const std::string& path, std::size_t bufferSize)
    : mName(path == "-" ? "Standard input" : path),
      mFile(path == "-" ? Descriptor(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)) : OpenForReading(path)),
      mIsRegular(IsRegular(mFile)), mBuffer(bufferSize)
{
    if (Need(2) && Get<std::uint16_t>(0, false) == 0x8b1f)
        StartInflating();
    else if (Need(4) && Decompressor::Recognises(Get<std::uint32_t>(0, false)))
        StartDecompressing();
}

ByteSource::~ByteSource()
{
    mClosing = true;
    if (mInflater != nullptr)
        inflateEnd(mInflater.get());
}

void ByteSource::StartInflating()
{
    mInflater = std::make_unique<z_stream>();
    if (inflateInit2(mInflater.get(), 16 + MAX_WBITS) != Z_OK)
        throw std::bad_alloc();
    mPacked = std::exchange(mBuffer, std::vector<std::byte>(mBuffer.size()));
    mInflater->next_in = reinterpret_cast<Bytef*>(mPacked.data());
    mInflater->avail_in = std::exchange(mEnd, 0);
}

void ByteSource::StartDecompressing()
{
    const auto read = [this](std::span<std::byte> into) -> std::size_t {
        while (!PollFile(5))
            if (mClosing)
                return 0;
        return ReadFile(into);
    };
    mDecompressor = std::make_unique<Decompressor>(mName, mBuffer, std::exchange(mEnd, 0), read);
}

void ByteSource::ReleaseDescriptor()
{
    mOffset = lseek(mFile.Get(), 0, SEEK_CUR);
    mFile = Descriptor();
}

std::size_t ByteSource::ReadFile(std::span<std::byte> into)
{
    if (mFile)
        return ReadSome(mFile, mName, into);
    const Descriptor reopened = OpenForReading(mName);
    lseek(reopened.Get(), mOffset, SEEK_SET);
    const std::size_t size = ReadSome(reopened, mName, into);
    mOffset += static_cast<off_t>(size);
    return size;
}

bool ByteSource::PollFile(int timeout_ms) const
{
    pollfd request{mFile.Get(), POLLIN, 0};
    return mIsRegular || poll(&request, 1, timeout_ms) > 0;
}

bool ByteSource::Poll(int timeout_ms) const
{
    return mNextBlock.valid()
               ? mNextBlock.wait_for(std::chrono::milliseconds(timeout_ms)) != std::future_status::timeout
               : PollFile(timeout_ms);
}

bool ByteSource::Fill(std::size_t size)
{
    std::memmove(mBuffer.data(), Data(), Available());
    mDiscarded += mStart;
    mEnd -= std::exchange(mStart, 0);
    mBuffer.resize(std::max(mBuffer.size(), size));
    while (mEnd < size && !mEnded &&
           (mInflater != nullptr       ? Inflate()
            : mDecompressor != nullptr ? Decompress()
                                       : Read()))
        continue;
    return mEnd >= size;
}

bool ByteSource::Read()
{
    if (!waits && !Poll(0))
        return false;
    const std::size_t size = ReadFile(std::span(mBuffer).subspan(mEnd));
    mEnd += size;
    mEnded = size == 0;
    return true;
}

bool ByteSource::Decompress()
{
    if (mBlock.empty())
    {
        if (!mNextBlock.valid())
            mNextBlock = std::async(mIsRegular ? std::launch::deferred : std::launch::async,
                                    [this] { return mDecompressor->Next(); });
        if (!waits && !Poll(0))
            return false;
        mBlock = mNextBlock.get();
        mEnded = mBlock.empty();
    }
    const std::size_t size = std::min(mBlock.size(), mBuffer.size() - mEnd);
    std::copy_n(mBlock.data(), size, mBuffer.data() + mEnd);
    mBlock = mBlock.subspan(size);
    mEnd += size;
    return true;
}

bool ByteSource::Inflate()
{
    z_stream& stream = *mInflater;
    stream.next_out = reinterpret_cast<Bytef*>(mBuffer.data() + mEnd);
    stream.avail_out = mBuffer.size() - mEnd;
    // Tapes and `dd conv=sync` pad with zeros, which gzip ignores.
    for (; !mInMember && stream.avail_in != 0 && *stream.next_in == 0; --stream.avail_in)
        ++stream.next_in;
    mInMember |= stream.avail_in != 0;
    const int code = inflate(&stream, Z_NO_FLUSH);
    const std::size_t before = std::exchange(mEnd, mBuffer.size() - stream.avail_out);

    if (code == Z_STREAM_END)
    {
        // Another member may follow (RFC 1952, 2.2).
        inflateReset(&stream);
        mInMember = false;
    }
    else if (code == Z_BUF_ERROR)
    {
        if (!waits && !Poll(0))
            return false;
        stream.next_in = reinterpret_cast<Bytef*>(mPacked.data());
        stream.avail_in = ReadFile(mPacked);
        mEnded = stream.avail_in == 0;
    }
    // What came before a fault is delivered first; zlib then reports it again.
    else if (code != Z_OK && mEnd == before)
        throw Error(STATUS_INVALID_CAPTURE, "{} is damaged: gzip reports '{}'. Copy it again.", mName,
                    stream.msg != nullptr ? stream.msg : zError(code));
    return true;
}

}
