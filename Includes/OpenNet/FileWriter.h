#pragma once

#include <OpenNet/Adapter.h>

#include <cstddef>
#include <memory>

namespace OpenNet
{

/// Writes a file by the rules of the library's own outputs: `-` is standard output, a name that ends in `.gz`, `.zst`
/// or `.xz` is compressed, and the file stays as it was until the first Write.
///
/// The caller owns it, and uses it from one thread at a time.
class OPEN_NET_PUBLIC FileWriter
{
public:
    FileWriter();
    FileWriter(const FileWriter&) = delete;
    FileWriter& operator=(const FileWriter&) = delete;
    ~FileWriter();

    /// `formats` lists the extensions that the caller can write, such as "json,csv". A name that promises another
    /// well-known format is refused.
    Status Open(const char* fileName, const char* formats);
    /// The one of those formats that the name asks for, or else the first. Empty before Open.
    const char* GetFormat() const;

    Status Write(const void* data, std::size_t size_byte);
    /// Completes the file, and reports a failure that the file system has held back.
    Status Close();

private:
    struct State;
    std::unique_ptr<State> mState;
};

/// Writes a whole capture, as a `write:` adapter would, from copies of packets that a trace has shown. `comments` is
/// null or has a text for each packet, which only pcapng can hold.
OPEN_NET_PUBLIC Status Capture_Write(const char* fileName, const Adapter::TracedPacket* packets,
                                     const char* const* comments, unsigned int count);

}
