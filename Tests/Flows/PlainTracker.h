// The manual's rules for flows, one packet at a time, with a list that is searched from end to end.
#pragma once

#include "Tests/Flows/FlowRun.h"

#include <list>

namespace OpenNet::Test
{

/// A packet, as its maker knows it. All sequence numbers but those of a forgery are near enough to count.
struct KnownPacket
{
    std::uint64_t time;
    unsigned port;
    bool up;
    bool tcp;
    unsigned flags;
    /// The client's initial sequence number in this connection.
    std::uint32_t isn;
    bool isForged;
    /// The first byte of its payload, which obey_flow.cl reads.
    char order;
    std::size_t size;
};

class PlainTracker
{
public:
    explicit PlainTracker(std::size_t limit) : mLimit(limit) {}

    /// Returns the packet's flow id, and why it is dropped.
    Json Take(const KnownPacket& packet)
    {
        mNow = std::max(mNow, packet.time);
        while (EndFirst(
            "timeout", [this](const Entry& flow) { return flow.Deadline() < mNow; }, &Entry::Deadline))
            continue;
        const auto isOwn = [&](const Entry& flow) { return flow.port == packet.port && flow.tcp == packet.tcp; };
        EndFirst(
            "tcp_reuse",
            [&](const Entry& flow) {
                return isOwn(flow) && packet.flags == Syn && flow.isn != packet.isn &&
                       (flow.state == "closed" || (flow.state == "new" && flow.midstream) ||
                        flow.finished.at(packet.up == flow.clientIsUp ? 0 : 1));
            },
            &Entry::seenAt);

        auto flow = std::ranges::find_if(mFlows, isOwn);
        if (flow == mFlows.end() && (mFlows.size() < mLimit || MakeRoom()))
            flow = mFlows.insert(
                flow, {++mLastId, packet.port, packet.tcp, packet.up != (packet.flags == (Syn | Ack)), packet.tcp});
        const char* const asked = packet.order == '!' ? "cut" : packet.order == '~' ? "single" : nullptr;
        if (flow == mFlows.end())
            return {nullptr, asked != nullptr ? Json(asked) : Json()};

        Count(*flow, packet);
        if (flow->action == "drop" || (asked != nullptr && flow->action != "pass"))
        {
            flow->action = packet.order == '!' ? "drop" : flow->action;
            return {flow->id, flow->action == "drop" ? "cut" : asked};
        }
        flow->action = packet.order == '+' ? "pass" : flow->action;
        return {flow->id, nullptr};
    }

    /// The fields of each record that RecordFields names.
    Json Finish()
    {
        while (EndFirst(
            "shutdown", [](const Entry&) { return true; }, &Entry::id))
            continue;
        return mRecords;
    }

    static constexpr std::array RecordFields = {
        "/flow_id",    "/flow/pkts_toserver", "/flow/pkts_toclient", "/flow/bytes_toserver", "/flow/bytes_toclient",
        "/flow/state", "/flow/reason",        "/flow/action",        "/opennet/midstream"};

private:
    struct Entry
    {
        [[nodiscard]] bool IsLasting() const { return state == "established" || action == "drop"; }
        [[nodiscard]] std::uint64_t Deadline() const
        {
            return seenAt + (IsLasting() ? (tcp ? 7500 : 300) : tcp ? 60 : 30) * Second;
        }

        std::uint64_t id;
        unsigned port;
        bool tcp;
        bool clientIsUp;
        bool midstream;
        std::uint64_t seenAt = 0;
        std::string state = "new";
        std::string action{};
        std::optional<std::uint32_t> isn{};
        /// By direction, with that to the server first.
        std::array<std::uint64_t, 2> packets{};
        std::array<std::uint64_t, 2> bytes{};
        std::array<bool, 2> acknowledged{};
        std::array<bool, 2> finished{};
    };

    void Count(Entry& flow, const KnownPacket& packet) const
    {
        const unsigned way = packet.up == flow.clientIsUp ? 0 : 1;
        const bool isFirst = flow.seenAt == 0;
        flow.seenAt = mNow;
        ++flow.packets.at(way);
        flow.bytes.at(way) += packet.size;
        if ((packet.flags & Rst) != 0)
        {
            flow.state = !packet.isForged || isFirst ? "closed" : flow.state;
            return;
        }
        const bool opens = (packet.flags & Syn) != 0;
        if (packet.flags == (Syn | Ack) && !flow.midstream && !flow.acknowledged[0] && !flow.acknowledged[1])
            flow.state = "new";
        if (opens && flow.state != "new" && !(flow.midstream && flow.isn == packet.isn))
            return;
        if (flow.midstream || (opens && (!packet.up || !flow.acknowledged.at(1 - way))))
            flow.isn = packet.isn;
        flow.midstream &= !opens;
        flow.acknowledged.at(way) |= (packet.flags & Ack) != 0;
        flow.finished.at(way) |= (packet.flags & Fin) != 0;
        const bool hasHandshake = flow.tcp && !flow.midstream;
        if (flow.finished[0] && flow.finished[1])
            flow.state = "closed";
        else if (flow.state == "new" &&
                 (hasHandshake ? way == 0 && !opens && flow.acknowledged[1] : flow.packets.at(1 - way) != 0))
            flow.state = "established";
    }

    bool MakeRoom()
    {
        return EndFirst(
                   "forced", [](const Entry& flow) { return !flow.IsLasting() && flow.state == "closed"; },
                   &Entry::seenAt) ||
               EndFirst(
                   "forced", [](const Entry& flow) { return !flow.IsLasting(); }, &Entry::seenAt) ||
               EndFirst(
                   "forced", [this](const Entry& flow) { return flow.seenAt + 600 * Second < mNow; }, &Entry::seenAt);
    }

    /// Of the flows that `may` go, it ends the one with the lowest `order`.
    bool EndFirst(const char* reason, const std::function<bool(const Entry&)>& may,
                  const std::function<std::uint64_t(const Entry&)>& order)
    {
        const auto first = std::ranges::min_element(
            mFlows, {}, [&](const Entry& flow) { return may(flow) ? order(flow) : UINT64_MAX; });
        if (first == mFlows.end() || !may(*first))
            return false;
        mRecords.push_back({first->id, first->packets[0], first->packets[1], first->bytes[0], first->bytes[1],
                            first->state, reason, first->action.empty() ? Json() : Json(first->action),
                            first->midstream});
        mFlows.erase(first);
        return true;
    }

    std::size_t mLimit;
    std::uint64_t mNow = 0;
    std::uint64_t mLastId = 0;
    std::list<Entry> mFlows;
    Json mRecords = Json::array();
};

}
