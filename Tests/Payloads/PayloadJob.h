#pragma once

#include "Tests/Support/Conversation.h"
#include "Tests/Support/Job.h"
#include "Tests/Support/Rig.h"

namespace OpenNet::Test
{

/// Those frames through the tool, with the flow log and the alerts. `listFlag` gets a file with the text of `list`.
struct PayloadJob : private Folder, ToolJob
{
    PayloadJob(const Frames& frames, const std::string& listFlag, const std::string& list,
               const std::string& flags = "")
        : ToolJob(fmt::format("-r {} -w /dev/null --flow-log {} --alerts {} {} {} {}",
                              WritePcap(*this / "in.pcap", AsPackets(frames)), *this / "flows", *this / "alerts",
                              listFlag, Write("list", list), flags)),
          records(ParseJsonLines(ReadFile(*this / "flows"))), alerts(ParseJsonLines(ReadFile(*this / "alerts")))
    {
        std::ranges::sort(records, {}, [](const Json& record) { return record.at("flow_id"); });
    }

    [[nodiscard]] std::uint64_t FlowCounter(const char* name) const
    {
        return statistics.at("flows").at("counters").at(name);
    }

    /// In the order of the flows' first packets.
    std::vector<Json> records;
    std::vector<Json> alerts;
};

/// Connections, one after another, whose clients each send a stream in pieces.
struct CutStreams
{
    /// The offsets at which a piece starts and ends.
    using Piece = std::pair<std::size_t, std::size_t>;

    /// Notes the packet with which the bytes of `wanted` have all come.
    void Add(const std::string& stream, const std::vector<Piece>& pieces, Piece wanted, unsigned serverPort = 2222)
    {
        const Conversation conversation{.clientPort = static_cast<unsigned>(10000 + completing.size()),
                                        .serverPort = serverPort};
        std::ranges::move(conversation.Handshake(), std::back_inserter(frames));
        std::string missing(stream.size(), ' ');
        std::fill(&missing[wanted.first], &missing[wanted.second], '?');
        std::size_t number = 0;
        for (const auto& [begin, end] : pieces)
        {
            frames.push_back(conversation.Tcp(true, Ack, begin, stream.substr(begin, end - begin)));
            number = missing.find('?') != std::string::npos ? frames.size() : number;
            std::fill(&missing[begin], &missing[end], ' ');
        }
        completing.push_back(number);
    }

    static std::vector<Piece> SingleBytes(std::size_t size)
    {
        std::vector<Piece> pieces;
        while (pieces.size() < size)
            pieces.emplace_back(pieces.size(), pieces.size() + 1);
        return pieces;
    }

    Frames frames;
    /// For each connection: that packet's number, from 1.
    Json completing = Json::array();
};

}
