#include "Adapters/Capture/ByteSource.h"

#include "OpenNet/Core/Error.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>
#include <zlib.h>

namespace OpenNet::Internal
{

ByteSource::ByteSource(const std::string& path, std::size_t bufferSize)
    : mName(path == "-" ? "Standard input" : path),
      mFile(path == "-" ? Descriptor(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)) : OpenForReading(path)),
      mBuffer(bufferSize)
{
    if (!Need(2) || Data()[0] != std::byte{0x1f} || Data()[1] != std::byte{0x8b})
        return;
    mInflater = std::make_unique<z_stream>();
    if (inflateInit2(mInflater.get(), 16 + MAX_WBITS) != Z_OK)
        throw std::bad_alloc();
    mPacked = std::exchange(mBuffer, std::vector<std::byte>(bufferSize));
    mInflater->next_in = reinterpret_cast<Bytef*>(mPacked.data());
    mInflater->avail_in = std::exchange(mEnd, 0);
}

ByteSource::~ByteSource()
{
    if (mInflater != nullptr)
        inflateEnd(mInflater.get());
}

bool ByteSource::Poll(int timeout_ms) const
{
    pollfd request{mFile.Get(), POLLIN, 0};
    return poll(&request, 1, timeout_ms) > 0;
}

bool ByteSource::Fill(std::size_t size)
{
    std::memmove(mBuffer.data(), Data(), Available());
    mDiscarded += mStart;
    mEnd -= std::exchange(mStart, 0);
    mBuffer.resize(std::max(mBuffer.size(), size));
    while (mEnd < size && !mEnded && (mInflater != nullptr ? Inflate() : Read()))
        continue;
    return mEnd >= size;
}

bool ByteSource::Read()
{
    if (!waits && !Poll(0))
        return false;
    const std::size_t size = ReadSome(mFile, mName, std::span(mBuffer).subspan(mEnd));
    mEnd += size;
    mEnded = size == 0;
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
        stream.avail_in = ReadSome(mFile, mName, mPacked);
        mEnded = stream.avail_in == 0;
    }
    // What came before a fault is delivered first; zlib then reports it again.
    else if (code != Z_OK && mEnd == before)
        throw Error(STATUS_INVALID_CAPTURE, "{} is damaged: gzip reports '{}'. Copy it again.", mName,
                    stream.msg != nullptr ? stream.msg : zError(code));
    return true;
}

}
