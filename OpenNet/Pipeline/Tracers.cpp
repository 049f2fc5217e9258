#include "OpenNet/Pipeline/Tracers.h"

#include "OpenNet/Pipeline/Port.h"
#include "OpenNet/Pipeline/Turn.h"

namespace OpenNet::Internal
{

namespace
{

Adapter::TracedPacket Traced(const Private::FinishedBatch& finished, unsigned index)
{
    const Batch& batch = finished.batch;
    const OpenNet_PacketInfo& info = batch.infos[index];
    Adapter::TracedPacket packet{};
    packet.mPacket = {batch.Frame(index).data(), info.mSize_byte, batch.Origin(index).mTimestamp_ns};
    packet.mNumber = finished.before + index + 1;
    packet.mWireSize_byte = info.mReason == OPEN_NET_REASON_TOO_LARGE ? batch.slots[index].size : batch.WireSize(index);
    packet.mLinkType = info.mLinkType;
    packet.mSendTo = info.mSendTo & DestinationBits;
    packet.mReason = packet.mSendTo == 0 ? finished.Reason(index) : nullptr;
    PutCaptureInfo(packet, batch.CaptureInfoOf(index));
    packet.mClass = -1;
    if (!finished.labels.empty() && static_cast<std::size_t>(batch.results[index].mClass) < finished.labels.size())
    {
        packet.mClass = batch.results[index].mClass;
        packet.mScore = batch.results[index].mScore;
        packet.mLabel = finished.labels[packet.mClass].c_str();
    }
    return packet;
}

}

void Tracers::Start(const char* expression, std::uint16_t linkType, Adapter::Trace_Callback callback, void* context)
{
    Require(!insidePipeline, STATUS_ADAPTER_RUNNING);
    Tracer tracer{callback, context, {}, {}};
    if (expression != nullptr)
        tracer.matches[linkType] = CompileForHost(tracer.expression.emplace(expression), linkType);
    const std::scoped_lock lock(mMutex);
    mTracers.push_back(std::move(tracer));
    mOn = true;
}

void Tracers::Stop(void* context)
{
    Require(!insidePipeline, STATUS_ADAPTER_RUNNING);
    const std::scoped_lock lock(mMutex);
    std::erase_if(mTracers, [&](const Tracer& tracer) { return tracer.context == context; });
    mOn = !mTracers.empty();
}

void Tracers::Show(const Private::FinishedBatch& finished)
{
    const std::scoped_lock lock(mMutex);
    mTracers.remove_if([&](Tracer& tracer) {
        for (unsigned i = 0; i < finished.batch.count; ++i)
            if (tracer.Wants(finished.batch, i) && !tracer.callback(tracer.context, Traced(finished, i)))
                return true;
        return false;
    });
    mOn = !mTracers.empty();
}

bool Tracers::Tracer::Wants(const Batch& batch, unsigned packet)
{
    if (!expression)
        return true;
    const std::uint16_t linkType = batch.infos[packet].mLinkType;
    const auto [match, isNew] = matches.try_emplace(linkType);
    if (isNew)
        match->second = CompileForHost(*expression, linkType);
    return match->second(batch.Frame(packet), batch.WireSize(packet));
}

}
