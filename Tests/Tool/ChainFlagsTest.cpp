// Chains, stages for one adapter, and configuration files, through the tool.
#include "Tests/Support/Job.h"
#include "Tests/Support/Packets.h"

using namespace OpenNet::Test;

namespace
{

/// A folder with the example kernels, a table that lists one address, and a capture of packets from two.
struct Site : Folder
{
    Site()
    {
        REQUIRE_SUCCESS(
            Shell(fmt::format("cp Kernels/Examples/*.cl {0} && Kernels/Examples/prefix_table.py {1} {0}blocked.bin",
                              *this / "", Write("blocked.txt", "198.51.100.1\n"))));
        std::vector<std::string> frames;
        frames.reserve(30);
        for (unsigned i = 0; i < 30; ++i)
            frames.push_back(
                Ethernet(0x0800, IPv4(6, Tcp("hello", 21 + i % 3), i % 2 == 0 ? "198.51.100.1" : "192.0.2.1")));
        WritePcap(*this / "in.pcap", AsPackets(frames));
    }

    /// `@` stands for the folder.
    [[nodiscard]] std::string Here(std::string flags) const
    {
        for (std::size_t at = 0; (at = flags.find('@', at)) != std::string::npos;)
            flags.replace(at, 1, *this / "");
        return flags;
    }

    static std::map<std::string, unsigned> Tally(const ToolJob& job, unsigned adapter = 0)
    {
        std::map<std::string, unsigned> tally;
        for (const nlohmann::json& verdict : job.verdicts)
            if (verdict["adapter"] == adapter)
                ++tally[verdict.value("reason", "")];
        return tally;
    }
};

using Counts = std::map<std::string, unsigned>;

}

BOOST_FIXTURE_TEST_SUITE(Composing, Site, *Needs("command -v python3"))

BOOST_AUTO_TEST_CASE(TheExamplesRunAsAChain)
{
    const std::string chain =
        "-r @in.pcap --buffer 1=@blocked.bin -k @firewall.cl -k @rate_limit.cl -D LIMIT=10 --buffer 1=4096 ";
    for (const char* more : {"-w @out.pcap", "-w @out.pcap --staged"})
    {
        const ToolJob job(Here(chain + more));
        BOOST_TEST((Tally(job) == Counts{{"blocked", 15}, {"over_limit", 5}, {"", 10}}));
        BOOST_TEST((job.KernelCounter("packets", 0) == 30 && job.KernelCounter("blocked", 0) == 15));
        BOOST_TEST((job.KernelCounter("packets", 1) == 15 && job.KernelCounter("over_limit", 1) == 5));
        BOOST_TEST(ReadPcap(*this / "out.pcap").size() == 10U);
    }
    // Without an output there is no other adapter, but the second kernel still sees what the first passes.
    BOOST_TEST((Tally(ToolJob(Here(chain))) == Counts{{"blocked", 15}, {"over_limit", 5}, {"filtered", 10}}));
}

BOOST_AUTO_TEST_CASE(AnInvalidDestinationIsAFinalDrop)
{
    const std::string kernel =
        Write("astray.cl", "#include <OpenNetK/Kernel.h>\nOPEN_NET_KERNEL_DECLARE { OPEN_NET_KERNEL_BEGIN "
                           "lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | 1 << 5; }");
    BOOST_TEST(ToolJob(Here("-r @in.pcap -w /dev/null -k " + kernel + " -k @block_port.cl")).Counter("drop_invalid") ==
               30U);
}

BOOST_AUTO_TEST_CASE(AConfigurationStandsWhereItIsNamed)
{
    const ToolJob job(
        Here("-r @in.pcap -r @in.pcap -w /dev/null --on 1 --config " + Write("own.conf", "filter = udp")));
    BOOST_TEST((Tally(job, 0) == Counts{{"", 30}} && Tally(job, 1) == Counts{{"unmatched", 30}}));

    std::filesystem::create_directory(*this / "x[1]");
    std::filesystem::copy(*this / "in.pcap", *this / "x[1]/in.pcap");
    BOOST_TEST(ToolJob(fmt::format("--config '{}'", Write("x[1]/site.conf", "read = i*.pcap"))).Counter("rx_packets") ==
               30U);
}

BOOST_AUTO_TEST_CASE(OneFileServesSeveralPlacesUpTo16)
{
    const ToolJob job(Here("-r @in.pcap -w /dev/null -D PORT=21 -k @block_port.cl -k @block_port.cl -D PORT=22"));
    BOOST_TEST((job.KernelCounter("blocked", 0) == 10 && job.KernelCounter("blocked", 1) == 10 &&
                job.Counter("forwarded") == 10));
    std::string flags = "-r @in.pcap -w @out.pcap";
    for (int i = 0; i < 8; ++i)
        flags += " -k @vlan_push.cl -k @vlan_pop.cl";
    BOOST_TEST(ToolJob(Here(flags)).KernelCounter("packets", 15) == 30U);
    BOOST_TEST((ReadPcap(*this / "out.pcap") == ReadPcap(*this / "in.pcap")));
    BOOST_TEST(Ends(Tool(Here("run " + flags + " -k @router.cl")), 2, "at most 16 kernels"));
}

BOOST_AUTO_TEST_CASE(AnAdapterAddsToTheCommonChainAndOverridesTheRest)
{
    const ToolJob job(Here("-r @in.pcap -r @in.pcap -r @in.pcap -w /dev/null -k @block_port.cl -f 'src 192.0.2.1' "
                           "--on 1 -k @block_port.cl -D PORT=22 --on 2 -f tcp"));
    BOOST_TEST((Tally(job, 0) == Counts{{"unmatched", 15}, {"blocked", 5}, {"", 10}}));
    BOOST_TEST((Tally(job, 1) == Counts{{"unmatched", 15}, {"blocked", 10}, {"", 5}}));
    BOOST_TEST((Tally(job, 2) == Counts{{"blocked", 10}, {"", 20}}));

    for (const auto& [flags, words] : {std::pair("--on 2 -f tcp", "there are only 2"),
                                       {"--on 1 -f tcp", "receives nothing"},
                                       {"-k @block_port.cl --on 0 -D PORT=1", "-D needs -k"},
                                       {"--on 0 -f tcp -f udp", "more than once"},
                                       {"--input-from ip --on 0 -m Models/protocols.onnx", "belongs to no model"},
                                       {"--on 0 --drop-class ssh", "needs -m"}})
        BOOST_TEST(Ends(Tool(Here(fmt::format("run -r @in.pcap -w /dev/null {}", flags))), 2, words));
}

// Users keep such files, so every later release must read this text as it stands.
BOOST_AUTO_TEST_CASE(AConfigurationMeansTheSameHoweverItWasSaved)
{
    const std::string clean = "# The site's firewall\n"
                              "read = i*.pcap\n"
                              "write = out.pcap\n"
                              "filter = tcp and not port 21  # FTP has a proxy\n"
                              "staged\n"
                              "busy-poll = false\n"
                              "count = 24\n"
                              "\n"
                              "kernel = firewall.cl\n"
                              "buffer = 1=blocked.bin\n"
                              "on = 0\n"
                              "kernel = rate_limit.cl\n"
                              "define = LIMIT=3\n"
                              "buffer = 1=4096\n";
    const std::string typed = "\xEF\xBB\xBF; The site's firewall\r\n"
                              "  -r 'in.pcap'\r\n"
                              "Write=\"out.pcap\" \r\n"
                              "f:\t\"tcp and not port 21\"\r\n"
                              "--staged = Yes\r\n"
                              "busy_poll\xC2\xA0off\r\n"
                              "--count=24\r\n"
                              "k ./firewall.cl\r\n"
                              "--buffer 1 = blocked.bin\r\n"
                              "on 0\r\n"
                              "-k rate_limit.cl\r\n"
                              "-D LIMIT=3\r\n"
                              "buffer 1=4096";
    for (const std::string& text : {clean, typed})
    {
        std::filesystem::remove(*this / "out.pcap");
        const ToolJob job("--config " + Write("site.conf", text));
        BOOST_TEST((Tally(job) == Counts{{"unmatched", 8}, {"blocked", 8}, {"over_limit", 5}, {"", 3}}));
        BOOST_TEST(ReadPcap(*this / "out.pcap").size() == 3U);
    }
    BOOST_TEST(ToolJob(Here("--config @site.conf -c 2")).Counter("rx_packets") == 2U);
    BOOST_TEST(ToolJob(Here("-c 2 --config @site.conf")).Counter("rx_packets") == 2U);
    BOOST_TEST(Ends(Tool(Here("run --config @site.conf --stats @site.conf")), 1, "is also the input"));
}

BOOST_AUTO_TEST_CASE(AWrongLineIsNamedWithItsNumber)
{
    for (const auto& [line, words] :
         {std::pair("kernal = x.cl", "There is no setting 'kernal'. The nearest is 'kernel'."),
          {"dropclass = ssh", "There is no setting 'dropclass'. The nearest is 'drop-class'."},
          {"kernel =", "'kernel' needs a value"},
          {"staged = maybe", "'staged' takes true"},
          {"duration = soon", "--duration takes a number"},
          {"unparsed = reject", "--unparsed takes pass or drop"},
          {"count = 2", "option '-c' cannot be specified more than once"},
          {"threshold = 1", "--threshold needs"},
          {"write = a.pcap -f tcp", "'a.pcap -f tcp' seems to be more"},
          {"config = other", "'config' works only"}})
        BOOST_TEST(
            Ends(Tool("run --config " + Write("site.conf", fmt::format("read = in.pcap\n\ncount = 1\n{}\n", line))), 2,
                 fmt::format("site.conf:4: {}", words)));
    // These show only when the value is used.
    const std::string start =
        fmt::format("read = in.pcap\nmodel = {}\n", std::filesystem::absolute("Models/protocols.onnx").string());
    for (const char* line :
         {"filter = tcp prot 3", "drop-class = sssh", "kernel = nope.cl", "read = in.pcap nope.pcap"})
        BOOST_TEST(Ends(Tool("run --config " + Write("site.conf", start + line)), 1, "site.conf:3: "));
    BOOST_TEST(Ends(Tool("run --config " + Write("site.conf", start + "define = 9X=3\nkernel = router.cl")), 2,
                    "site.conf:3: "));
    BOOST_TEST(Ends(Tool("run --config " + Write("wide.conf", std::string("\xFF\xFEr\0", 4))), 2, "UTF-16"));
    BOOST_TEST(Ends(Tool("run --config /dev/zero"), 1, "limit of 1 MiB"));
    BOOST_TEST(Ends(Tool(Here("run --config @missing.conf")), 1, "No such file"));
}

BOOST_AUTO_TEST_SUITE_END()
