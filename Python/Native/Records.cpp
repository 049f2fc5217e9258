#include "Python/Native/Records.h"

#include <arpa/inet.h>

#include <array>
#include <cmath>

namespace OpenNet::Python
{

namespace
{

constexpr const char* TimeType = "datetime64[ns]";

std::string AddressOf(const Flow& flow, const Flow::Side& side)
{
    std::array<char, INET6_ADDRSTRLEN> text{};
    return inet_ntop(flow.mIpVersion == 6 ? AF_INET6 : AF_INET, side.mAddress, text.data(), text.size());
}

}

Table::Entry& Table::Next(const char* name, const char* type)
{
    if (mNext == mEntries.size())
        mEntries.push_back({name, {}, {}});
    mEntries[mNext].column.type = type;
    return mEntries[mNext++];
}

void Table::Append(Column& column, const void* data, std::size_t size)
{
    const auto* const bytes = static_cast<const std::uint8_t*>(data);
    column.bytes.insert(column.bytes.end(), bytes, bytes + size);
}

void Table::AddText(const char* name, const char* text)
{
    Entry& entry = Next(name, "int32");
    entry.column.hasTexts = true;
    std::int32_t index = -1;
    if (text != nullptr && *text != '\0')
    {
        const auto [known, isNew] = entry.indexes.try_emplace(text, entry.indexes.size());
        if (isNew)
            entry.column.texts.emplace_back(text);
        index = known->second;
    }
    Append(entry.column, &index, sizeof(index));
}

void Table::Clear()
{
    for (Entry& entry : mEntries)
        entry.column.bytes.clear();
}

std::vector<std::pair<std::string, Column>> Table::Take()
{
    std::vector<std::pair<std::string, Column>> columns;
    columns.reserve(mEntries.size());
    for (Entry& entry : mEntries)
        columns.emplace_back(entry.name, std::move(entry.column));
    return columns;
}

// Each constructor adds a row and takes it away again, so that a table without rows still has its columns.
FlowRecords::FlowRecords()
{
    Add({});
    table.Clear();
}

void FlowRecords::Add(const Flow& flow)
{
    table.BeginRow();
    table.Add("flow_id", "int64", flow.mId);
    table.AddText("src_ip", AddressOf(flow, flow.mClient).c_str());
    table.Add("src_port", "int32", std::int32_t{flow.mClient.mPort});
    table.AddText("dest_ip", AddressOf(flow, flow.mServer).c_str());
    table.Add("dest_port", "int32", std::int32_t{flow.mServer.mPort});
    table.Add("protocol", "uint8", flow.mProtocol);
    table.Add("vlan", "uint16", flow.mVlans[0]);
    table.Add("start", TimeType, flow.mStart_ns);
    table.Add("end", TimeType, flow.mEnd_ns);
    table.Add("pkts_toserver", "int64", flow.mClient.mPacketQty);
    table.Add("pkts_toclient", "int64", flow.mServer.mPacketQty);
    table.Add("bytes_toserver", "int64", flow.mClient.mSize_byte);
    table.Add("bytes_toclient", "int64", flow.mServer.mSize_byte);
    table.Add("tcp_flags_ts", "uint8", flow.mClient.mTcpFlags);
    table.Add("tcp_flags_tc", "uint8", flow.mServer.mTcpFlags);
    table.AddText("state", std::array{"new", "established", "closed"}.at(flow.mState));
    table.Add("midstream", "bool", flow.mFlags.mMidstream != 0);
    table.AddText("name", flow.mName);
    table.AddText("app_proto", flow.mLabel);
    table.Add("score", "float32", flow.mLabel != nullptr ? flow.mScore : NAN);
}

Status FlowRecords::Observe(const Flow* flows, unsigned count, bool /*mayWait*/)
{
    for (const Flow* flow = flows; flow != flows + count; ++flow)
    {
        Add(*flow);
        if (flow->mSequence == nullptr)
            continue;
        Table::Append(sequences, flow->mSequence, 3 * sizeof(float) * flow->mSequenceLength);
        Table::Append(sequenceIds, &flow->mId, sizeof(flow->mId));
    }
    return STATUS_OK;
}

InputRecords::InputRecords(unsigned rowSize) : mRowSize(rowSize)
{
    Add({}, 0);
    table.Clear();
}

void InputRecords::Add(const Adapter::TracedPacket& packet, std::uint64_t flowId)
{
    table.BeginRow();
    table.Add("packet", "int64", packet.mNumber);
    table.Add("time", TimeType, packet.mPacket.mTimestamp_ns);
    table.Add("flow_id", "int64", flowId);
}

Status InputRecords::Observe(const FinishedBatch& batch)
{
    Adapter::TracedPacket packet{};
    for (unsigned i = 0; i < batch.GetPacketCount(); ++i)
        if (const void* const row = batch.GetInput(i); row != nullptr && batch.GetPacket(i, &packet) == STATUS_OK)
        {
            Add(packet, batch.GetFlowId(i));
            Table::Append(rows, row, mRowSize);
        }
    return STATUS_OK;
}

VerdictRecords::VerdictRecords()
{
    Add({}, 0);
    table.Clear();
}

void VerdictRecords::Add(const Adapter::TracedPacket& packet, std::uint64_t flowId)
{
    table.BeginRow();
    table.Add("packet", "int64", packet.mNumber);
    table.Add("send_to", "uint32", packet.mSendTo);
    table.AddText("reason", packet.mReason);
    table.AddText("label", packet.mLabel);
    table.Add("score", "float32", packet.mLabel != nullptr ? packet.mScore : NAN);
    table.Add("flow_id", "int64", flowId);
}

Status VerdictRecords::Observe(const FinishedBatch& batch)
{
    Adapter::TracedPacket packet{};
    for (unsigned i = 0; i < batch.GetPacketCount() && batch.GetPacket(i, &packet) == STATUS_OK; ++i)
    {
        Add(packet, batch.GetFlowId(i));
        if (packet.mSendTo != 0)
            frames.emplace_back(static_cast<const char*>(packet.mPacket.mData), packet.mPacket.mSize_byte);
    }
    return STATUS_OK;
}

}
