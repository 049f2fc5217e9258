#include "Control/Console/Session.h"

#include <arpa/inet.h>

#include <algorithm>
#include <array>

namespace OpenNet::Console
{

namespace
{

constexpr unsigned MostFlowsShown = 1000;

FlowTable& TableOf(const Request& request)
{
    FlowTable* const table = request.instance.system.GetFlowTable();
    if (table == nullptr)
        throw Failure("Flows are not tracked. Start OpenNet_Tool run with --flows.");
    return *table;
}

std::uint64_t BytesOf(const Flow& flow)
{
    return flow.mClient.mSize_byte + flow.mServer.mSize_byte;
}

std::string SideText(const Flow& flow, const Flow::Side& side)
{
    std::array<char, INET6_ADDRSTRLEN> address{};
    inet_ntop(flow.mIpVersion == 4 ? AF_INET : AF_INET6, side.mAddress, address.data(), address.size());
    if (!flow.mFlags.mHasPorts)
        return address.data();
    return fmt::format(fmt::runtime(flow.mIpVersion == 4 ? "{}:{}" : "[{}]:{}"), address.data(), side.mPort);
}

std::string ProtocolText(unsigned protocol)
{
    static const std::map<unsigned, std::string> names = {{IPPROTO_TCP, "TCP"},
                                                          {IPPROTO_UDP, "UDP"},
                                                          {IPPROTO_ICMP, "ICMP"},
                                                          {IPPROTO_ICMPV6, "ICMP"},
                                                          {IPPROTO_SCTP, "SCTP"}};
    return names.contains(protocol) ? names.at(protocol) : std::to_string(protocol);
}

std::string RemarksOn(const Flow& flow)
{
    Words remarks;
    if (flow.mName[0] != 0)
        remarks.emplace_back(flow.mName);
    if (flow.mDropReason != nullptr)
        remarks.push_back(
            fmt::format("{}: {}", flow.mVerdict == Flow::VERDICT_REJECT ? "rejected" : "dropped", flow.mDropReason));
    if (flow.mVerdict == Flow::VERDICT_PASS)
        remarks.emplace_back("passed");
    if (flow.mFlags.mMidstream)
        remarks.emplace_back("midstream");
    for (const unsigned id : flow.mVlans)
        if (id != 0)
            remarks.push_back(fmt::format("VLAN {}", id));
    return Joined(remarks, ", ");
}

/// Prints the first `count` of the matching flows in that order, and returns how many matched.
std::uint64_t PrintFlows(Request& request, const char* expression, std::size_t count,
                         bool (*isBefore)(const Flow&, const Flow&))
{
    // The heap has the last of those to be shown on top.
    std::vector<Flow> heap;
    std::uint64_t matched = 0;
    auto take = [&](const Flow& flow) {
        heap.push_back(flow);
        std::ranges::push_heap(heap, isBefore);
        if (++matched <= count)
            return;
        std::ranges::pop_heap(heap, isBefore);
        heap.pop_back();
    };
    const auto visit = [](void* context, const Flow& flow) {
        (*static_cast<decltype(take)*>(context))(flow);
        return true;
    };
    Check(TableOf(request).Visit(expression, visit, &take));
    std::ranges::sort_heap(heap, isBefore);

    std::size_t width = 6;
    for (const Flow& flow : heap)
        width = std::max({width, SideText(flow, flow.mClient).size(), SideText(flow, flow.mServer).size()});
    const auto print = [&](const auto&... fields) {
        const std::string line =
            fmt::format("{1:>8} {2:<5} {3:<{0}} {4:<{0}} {5:<11} {6:>10} {7:>13} {8:<11} {9}", width, fields...);
        request.Print("{}", OneLine(line.substr(0, line.find_last_not_of(' ') + 1)));
    };
    if (heap.empty())
        request.Note("{}", expression != nullptr ? "No flow matches." : "There is no flow.");
    else
        print("id", "proto", "client", "server", "state", "packets", "bytes", "application", "");
    for (const Flow& flow : heap)
        print(flow.mId, ProtocolText(flow.mProtocol), SideText(flow, flow.mClient), SideText(flow, flow.mServer),
              std::array{"new", "established", "closed"}.at(flow.mState),
              flow.mClient.mPacketQty + flow.mServer.mPacketQty, BytesOf(flow),
              flow.mLabel != nullptr ? flow.mLabel : "-", RemarksOn(flow));
    return matched;
}

void ListFlows(Request& request)
{
    const std::string expression = Joined(request.arguments);
    const std::uint64_t matched = PrintFlows(request, expression.empty() ? nullptr : expression.c_str(), MostFlowsShown,
                                             [](const Flow& a, const Flow& b) { return a.mId < b.mId; });
    if (matched > MostFlowsShown)
        request.Note("These are the oldest {} of {}. An expression narrows the list.", MostFlowsShown, matched);
}

void ListLargestFlows(Request& request)
{
    PrintFlows(
        request, nullptr, request.arguments.empty() ? 10 : request.Number(0, 1U, MostFlowsShown),
        [](const Flow& a, const Flow& b) { return std::pair(BytesOf(b), a.mId) < std::pair(BytesOf(a), b.mId); });
}

}

std::vector<Command> FlowCommands()
{
    return {
        {"Flow List", "[EXPRESSION...]", "Shows the flows in the table, or those that match a tcpdump filter",
         "tcp port 22", Holds::Nothing, ListFlows},
        {"Flow Top", "[N]", "Shows the ten flows with the most bytes, or N", "20", Holds::Nothing, ListLargestFlows},
        {"Flow Drop", "ID", "Drops a flow from now on; with --reject, it rejects it", "7", Holds::Nothing,
         [](Request& r) { Check(TableOf(r).Drop(r.Number(0, std::uint64_t{1}))); }},
    };
}

}
