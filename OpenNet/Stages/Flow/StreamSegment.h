#pragma once

#include "OpenNet/Stages/Flow/FlowTracker.h"

namespace OpenNet::Internal
{

/// The bytes that one packet brings to a stream, joined with those that the flow's head has.
///
/// Most streams show all that is wanted of them in their first packet. So a flow gets a head only when Keep is called,
/// and until then a segment stands alone.
class StreamSegment
{
public:
    /// What a thread keeps from one segment to the next, to spare allocations.
    struct Scratch
    {
        std::vector<StreamRange> added;
        std::string bytes;
    };

    /// Adds the bytes to the flow's head, if it has one.
    StreamSegment(FlowTracker& tracker, FlowState& flow, unsigned from, std::uint32_t at, std::string_view payload,
                  Scratch& scratch)
        : sender(from), offset(at), bytes(payload), mTracker(tracker), mFlow(flow), mScratch(scratch)
    {
        scratch.added.clear();
        if (StreamHead* const head = flow.Head())
            mIsKept = head->Add(sender, offset, bytes, scratch.added);
    }

    /// Gives the flow a head with these bytes, unless it has one. Returns false if the pool had no room for them.
    bool Keep()
    {
        if (mFlow.Head() != nullptr || !mIsKept || offset >= mTracker.streams.depth)
            return mIsKept;
        std::unique_ptr<StreamHead> head = StreamHead::Make(mTracker.streams);
        mIsKept = head != nullptr && head->Add(sender, offset, bytes, mScratch.added);
        if (head != nullptr)
            mTracker.DetailsOf(mFlow).head = std::move(head);
        return mIsKept;
    }

    /// The stream's bytes from that offset up to the first gap, and at most `limit`. They are valid until the next
    /// call.
    [[nodiscard]] std::string_view From(std::uint32_t start, std::uint32_t limit = UINT32_MAX)
    {
        mScratch.bytes.clear();
        if (const StreamHead* const head = mFlow.Head(); head != nullptr)
            head->Copy(sender, {start, start + std::min(head->RunAt(sender, start).end - start, limit)},
                       mScratch.bytes);
        // This segment may go on past the depth, or past what the pool had room for.
        const std::uint32_t within = start + mScratch.bytes.size() - offset;
        const std::string_view own = within < bytes.size() ? bytes.substr(within, limit - mScratch.bytes.size()) : "";
        return mScratch.bytes.empty() ? own : std::string_view(mScratch.bytes += own);
    }

    /// The ranges that the head did not have before.
    [[nodiscard]] const std::vector<StreamRange>& Added() const { return mScratch.added; }

    const unsigned sender;
    const std::uint32_t offset;
    const std::string_view bytes;

private:
    FlowTracker& mTracker;
    FlowState& mFlow;
    Scratch& mScratch;
    bool mIsKept = true;
};

}
