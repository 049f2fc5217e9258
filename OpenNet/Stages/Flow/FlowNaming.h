#pragma once

#include "OpenNet/Stages/Flow/StreamSegment.h"
#include "OpenNet/Stages/Names/Quic.h"

namespace OpenNet::Internal
{

/// Gives a flow's payloads to the right reader of Stages/Names, and keeps that reader between packets. One thread uses
/// it, under the flow's lock.
class FlowNaming
{
public:
    /// The packet at hand, and where the names that it completes go.
    struct Turn
    {
        FlowState& flow;
        const FlowPacket& packet;
        Batch& batch;
        unsigned index;
    };

    explicit FlowNaming(FlowTracker& tracker) : mTracker(tracker) {}

    /// Whether that end's stream is being read, or its first bytes are yet to come.
    static bool Wants(const FlowState& flow, unsigned sender)
    {
        const NameReading* const reading = flow.Reading();
        return reading != nullptr ? reading->sender == sender : !flow.isNamed && (flow.examinedEnds >> sender & 1) == 0;
    }

    void TakeSegment(const Turn& turn, StreamSegment& segment);
    void TakeDatagram(const Turn& turn);
    void Forget(FlowState& flow) const;

private:
    NameOutcome Feed(const Turn& turn, NameReading& reading, StreamSegment& segment);
    NameOutcome FeedQuicPacket(const Turn& turn, NameReading& reading, std::string_view& datagram);
    /// Keeps the reading for the flow's next packet. Returns false if there is no room for it.
    bool Keep(FlowState& flow, NameReading& reading) const;
    void Conclude(const Turn& turn, NameOutcome outcome, NameReading& reading);
    void Report(const Turn& turn, NameOutcome outcome, std::string& name, bool isQuery);

    FlowTracker& mTracker;
    QuicInitialReader mQuic;
    std::vector<CryptoFrame> mFrames;
    StreamSegment::Scratch mScratch;
};

}
