#include "Tests/Payloads/Messages.h"
#include "Tests/Payloads/PayloadJob.h"

#include <random>

using namespace OpenNet::Test;

namespace
{

std::string RequestFor(const std::string& host)
{
    return "GET /a HTTP/1.1\r\nX-Host: other.org\r\nhOST:  " + host + "\r\nAccept: */*\r\n\r\n";
}

/// One connection for each stream, which is the client's first segment.
Frames Openings(const std::vector<std::string>& streams)
{
    CutStreams connections;
    for (const std::string& stream : streams)
        connections.Add(stream, {{0, stream.size()}}, {0, 1});
    return connections.frames;
}

}

BOOST_AUTO_TEST_SUITE(Names)

BOOST_AUTO_TEST_CASE(HoweverAStreamIsCutThePacketThatCompletesTheNameIsTheFirstDropped)
{
    const std::string name = "WWW.Example.co.uk";
    CutStreams connections;
    std::mt19937 random(1);
    // A reader knows that it has the name once it has read these bytes.
    for (const auto& [stream, last, port] : {std::tuple(TlsRecords(ClientHello(name + ".")), std::string("uk."), 443),
                                             {TlsRecords(ClientHello(name), 7), "k", 53},
                                             {RequestFor(name + ":8080"), "8080\r", 2222},
                                             {Sized(DnsQuery(name)), std::string("uk\0", 3), 53}})
    {
        const CutStreams::Piece wanted{0, stream.rfind(last) + last.size()};
        for (std::size_t cut = 1; cut < stream.size(); ++cut)
        {
            connections.Add(stream, {{0, cut}, {cut, stream.size()}}, wanted, port);
            connections.Add(stream, {{cut, stream.size()}, {0, cut}}, wanted, port);
            connections.Add(stream, {{cut / 2, cut}, {cut / 3, stream.size()}, {0, cut}}, wanted, port);
        }
        std::vector<CutStreams::Piece> bytes = CutStreams::SingleBytes(stream.size());
        for (int round = 0; round < 10; ++round, std::ranges::shuffle(bytes, random))
            connections.Add(stream, bytes, wanted, port);
    }
    const PayloadJob job(connections.frames, "--drop-names", "example.co.uk");
    BOOST_TEST(Column(job.alerts, "/pcap_cnt").dump() == connections.completing.dump());
    for (const Json& record : job.records)
        BOOST_TEST_REQUIRE(record["opennet"]["name"] == "www.example.co.uk", record);
    BOOST_TEST(job.Counter("drop_filtered") == connections.completing.size());
    BOOST_TEST(job.FlowCounter("names_malformed") == 0);
}

BOOST_AUTO_TEST_CASE(QuicIsReadInBothVersionsHoweverItsFramesAreCut)
{
    const std::string hello = ClientHello("quic.example.com");
    Frames frames;
    unsigned flowQty = 0;
    for (const std::uint32_t version : {QuicV1, QuicV2})
        for (std::size_t cut = 1; cut < hello.size(); ++cut)
        {
            const std::string first = QuicCryptoFrame(0, hello.substr(0, cut));
            const std::string second = QuicCryptoFrame(cut, hello.substr(cut));
            for (const Frames& packets : {Frames{first, second}, {second, first}, {second + Hex("01 00 00") + first}})
            {
                const Conversation conversation{.clientPort = 10000 + flowQty++, .serverPort = 443};
                for (unsigned number = 0; number < packets.size(); ++number)
                    frames.push_back(conversation.Udp(
                        true, QuicInitial(version, "conn" + BigEndian32(flowQty), number, packets[number])));
            }
        }
    const PayloadJob job(frames, "--drop-names", "example.com");
    BOOST_TEST(Column(job.alerts, "/alert/signature") == Json(Frames(flowQty, "quic.example.com")));
    BOOST_TEST(Column(job.records, "/opennet/name") == Json(Frames(flowQty, "quic.example.com")));
}

BOOST_AUTO_TEST_CASE(TsharkReadsTheTestsOwnQuic, *Needs("command -v tshark"))
{
    const Folder folder;
    const std::string datagram = QuicInitial(QuicV1, "12345678", 0, QuicCryptoFrame(0, ClientHello("a.org")));
    const std::string path =
        WritePcap(folder / "in.pcap", AsPackets({Conversation{.serverPort = 443}.Udp(true, datagram)}));
    BOOST_TEST(Shell("tshark -T fields -e tls.handshake.extensions_server_name -r " + path).output == "a.org\n");
}

BOOST_AUTO_TEST_CASE(ADnsQueryOverUdpIsDroppedAlone)
{
    const Conversation client{.serverPort = 53};
    const PayloadJob job({client.Udp(true, DnsQuery("badexample.com")), client.Udp(true, DnsQuery("a.example.com")),
                          client.Udp(true, DnsQuery("example.com.org")), client.Udp(false, DnsQuery("example.com"))},
                         "--drop-names", "example.com");
    CHECK_COLUMN(job.verdicts, "/reason", R"([null, "name", null, null])");
    CHECK_COLUMN(job.records, "/opennet/name", R"(["badexample.com"])");
}

BOOST_AUTO_TEST_CASE(AFlowIsJudgedEvenByAPacketThatItsNameHasDropped)
{
    const Conversation client{.serverPort = 53};
    const PayloadJob job(Openings({HttpRequest}) + Frames{client.Udp(true, DnsQuery("www.example.com"))},
                         "--drop-names", "com", "-m Models/protocols.onnx");
    CHECK_COLUMN(job.records, "/app_proto", R"(["http", "dns"])");
    CHECK_COLUMN(job.alerts, "/alert/signature", R"(["example.com", "www.example.com"])");
}

BOOST_AUTO_TEST_CASE(KeepingAlsoDropsWhatHidesItsNameAndPassesOtherProtocols)
{
    const PayloadJob job(Openings({TlsRecords(ClientHello("a.example.com")), RequestFor("example.com"), SshBanner,
                                   TlsRecords(ClientHello("example.org")), TlsRecords(ClientHello("")),
                                   "GET / HTTP/1.0\r\n\r\n", TlsRecords(Hex("01 000003 030300"))}),
                         "--keep-names", "example.com");
    CHECK_COLUMN(job.alerts, "/flow_id", "[4, 5, 6, 7]");
    CHECK_COLUMN(job.alerts, "/alert/signature", R"x(["example.org", "(no name)", "(no name)", "(no name)"])x");
    BOOST_TEST(job.Counter("drop_filtered") == 4);
}

BOOST_AUTO_TEST_CASE(WhatLenientServersAcceptIsRead)
{
    const PayloadJob job(Openings({"GET / HTTP/1.1 \t\r\nHost: a.org\r\n", "GET\t/\tHTTP/1.1\nHost: b.org\n",
                                   TlsRecords(ClientHello("c.org:443")), TlsRecords(ClientHello("::1"))}),
                         "--drop-names", "org");
    CHECK_COLUMN(job.records, "/opennet/name", R"(["a.org", "b.org", "c.org", "::1"])");
}

BOOST_AUTO_TEST_CASE(AClientHelloIsReadAfterFirstWordsWithoutAName)
{
    CutStreams connections;
    for (const std::string& words : Frames{"STARTTLS\r\n", "CONNECT a.org:443 HTTP/1.0\r\n\r\n", "PING", "HELLO there"})
    {
        const std::string stream = words + TlsRecords(ClientHello("a.org"));
        connections.Add(stream, {{0, words.size()}, {words.size(), stream.size()}}, {0, stream.size()});
    }
    const PayloadJob job(connections.frames, "--drop-names", "a.org");
    BOOST_TEST(Column(job.alerts, "/pcap_cnt").dump() == connections.completing.dump());
}

BOOST_AUTO_TEST_CASE(WhatIsMalformedHasNoNameAndIsCounted)
{
    std::string overlong = ClientHello("example.com");
    ++overlong[overlong.find("example") - 1];
    std::string forged = QuicInitial(QuicV1, "12345678", 0, QuicCryptoFrame(0, ClientHello("example.com")));
    forged.back() ^= 1;
    const Conversation dns{.serverPort = 53};
    const PayloadJob job(Openings({TlsRecords(overlong), RequestFor(std::string(300, 'a') + ".example.com")}) +
                             Frames{Conversation{.serverPort = 443}.Udp(true, forged),
                                    dns.Udp(true, DnsQuery("").substr(0, 12) + Hex("c00c 0001 0001")),
                                    dns.Udp(true, DnsQuery("example.com").substr(0, 20))},
                         "--drop-names", "example.com");
    CHECK_COLUMN(job.records, "/opennet/name", "[null, null, null, null]");
    BOOST_TEST(job.FlowCounter("names_malformed") == 5);
    BOOST_TEST(job.alerts.empty());
}

BOOST_AUTO_TEST_CASE(ANameFromTheWireStaysText)
{
    const Frames frames = Openings({TlsRecords(ClientHello("=1+\"a\",\x1b[2J\n\xff\\.org"))});
    CHECK_COLUMN(PayloadJob(frames, "--drop-names", "org").records, "/opennet/name", R"(["=1+\"a\",?[2j??\\.org"])");
    const Folder folder;
    const std::string flags =
        fmt::format("run -r {} --flow-log {}", WritePcap(folder / "in.pcap", AsPackets(frames)), folder / "flows.csv");
    REQUIRE_SUCCESS(Tool(flags));
    BOOST_TEST(ReadFile(folder / "flows.csv").find(R"(,"'=1+""a"",?[2j??\.org")") != std::string::npos);
    REQUIRE_SUCCESS(Tool(flags + " --no-names"));
    BOOST_TEST(ReadFile(folder / "flows.csv").find(".org") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(AKernelSeesTheNameAndRaisesAlerts)
{
    const PayloadJob job(Openings({TlsRecords(ClientHello("A.org")), RequestFor("b.org"), SshBanner}), "--drop-names",
                         "", "--no-names -k Tests/Payloads/show_name.cl");
    CHECK_COLUMN(job.alerts, "/alert", R"([{"action": "allowed", "signature_id": 0, "signature": "seen_a"}])");
    CHECK_COLUMN(job.alerts, "/pcap_cnt", "[4]");
    BOOST_TEST(job.KernelCounter("seen_a") == 1);
    BOOST_TEST(job.Counter("forwarded") == 11);
}

BOOST_AUTO_TEST_CASE(TheCorpusHasTsharksNames, *NeedsData() * Needs("command -v tshark mergecap"))
{
    const Folder folder;
    const std::string all = folder / "all.pcapng";
    REQUIRE_SUCCESS(Shell(fmt::format("mergecap -a -w {} '{}'/*/*.pcap*", all, TestData("corpus").string())));
    const ToolJob job(fmt::format("--tunnels -r {} --flow-log {}", all, folder / "flows"));
    std::map<Json, std::string> ours;
    for (const Json& record : ParseJsonLines(ReadFile(folder / "flows")))
        ours[record["flow_id"]] = record["opennet"].value("name", "");

    // By flow: the first name that tshark shows.
    std::map<Json, std::string> theirs;
    std::istringstream lines(
        Shell("tshark -n -Y '!icmp && !icmpv6 && (tls.handshake.extensions_server_name || (http.host && tcp) || "
              "(dns.flags.response == 0 && dns.qry.name && (udp.dstport == 53 || tcp.dstport == 53)))' -T fields -E "
              "occurrence=f -e frame.number -e tls.handshake.extensions_server_name -e http.host -e dns.qry.name -r " +
              all + R"( | tr A-Z a-z | sed -E 's/\t+/ /g; s/(:[0-9]+)? ?$//; s/\.$//; s/[][]//g')")
            .output);
    for (std::string number, name; lines >> number && std::getline(lines.ignore(), name);)
        theirs.emplace(job.verdicts.at(std::stoi(number) - 1)["flow_id"], name);
    unsigned found = 0;
    for (const auto& [flow, name] : theirs)
    {
        found += ours[flow] == name;
        BOOST_TEST((ours[flow] == name || ours[flow].empty()), ours[flow] << " is not " << name);
        if (ours[flow].empty())
            BOOST_TEST_MESSAGE("flow " << flow << " lacks " << name);
    }
    BOOST_TEST(theirs.size() > 500);
    BOOST_TEST(found >= 0.98 * theirs.size(), found << " of " << theirs.size());
}

BOOST_AUTO_TEST_SUITE_END()
