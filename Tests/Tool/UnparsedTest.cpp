// What the parser cannot read, and what a capture has cut off, is never passed over in silence.
#include "Tests/Support/Job.h"
#include "Tests/Support/Packets.h"

using namespace OpenNet::Test;

namespace
{

using Reasons = std::vector<std::string>;

ToolJob BlockTelnet(const std::string& name, const std::string& flags = "")
{
    return ToolJob(fmt::format("-r {} -k Kernels/Examples/block_port.cl -w /dev/null --pcapng {}",
                               TestData("cases/" + name).string(), flags));
}

/// Returns how many packets have tshark's outermost ports. It fails for one that has others and is not unparsed.
unsigned ComparePortsWithTshark(const std::string& capture)
{
    const ToolJob job(fmt::format("-r {} -w /dev/null --pcapng --unparsed drop", capture));
    std::istringstream lines(
        Shell(fmt::format("tshark -r {} -n -o ip.defragment:FALSE -o ipv6.defragment:FALSE -o "
                          "tcp.analyze_sequence_numbers:FALSE -o tcp.desegment_tcp_streams:FALSE "
                          "-Y 'frame.encap_type' -T fields -E occurrence=f -E separator=, -e frame.protocols -e "
                          "tcp.srcport -e tcp.dstport -e udp.srcport -e udp.dstport",
                          capture))
            .output);
    unsigned same = 0;
    for (const nlohmann::json& verdict : job.verdicts)
    {
        std::array<std::string, 5> fields;
        for (std::string& field : fields)
            BOOST_REQUIRE_MESSAGE(std::getline(lines, field, &field == &fields.back() ? '\n' : ','), capture);
        const std::string layers = fields[0] + ':';
        const std::size_t tcp = layers.find(":tcp:");
        const std::size_t transport = std::min(tcp, layers.find(":udp:"));
        const bool isUnparsed = verdict.value("reason", "") == "unparsed";
        BOOST_REQUIRE_MESSAGE(!isUnparsed || (layers != "eth:ethertype:arp:" && layers != "eth:llc:stp:"),
                              capture << ' ' << verdict);
        // An ICMP error only quotes a header.
        if (transport == std::string::npos || layers.find(":icmp") < transport || isUnparsed)
            continue;
        const std::size_t first = transport == tcp ? 1 : 3;
        BOOST_REQUIRE_MESSAGE(std::to_string(verdict.value("source_port", 0)) == fields[first] &&
                                  std::to_string(verdict.value("destination_port", 0)) == fields[first + 1],
                              capture << ' ' << layers << ' ' << verdict);
        ++same;
    }
    return same;
}

}

BOOST_AUTO_TEST_SUITE(Unparsed)

BOOST_AUTO_TEST_CASE(EncapsulatedTelnetIsBlockedOrUnparsed, *NeedsData())
{
    const auto reasons = [](const char* name) { return BlockTelnet(name, "--unparsed drop").Reasons(); };
    BOOST_TEST(reasons("llc-snap.pcap") == Reasons(3, "blocked"));
    BOOST_TEST(reasons("ipv4-ah.pcap") == Reasons(2, "blocked"));
    BOOST_TEST(reasons("mpls-pseudowire.pcap") == Reasons(2, "blocked"));
    BOOST_TEST(reasons("sctp.pcap") == Reasons(1, "blocked"));
    BOOST_TEST(reasons("vendor-tags.pcap") == Reasons(4, "unparsed"));
    Reasons linkTypes(4, "blocked");
    linkTypes.resize(9, "unparsed");
    BOOST_TEST(reasons("link-types.pcapng") == linkTypes);
    const Reasons fragments = reasons("tiny-fragments.pcap");
    BOOST_TEST((fragments.size() > 2 && fragments == Reasons(fragments.size(), "unparsed")));
    // VXLAN and GTP-U are UDP, and ERSPAN is GRE.
    BOOST_TEST(BlockTelnet("tunnels.pcap").Counter("rx_unparsed") == 3U);
    BOOST_TEST(BlockTelnet("sctp.pcap").verdicts.at(0)["destination_port"] == 23);
}

BOOST_AUTO_TEST_CASE(TheUdpLengthBoundsAPayload, *NeedsData())
{
    const Folder folder;
    BlockTelnet("udp-length.pcap", "--input-size 8 --export-input " + folder / "rows.npy");
    BOOST_TEST(ReadFile(folder / "rows.npy").substr(128) == std::string("abcdef\0\0", 8));
}

BOOST_AUTO_TEST_CASE(PortsAreTsharksOnEveryCapture, *NeedsData() * Needs("command -v tshark mergecap"))
{
    const Folder folder;
    REQUIRE_SUCCESS(Shell(fmt::format("mergecap -a -w {} $(find {} -name '*.pcap*')", folder / "corpus.pcapng",
                                      TestData("corpus").string())));
    unsigned same = ComparePortsWithTshark(folder / "corpus.pcapng");
    for (const char* kind : {"formats", "cases"})
        for (const std::string& capture : Captures(kind))
            same += ComparePortsWithTshark(capture);
    fmt::print("{} packets have tshark's ports\n", same);
    BOOST_TEST(same > 10000U);
}

BOOST_AUTO_TEST_CASE(EachStageThatParsesCountsAPacketOnce)
{
    const Folder folder;
    const std::string gre = Ethernet(0x0800, IPv4(47, Hex("0000 0800") + IPv4(6, Tcp("hello", 23))));
    const std::string input = fmt::format(
        "-r {} -w /dev/null ",
        WritePcap(folder / "in", AsPackets({gre, UdpFrame("x"), Ethernet(0x0806, std::string(28, 0)), gre})));
    const std::string kernel = "-k Kernels/Examples/block_port.cl ";
    const std::string model = "-m Models/protocols.onnx ";
    for (const std::string& stages :
         {kernel, model, std::string("--unparsed pass"), kernel + kernel + model + "--unparsed pass --staged"})
    {
        const ToolJob job(input + stages);
        BOOST_TEST(job.Counter("rx_unparsed") == 2U, stages);
        BOOST_TEST(job.Counter("forwarded") == 4U, stages);
        BOOST_TEST(job.Said("2 packets were unparsed"), stages);
    }
    for (const std::string verdict : {"lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED;", "OPEN_NET_DROP(all);"})
    {
        const std::string source =
            "#include <OpenNetK/Kernel.h>\n#include "
            "<OpenNetK/Packet.h>\nOPEN_NET_COUNTER(all)\nOPEN_NET_KERNEL_DECLARE { OPEN_NET_KERNEL_BEGIN "
            "Packet_Parse(lBase, lPacketInfo); lEvents = OPEN_NET_BUFFER_EVENT; " +
            verdict + '}';
        const ToolJob job(input + "-k " + folder.Write("events.cl", source));
        BOOST_TEST((job.Counter("rx_unparsed") == 2 && job.Reasons() == Reasons(4, job.Reasons()[1])), verdict);
    }
    // Not even a filter that passes what it does not match lets them by.
    for (const std::string& stages : {std::string(), kernel, model})
    {
        const ToolJob job(input + stages + "--unparsed drop -f udp --unmatched pass");
        BOOST_TEST(job.Reasons() == Reasons({"unparsed", "", "", "unparsed"}));
        BOOST_TEST((job.Counter("rx_unparsed") == 2 && job.Counter("drop_filtered") == 2));
    }
}

BOOST_AUTO_TEST_CASE(TruncatedPacketsAreCounted)
{
    const Folder folder;
    std::vector<Packet> packets = AsPackets(NumberedFrames(5));
    packets[1].wireSize += 1;
    packets[4].wireSize += 1000;
    const std::string capture = WritePcap(folder / "in", packets);
    for (const char* way : {"-r ", "-c 5 --replay ", "--dpdk net_pcap0,rx_pcap="})
    {
        const ToolJob job(way + capture);
        BOOST_TEST(job.Counter("rx_truncated") == 2U, way);
        BOOST_TEST(job.Said("2 packets were truncated"), way);
    }
    BOOST_TEST(!ToolJob(fmt::format("-r {}", Demo)).Said("truncated"));
}

BOOST_AUTO_TEST_CASE(AClassPolicySparesAPacketWithoutAPayloadWhereverTheInputStarts)
{
    const Folder folder;
    const std::string capture = WritePcap(
        folder / "in", AsPackets({Ethernet(0x0800, IPv4(6, Tcp(""))), Ethernet(0x0800, IPv4(6, Tcp("data")))}));
    const std::string labels = folder.Write("labels", "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o");
    for (const char* from : {"payload", "ip", "frame"})
        BOOST_TEST(
            ToolJob(
                fmt::format("-r {} -w /dev/null -m Models/protocols.onnx --labels {} --drop-class {} --input-from {}",
                            capture, labels, ReadFile(labels), from))
                    .Reasons() == Reasons({"", "class"}),
            from);
}

BOOST_AUTO_TEST_SUITE_END()
