#include "Adapters/Capture/CaptureReader.h"

#include "OpenNet/Port/Batch.h"

namespace OpenNet::Internal
{

CaptureReader::CaptureReader(const std::string& path, bool waits, std::size_t bufferSize) : mSource(path, bufferSize)
{
    const bool hasMagic = mSource.Need(4);
    if (mSource.Available() == 0 && !mSource.IsCut())
        throw Error(STATUS_EMPTY_INPUT_FILE,
                    "{} is empty. Even a capture without packets has a header: record it again.", mSource.Name());
    if (!hasMagic && mSource.IsCut())
        ThrowCutShort();
    if (hasMagic)
        mPcap = PcapParser::Recognise(mSource);
    if (!mPcap && !(hasMagic && mSource.Get<std::uint32_t>(0, false) == SectionBlock))
        throw NotACapture(
            STATUS_INVALID_CAPTURE,
            "{} is not a capture in pcap or pcapng format, plain or in gzip, zstd or xz. If it is another kind of "
            "capture, convert it with editcap.",
            mSource.Name());

    mSource.Need(24);
    mSource.waits = waits;
    const Record* first = Peek();
    // A pipe may not have brought the first interface yet.
    for (; !mPcap && !mPcapng.FirstLinkType() && !mFault && !mSource.HasEnded(); first = Peek())
        AwaitMore();
    // Without even a header there is nothing to deliver, so the fault need not wait.
    if (first == nullptr && mSource.Position() == 0 && mFault)
        std::rethrow_exception(mFault);
    mFirstLinkType = first != nullptr
                         ? first->linkType
                         : (mPcap ? mPcap->FirstLinkType() : mPcapng.FirstLinkType()).value_or(LinkTypeEthernet);
}

void CaptureReader::ThrowCutShort() const
{
    throw Error(STATUS_INVALID_CAPTURE,
                "{} is cut short at byte {}, after {} whole packet{}. Copy it again, or wait until it has been "
                "written.",
                mSource.Name(), mSource.Position() + mSource.Available(), mPopped, mPopped == 1 ? "" : "s");
}

const Record* CaptureReader::Peek() noexcept
{
    if (mPeeked || mFault)
        return mPeeked ? &mRecord : nullptr;
    try
    {
        mPeeked = mPcap ? mPcap->Next(mSource, mRecord) : mPcapng.Next(mSource, mRecord);
        if (!mPeeked && mSource.HasEnded() && (mSource.Available() != 0 || mSource.IsCut()))
            ThrowCutShort();
    }
    catch (...)
    {
        mFault = std::current_exception();
    }
    return mPeeked ? &mRecord : nullptr;
}

bool CaptureReader::HasEnded() const
{
    if (mFault)
        std::rethrow_exception(mFault);
    return mSource.HasEnded();
}

void CaptureReader::AwaitMore() const
{
    static_cast<void>(mSource.Poll(5));
}

}
