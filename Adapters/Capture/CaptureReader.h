#pragma once

#include "Adapters/Capture/Parsers.h"

#include <exception>

namespace OpenNet::Internal
{

/// The file is of another kind, as opposed to a capture that is cut short or damaged.
class NotACapture : public Error
{
public:
    using Error::Error;
};

/// The packets of a pcap or pcapng file or pipe, which may be compressed.
class CaptureReader
{
public:
    /// Throws unless it starts like a capture. `waits` says whether Peek waits for a pipe that has run dry.
    CaptureReader(const std::string& path, bool waits, std::size_t bufferSize = ByteSource::UsualBufferSize);

    /// The next packet, valid until Pop. Null at the end, at a fault, and while a pipe has none.
    const Record* Peek() noexcept;
    void Pop()
    {
        mPeeked = false;
        ++mPopped;
    }

    /// After a null Peek: whether no packet will come. If the file was cut short or damaged, it throws instead.
    [[nodiscard]] bool HasEnded() const;
    void AwaitMore() const;
    void ReleaseDescriptor() { mSource.ReleaseDescriptor(); }

    [[nodiscard]] bool HasNanoseconds() const { return !mPcap || mPcap->HasNanoseconds(); }
    [[nodiscard]] std::uint16_t FirstLinkType() const { return mFirstLinkType; }
    [[nodiscard]] bool MayMixLinkTypes() const { return !mPcap; }
    [[nodiscard]] std::uint64_t Popped() const { return mPopped; }

private:
    [[noreturn]] void ThrowCutShort() const;

    ByteSource mSource;
    std::optional<PcapParser> mPcap;
    PcapngParser mPcapng;
    std::uint16_t mFirstLinkType = 0;

    Record mRecord;
    bool mPeeked = false;
    std::uint64_t mPopped = 0;
    std::exception_ptr mFault;
};

}
