#include "OpenNet/Stages/Flow/TcpState.h"

namespace OpenNet::Internal
{

namespace
{

/// How far a FIN or a reset may lie from the expected sequence number. It is the largest window without scaling.
constexpr std::uint32_t NearDistance = 65535;
/// Data further ahead than this is taken for a forgery. After a longer gap, the other end's ACK shows the way.
constexpr std::uint32_t LargestGap = 16 << 20;
/// The largest window with scaling (RFC 7323, 2.3).
constexpr std::uint32_t LargestWindow = 1 << 30;

bool IsNear(std::uint32_t sequence, std::uint32_t expected)
{
    return sequence - expected + NearDistance <= 2 * NearDistance;
}

}

// Where the handshake was missed, a SYN that lies just ahead of what has been seen has only come late.
bool TcpState::IsRepeatedSyn(const TcpSegment& segment, unsigned sender) const
{
    if (mSawHandshake)
        return (mKnowledge[sender] & KnowsStart) != 0 && mStart[sender] - segment.PayloadStart() <= segment.size;
    return (mKnowledge[sender] & KnowsNext) != 0 && mNext[sender] - segment.PayloadStart() <= NearDistance;
}

// A stray segment must not make the connection that follows it a midstream one, which would never be judged. An end
// that has sent its FIN is done with the connection even if no FIN comes back, as none does once the flow is dropped.
bool TcpState::IsReusedBy(const TcpSegment& segment, unsigned sender, unsigned state) const
{
    return segment.Opens() && !segment.Has(TH_ACK) &&
           (state == OPEN_NET_FLOW_CLOSED || (state == OPEN_NET_FLOW_NEW && !mSawHandshake) ||
            (mKnowledge[sender] & Finished) != 0) &&
           !IsRepeatedSyn(segment, sender);
}

// The reset that refuses a SYN has no sequence number to go by, but acknowledges that SYN (RFC 9293, 3.10.7.1).
bool TcpState::IsInSequence(const TcpSegment& segment, unsigned sender) const
{
    if ((mKnowledge[sender] & KnowsNext) != 0)
        return IsNear(segment.sequence, mNext[sender]);
    return (mKnowledge[1 - sender] & KnowsNext) == 0 ||
           (segment.Has(TH_ACK) && IsNear(segment.acknowledged, mNext[1 - sender]));
}

void TcpState::StartStream(unsigned end, std::uint32_t start)
{
    if ((mKnowledge[end] & KnowsNext) == 0 || mNext[end] - start > NearDistance)
        mNext[end] = start;
    mStart[end] = start;
    mKnowledge[end] |= KnowsNext | KnowsStart;
}

// The SYN-ACK tells which of several SYNs the server took. It may also acknowledge data that came with that SYN.
void TcpState::TakeHandshake(const TcpSegment& segment, unsigned sender)
{
    const unsigned other = 1 - sender;
    if (segment.Has(TH_ACK) && (!mSawHandshake || (mKnowledge[other] & KnowsStart) == 0 ||
                                segment.acknowledged - mStart[other] > mNext[other] - mStart[other]))
        StartStream(other, segment.acknowledged);
    if (!mSawHandshake || segment.Has(TH_ACK) || (mKnowledge[other] & Acknowledged) == 0)
    {
        mKnowledge[sender] &= mSawHandshake && mStart[sender] != segment.PayloadStart() ? ~KnowsNext : ~0;
        StartStream(sender, segment.PayloadStart());
    }
    mSawHandshake = true;
}

void TcpState::Advance(unsigned end, std::uint32_t sequence, std::uint32_t furthest)
{
    if ((mKnowledge[end] & KnowsNext) == 0 || sequence - mNext[end] <= furthest)
        mNext[end] = sequence;
    mKnowledge[end] |= KnowsNext;
}

unsigned TcpState::Update(const TcpSegment& segment, unsigned sender, bool fromClient, unsigned state, bool hasAnswer)
{
    const unsigned other = 1 - sender;
    mFlags[sender] |= segment.flags;
    if (segment.Has(TH_RST))
        return IsInSequence(segment, sender) ? OPEN_NET_FLOW_CLOSED : state;
    if (segment.Opens())
    {
        // A server that has refused a SYN may still accept its repetition.
        if (segment.Has(TH_ACK) && mSawHandshake && ((mKnowledge[0] | mKnowledge[1]) & Acknowledged) == 0)
            state = OPEN_NET_FLOW_NEW;
        if (state != OPEN_NET_FLOW_NEW && (mSawHandshake || !IsRepeatedSyn(segment, sender)))
            return state;
        TakeHandshake(segment, sender);
    }
    if (segment.Has(TH_FIN) && !IsInSequence(segment, sender))
        return state;

    if ((mKnowledge[sender] & KnowsStart) == 0 && segment.size != 0)
    {
        mStart[sender] = mSawHandshake ? Awaited(segment, sender) : segment.sequence;
        mKnowledge[sender] |= KnowsStart;
    }
    if (!segment.Opens() || mStart[sender] == segment.PayloadStart())
        Advance(sender, segment.End(), LargestGap);
    if (segment.Has(TH_ACK))
    {
        // If only the SYN-ACK was missed, the client's first ACK shows where the server's bytes start.
        if (mSawHandshake && (mKnowledge[other] & KnowsNext) == 0)
            StartStream(other, segment.acknowledged);
        Advance(other, segment.acknowledged, LargestWindow);
        mKnowledge[sender] |= Acknowledged;
    }
    mKnowledge[sender] |= segment.Has(TH_FIN) ? Finished : 0;

    if ((mKnowledge[0] & mKnowledge[1] & Finished) != 0)
        return OPEN_NET_FLOW_CLOSED;
    const bool completes = mSawHandshake
                               ? fromClient && !segment.Opens() && (mKnowledge[0] & mKnowledge[1] & Acknowledged) != 0
                               : hasAnswer;
    return state == OPEN_NET_FLOW_NEW && completes ? OPEN_NET_FLOW_ESTABLISHED : state;
}

}
