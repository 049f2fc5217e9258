// The input is a sequence of Ethernet frames. Each follows a byte for its length, and one for the seconds since the
// last.

#include "Adapters/Capture/CaptureReader.h"
#include "OpenNet/Stages/Flow/Frames.h"
#include "OpenNet/Stages/Flow/TrackingStage.h"
#include "OpenNet/Stages/Parse/ParseStage.h"
#include "Tests/Fuzz/Targets/Targets.h"

namespace OpenNet::Fuzz
{

namespace
{

using namespace Internal;

/// A parser and a tracker with a small table, which take batches of up to `capacity` packets and need no device.
class TrackingPipeline final : FlowObserver
{
public:
    explicit TrackingPipeline(unsigned capacity)
    {
        const RunnerContext context{nullptr, capacity, MaxPacketSize, {1, 3}, {}, mCounters, mLegend};
        mParser = MakeParseStage({false, true, true})->MakeHostRunner(context);
        mTracking = MakeTrackingStage(mTracker, {{32, true, true, true}, false, false})->MakeHostRunner(context);
        mTracker.StartRun(true);
        mTracker.AddObserver(this);
    }

    /// The batch's frames are in place. Returns what the stages have said about each.
    std::string Run(Batch& batch)
    {
        std::vector<std::vector<OpenNet_Flow>> columns;
        for (std::size_t column = 0; column < batch.columns.size(); ++column)
            batch.columns[column] =
                columns.emplace_back(batch.count * ColumnEntrySizes[column] / sizeof(OpenNet_Flow) + 1).data();
        std::string said;
        do
        {
            batch.findings.Clear();
            mParser->Run(batch);
            mTracking->Run(batch);
            for (unsigned i = 0; i < batch.count; ++i)
                said += Look(batch, i);
            mTracking->Conclude(batch, false);
        } while (batch.MoveToNextPart());
        return said;
    }

    /// Returns the records of all flows.
    std::string Finish()
    {
        mTracker.EndAll();
        Expect(mUncounted == 0, "the records add up to the packets that had a flow");
        Expect(mTracker.streams.free == StreamMemory, "the heads give all their memory back");
        return mRecords;
    }

private:
    static constexpr std::int64_t StreamMemory = 2000;

    /// It asks for a drop of each flow whose frame has a multiple of 16 bytes.
    std::string Look(Batch& batch, unsigned packet)
    {
        OpenNet_Flow& flow = batch.Flows()[packet];
        mUncounted += flow.mSlot != 0 && flow.mRelated == 0;
        flow.mVerdict = batch.infos[packet].mSize_byte % 16 == 0 ? OPEN_NET_VERDICT_DROP : 0;
        for (const MadeFrame& answer : MakeAnswers(batch, packet, 0, 1, 2))
        {
            const OpenNet_PacketInfo info{0, 0, static_cast<unsigned>(answer.bytes.size()), LinkTypeEthernet, 0, 0};
            const OpenNet_Layers layers =
                Packet_Parse(reinterpret_cast<const unsigned char*>(answer.bytes.data()), &info);
            Expect(layers.mIpVersion != 0 && !layers.mUnparsed && !layers.mTruncated, "an answer is a whole packet");
        }
        return fmt::format("{} {} {};", batch.FlowNotes()[packet].id, flow.mState, flow.mPacketQty);
    }

    Status Observe(const Flow* flows, unsigned count, bool /*mayWait*/) override
    {
        for (const Flow& flow : std::span(flows, count))
        {
            mUncounted -= flow.mClient.mPacketQty + flow.mServer.mPacketQty;
            mRecords +=
                fmt::format("{} {} {} {};", flow.mId, +flow.mEndReason, +flow.mVerdict, flow.mEnd_ns - flow.mStart_ns);
        }
        return STATUS_OK;
    }

    NamedCounters mCounters;
    Legend mLegend;
    FlowTracker mTracker{{4, 0, 600, FlowTable::MIDSTREAM_JUDGE, StreamMemory, {}, {}}};
    std::unique_ptr<HostRunner> mParser;
    std::unique_ptr<HostRunner> mTracking;
    std::uint64_t mUncounted = 0;
    std::string mRecords;
};

std::string TrackInBatches(std::string_view input, unsigned capacity)
{
    TrackingPipeline pipeline(capacity);
    std::string said;
    for (std::uint64_t time = NanosecondsPerSecond; input.size() >= 2;)
    {
        std::vector<OpenNet_PacketInfo> infos(capacity);
        std::vector<OpenNet_Origin> origins(capacity);
        std::vector<FrameSlot> slots(capacity);
        Batch batch{nullptr, infos.data(), origins.data(), slots.data(), 0, 0, 1, {}};
        // The last frame ends where this memory does, so that AddressSanitizer guards it.
        std::string frames = " ";
        while (batch.count < capacity && input.size() >= 2)
        {
            const std::string_view frame = input.substr(2, static_cast<unsigned char>(input[0]));
            time += static_cast<unsigned char>(input[1]) * NanosecondsPerSecond;
            origins[batch.count] = MakeOrigin(time, 0);
            batch.Add(frames.size(), frame.size(), LinkTypeEthernet);
            frames += frame;
            input.remove_prefix(2 + frame.size());
        }
        std::vector<char> memory(frames.begin(), frames.end());
        batch.base = reinterpret_cast<std::byte*>(memory.data());
        said += pipeline.Run(batch);
    }
    return said + pipeline.Finish();
}

}

bool RunFlows(std::string_view input)
{
    const std::string oneByOne = TrackInBatches(input, 1);
    Expect(TrackInBatches(input, 64) == oneByOne, "the flows do not depend on the batches");
    return !oneByOne.empty();
}

Inputs FlowsSeeds()
{
    Inputs seeds;
    CaptureReader reader("Tools/DemoCapture/traffic.pcap", true);
    std::size_t count = 0;
    for (const Record* record = nullptr; (record = reader.Peek()) != nullptr; reader.Pop(), ++count)
    {
        const std::size_t size = std::min<std::size_t>(record->bytes.size(), 120);
        std::string& seed = count % 16 == 0 ? seeds.emplace_back() : seeds.back();
        seed += {static_cast<char>(size), static_cast<char>(count % 7 == 0 ? 40 : 0)};
        seed.append(reinterpret_cast<const char*>(record->bytes.data()), size);
    }
    return seeds;
}

}
