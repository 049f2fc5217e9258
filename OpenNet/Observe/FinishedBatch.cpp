#include "OpenNet/Observe/FinishedBatch.h"

namespace OpenNet
{

using namespace Internal;

const char* FinishedBatchImpl::Reason(unsigned packet) const
{
    return Destinations(packet) == 0 ? legend.DropReason(batch, packet) : nullptr;
}

bool FinishedBatchImpl::IsBlocked(unsigned packet) const
{
    const unsigned reason = batch.infos[packet].mReason;
    return Destinations(packet) == 0 && (!isAlone || (reason != 0 && reason != OPEN_NET_REASON_BYPASSED));
}

const OpenNet_Result* FinishedBatchImpl::Result(unsigned packet) const
{
    const bool hasClass = !legend.labels.empty() && batch.Results() != nullptr &&
                          static_cast<std::size_t>(batch.Results()[packet].mClass) < legend.labels.size();
    return hasClass ? &batch.Results()[packet] : nullptr;
}

const char* FinishedBatchImpl::Name(unsigned packet) const
{
    const std::span<const FoundName> names = OfPacket(batch.findings.names, packet);
    return !names.empty() && !names.front().text.empty() ? names.front().text.c_str() : nullptr;
}

// The structure's layout is fixed, so the pointer lies at the start of its reserved bytes.
const char* Adapter::TracedPacket::GetName() const
{
    const char* name = nullptr;
    std::memcpy(&name, mReserved, sizeof(name));
    return name;
}

Adapter::TracedPacket FinishedBatchImpl::Traced(unsigned packet) const
{
    const OpenNet_PacketInfo& info = batch.infos[packet];
    Adapter::TracedPacket traced{};
    traced.mPacket = {batch.Frame(packet).data(), info.mSize_byte, batch.Origin(packet).mTimestamp_ns};
    traced.mNumber = Number(packet);
    traced.mWireSize_byte =
        info.mReason == OPEN_NET_REASON_TOO_LARGE ? batch.slots[packet].size : batch.WireSize(packet);
    traced.mLinkType = info.mLinkType;
    traced.mSendTo = Destinations(packet);
    traced.mReason = Reason(packet);
    traced.mClass = -1;
    if (const OpenNet_Result* result = Result(packet))
    {
        traced.mClass = result->mClass;
        traced.mScore = result->mScore;
        traced.mLabel = legend.labels[result->mClass].c_str();
    }
    const char* const name = Name(packet);
    std::memcpy(traced.mReserved, &name, sizeof(name));
    PutCaptureInfo(traced, batch.CaptureInfoOf(packet));
    return traced;
}

unsigned int FinishedBatch::GetAdapterNo() const
{
    return FinishedBatchImpl::Of(*this).adapterNo;
}

unsigned int FinishedBatch::GetPacketCount() const
{
    return FinishedBatchImpl::Of(*this).batch.count;
}

Status FinishedBatch::GetPacket(unsigned int index, Adapter::TracedPacket* out) const
{
    return Guard([&] {
        Require(index < GetPacketCount(), STATUS_INVALID_INDEX);
        *NotNull(out) = FinishedBatchImpl::Of(*this).Traced(index);
    });
}

bool FinishedBatch::IsMarked(unsigned int index) const
{
    return index < GetPacketCount() &&
           (FinishedBatchImpl::Of(*this).batch.infos[index].mSendTo & OPEN_NET_PACKET_EVENT) != 0;
}

uint64_t FinishedBatch::GetFlowId(unsigned int index) const
{
    const FlowNote* const notes = FinishedBatchImpl::Of(*this).batch.FlowNotes();
    return index < GetPacketCount() && notes != nullptr ? notes[index].id : 0;
}

unsigned int FinishedBatch::GetMatchCount(unsigned int index) const
{
    return OfPacket(FinishedBatchImpl::Of(*this).batch.findings.matches, index).size();
}

uint32_t FinishedBatch::GetMatch(unsigned int index, unsigned int match) const
{
    const std::span<const FoundMatch> matches = OfPacket(FinishedBatchImpl::Of(*this).batch.findings.matches, index);
    return match < matches.size() ? matches[match].id : 0;
}

const char* FinishedBatch::GetFileName(unsigned int index) const
{
    const FinishedBatchImpl& self = FinishedBatchImpl::Of(*this);
    return index < GetPacketCount() && self.port.mergesFiles
               ? self.port.filesRead[self.batch.CaptureInfoOf(index).file].c_str()
               : nullptr;
}

const void* FinishedBatch::GetInput(unsigned int index) const
{
    const Batch& batch = FinishedBatchImpl::Of(*this).batch;
    if (index >= batch.count || batch.inputs.first == nullptr || batch.Results()[index].mClass < 0)
        return nullptr;
    const std::uint32_t* const selection = batch.Selection();
    if (selection == nullptr)
        return batch.inputs.first + index * batch.inputs.stride;
    const std::uint32_t* const place = std::lower_bound(selection, selection + batch.selectedQty, index);
    const bool selected = place != selection + batch.selectedQty && *place == index;
    return selected ? batch.inputs.first + (place - selection) * batch.inputs.stride : nullptr;
}

Observer::~Observer() = default;

}
