// Files hold what their names say, and a copy of a capture means what the original did.
#include "Tests/Support/Job.h"
#include "Tests/Support/Packets.h"
#include "Tests/Support/Process.h"

#include <random>

using namespace OpenNet::Test;

namespace
{

constexpr std::string_view PcapngMagic = "\x0a\x0d\x0d\x0a";

std::string BigEndian32(std::size_t value)
{
    return BigEndian16(value >> 16) + BigEndian16(value & 0xffff);
}

std::string BigEndianPcap(std::uint32_t linkTypeWord, const std::string& frame)
{
    return Hex("a1b2c3d4 0002 0004 00000000 00000000 00040000") + BigEndian32(linkTypeWord) + Hex("00000001 00000002") +
           BigEndian32(frame.size()) + BigEndian32(frame.size()) + frame;
}

std::string Dissect(const std::string& capture)
{
    return Shell(fmt::format("tshark -r {} -n -V | grep -viE '^ *(Frame [0-9]|Section|Interface)'", capture)).output;
}

}

BOOST_FIXTURE_TEST_SUITE(Files, Folder)

BOOST_AUTO_TEST_CASE(CapturesAreCompressedAsNamedAndReadBack, *Needs("command -v zstd xz"))
{
    for (const auto& [name, program] :
         {std::pair("x.pcap.gz", "gzip"), {"X.PCAPNG.ZST", "zstd"}, {"x.pcapng.xz", "xz"}})
    {
        const std::string packed = *this / name;
        REQUIRE_SUCCESS(Tool(fmt::format("run -r {} -w {}", Demo, packed)));
        REQUIRE_SUCCESS(Shell(fmt::format("{} -dc <{} >{}", program, packed, *this / "plain")));
        BOOST_TEST(ReadFile(*this / "plain").starts_with(PcapngMagic) == (program != std::string("gzip")), name);
        BOOST_TEST((ReadPcap(*this / "plain") == ReadPcap(Demo)), name);

        // The reference program packs it in two streams, which come from a file and from a pipe.
        REQUIRE_SUCCESS(
            Shell(fmt::format("(head -c 99999 {0} | {1}; tail -c +100000 {0} | {1}) >{2}", Demo, program, packed)));
        BOOST_TEST(
            (Tool(fmt::format("run -r {} -w -", packed)).output == Tool(fmt::format("run -r {} -w -", Demo)).output),
            name);
        BOOST_TEST(
            Ends(Shell(fmt::format("cat {} | {} run -r -", packed, Program("OpenNet_Tool"))), 0, "1443 packets"));

        std::string damaged = ReadFile(packed);
        BOOST_TEST(Ends(Tool("run -r " + Write("cut", damaged.substr(0, damaged.size() - 200))), 1, "cut short"));
        damaged[damaged.size() - 500] ^= 1;
        BOOST_TEST(Ends(Tool("run -r " + Write("damaged", damaged)), 1, "damaged"));
    }
}

BOOST_AUTO_TEST_CASE(ASignalEndsARunWhoseCompressedPipeIsSilent, *Needs("command -v zstd"))
{
    REQUIRE_SUCCESS(Shell(fmt::format("mkfifo {}", *this / "pipe")));
    Process writer(fmt::format("sh -c 'exec >{}; zstd -c {}; exec sleep 100'", *this / "pipe", Demo));
    Process tool(fmt::format("{} run -r {}", Program("OpenNet_Tool"), *this / "pipe"));
    tool.AwaitRunning();
    BOOST_TEST(Ends(tool.End(SIGTERM), 0, " packets in "));
}

BOOST_AUTO_TEST_CASE(RotatedFilesKeepTheirCompressionSuffix)
{
    REQUIRE_SUCCESS(Tool(fmt::format("run --replay {} -c 5000 -C 1 -w {}", Demo, *this / "day.pcap.gz")));
    REQUIRE_SUCCESS(Shell(fmt::format("gzip -t {} {}", *this / "day.pcap.gz", *this / "day.pcap1.gz")));
    BOOST_TEST(ToolJob("-r " + *this / "day*").Counter("rx_packets") == 5000U);
}

BOOST_AUTO_TEST_CASE(ANameThatCannotBeKeptIsRefused)
{
    for (const char* flag :
         {"-w {}.pcap.bz2", "-w {}.csv", "--mirror {}.zip", "--verdicts {}.pcap", "--stats {}.xlsx",
          "--input-size 9 --export-input {}.npz", "--input-size 9 --export-input {}.npy.gz", "--pcapng -w {}.pcap"})
        BOOST_TEST(
            Ends(Tool(fmt::format("run -r {} {}", Demo, fmt::format(fmt::runtime(flag), *this / "x"))), 1, "cannot"),
            flag);
    BOOST_TEST(std::filesystem::is_empty(*this / ""));
    BOOST_TEST(Tool(fmt::format("run -r {} -w - --pcapng", Demo)).output.starts_with(PcapngMagic));
    for (const char* other : {"/dev/stdout", "/dev/fd/1"})
        BOOST_TEST(
            Shell(fmt::format("{} run -r {} -w {} --verdicts - 2>&1 | cat", Program("OpenNet_Tool"), Demo, other))
                .output.find("Two outputs go to standard output") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(CsvLogsSayWhatJsonDoes, *Needs("command -v python3"))
{
    const std::string call =
        fmt::format("run -r {} -w /dev/null -m Models/protocols.onnx -k Kernels/Examples/policy.cl --labels {} ", Demo,
                    Write("labels", "=a,b \"1\",c;,d,e,f,g,h,i,j,k,l,m,n,o"));
    REQUIRE_SUCCESS(Tool(call + fmt::format("--verdicts {} --stats {}", *this / "v.CSV.gz", *this / "s.csv")));
    REQUIRE_SUCCESS(Tool(call + "--verdicts " + *this / "v.json"));
    const std::string script = Write("compare.py", R"(
import csv, gzip, json, sys
rows = list(csv.DictReader(gzip.open(sys.argv[1], "rt")))
lines = [json.loads(line, parse_float=str) for line in open(sys.argv[2])]
assert len(rows) == len(lines) == 1443 and any(row["label"] == "'=a" for row in rows)
for row, line in zip(rows, lines):
    line["send_to"] = " ".join(map(str, line["send_to"]))
    assert {k: v.lstrip("'") for k, v in row.items() if v} == {k: str(v) for k, v in line.items() if v not in (None, "")}
)");
    BOOST_TEST(Ends(Shell(fmt::format("python3 {} {} {}", script, *this / "v.CSV.gz", *this / "v.json")), 0));
    BOOST_TEST(ReadFile(*this / "s.csv").starts_with("seconds,kind,"));
}

BOOST_AUTO_TEST_CASE(AKernelsPrintfStaysOutOfTheData)
{
    std::string code = ReadFile("Kernels/Examples/block_port.cl");
    code.insert(code.find("    if (Packet_Parse"), "printf(\"hello\\n\");");
    const std::string call = fmt::format("run -r {} -c 9 -k {} ", Demo, Write("printf.cl", code));
    const Outcome outcome = Tool(call + "-w -");
    BOOST_TEST(Ends(outcome, 0, "hello\n"));
    BOOST_TEST(ReadPcap(Write("out", outcome.output)).size() == 9U);
    BOOST_TEST(ParseJsonLines(Tool(call + "--verdicts /dev/stdout").output).size() == 9U);
}

BOOST_AUTO_TEST_CASE(ACopyKeepsTheByteOrderAndTheFcs, *Needs("command -v tshark"))
{
    const std::string ip = IPv4(6, Tcp("hello", 23));
    const std::string nflog =
        Write("nflog", BigEndianPcap(239, Hex("0200 0000  0008 0001 08000100") + BigEndian16(4 + ip.size()) +
                                              Hex("0009") + ip + "pad"));
    const std::string loopback = Write("loopback", BigEndianPcap(0, Hex("00000002") + ip));
    const std::string usb =
        Write("usb", BigEndianPcap(189, Hex("0102030405060708 53 03 81 02 0003 2d 3c") + std::string(16, 1) +
                                            Hex("00000040 00000000") + std::string(8, 0)));
    const std::string fcs =
        Write("fcs", BigEndianPcap(0x24000001, Ethernet(0x0800, IPv4(6, Tcp("hello, world"))) + "FCS!"));
    BOOST_TEST(Dissect(fcs).find("Frame check sequence") != std::string::npos);
    for (const std::string& original : {nflog, loopback, usb, fcs})
    {
        const std::string expected = Dissect(original);
        REQUIRE_SUCCESS(Tool(fmt::format("run -r {} -w {}", original, *this / "copy.pcapng")));
        REQUIRE_SUCCESS(Tool(fmt::format("run -r {} -w {}", *this / "copy.pcapng", *this / "again.pcap")));
        BOOST_TEST(Dissect(*this / "copy.pcapng") == expected);
        BOOST_TEST(Dissect(*this / "again.pcap") == expected);
    }
    BOOST_TEST(ReadFile(*this / "again.pcap").substr(20, 4) == Hex("01000024"));

    // One pcap file has one declaration, so it takes a frame's FCS off or says why it cannot.
    const std::string plain = WritePcap(*this / "plain", {{FrameOfSize(60), 1, 60}});
    REQUIRE_SUCCESS(Tool(fmt::format("run -r {} {} -w {}", fcs, plain, *this / "both.pcap")));
    BOOST_TEST(ReadPcap(*this / "both.pcap").at(1).bytes.ends_with("world"));
    BOOST_TEST(Ends(Tool(fmt::format("run -r {} {} -w {}", fcs, Demo, *this / "both.pcap")), 1, "Write pcapng"));
}

// More files overlap in time than the process may have open.
BOOST_AUTO_TEST_CASE(ManyCapturesAreOneInputInTimeOrder)
{
    const std::vector<Packet> all = AsPackets(NumberedFrames(20000));
    std::vector<std::vector<Packet>> parts(200);
    std::vector<std::string> fileOf;
    std::mt19937 random(3);
    for (const Packet& packet : all)
    {
        const std::size_t part = random() % parts.size();
        parts[part].push_back(packet);
        fileOf.push_back(*this / fmt::format("day/{}.pcap{}", part, part < 10 ? ".gz" : ""));
    }
    Write("day/README", "Rotated every hour.");
    Write("day/newest.pcap", "");
    for (std::size_t part = 0; part < parts.size(); ++part)
        WritePcap(*this / fmt::format("day/{}.pcap", part), parts[part]);
    REQUIRE_SUCCESS(Shell("gzip " + *this / "day/?.pcap"));

    for (const char* input : {"day", "day/*.pcap*"})
    {
        const Outcome outcome = Shell(fmt::format("ulimit -n 64; {} run -r {} -w {} --verdicts -",
                                                  Program("OpenNet_Tool"), *this / input, *this / "out"));
        BOOST_TEST(Ends(outcome, 0, "newest.pcap is left out, since it is empty"));
        BOOST_TEST((ReadPcap(*this / "out") == all));
        std::vector<std::string> named;
        for (const nlohmann::json& verdict : ParseJsonLines(outcome.output))
            named.push_back(verdict["file"]);
        BOOST_TEST((named == fileOf));
    }
    BOOST_TEST(
        Ends(Tool(fmt::format("run -r {} -w {}", *this / "day", *this / "day/77.pcap")), 1, "is also the input"));
}

BOOST_AUTO_TEST_CASE(ACutFileAmongSeveralLosesNoOtherPacket)
{
    const std::vector<Packet> all = AsPackets(NumberedFrames(20));
    const std::string whole = ReadFile(WritePcap(*this / "a", {all.begin(), all.begin() + 10}));
    Write("a", whole.substr(0, whole.size() - 1));
    const std::string files = fmt::format("{} {}", WritePcap(*this / "b", {all.begin() + 10, all.end()}), *this / "a");
    BOOST_TEST(Ends(Tool(fmt::format("run -r {} -w {}", files, *this / "out")), 1, "/a is cut short"));
    BOOST_TEST(ReadPcap(*this / "out").size() == 19U);
    // In a folder, a file that is cut before its first packet is not taken for another kind of file.
    std::filesystem::create_directory(*this / "day");
    std::filesystem::copy(*this / "b", *this / "day");
    for (const std::string& cut : {whole.substr(0, 10), Hex("1f8b 0800 0000 0000 0003"), Hex("28b5 2ffd 0458")})
    {
        Write("day/newest", cut);
        BOOST_TEST(Ends(Tool(fmt::format("run -r {} -w {}", *this / "day", *this / "out")), 1, "cut short"));
        BOOST_TEST(ReadPcap(*this / "out").size() == 10U);
        std::filesystem::remove(*this / "out");
    }
    BOOST_TEST(Ends(Tool(fmt::format("run -r {} {}", files, Write("notes.txt", "no capture"))), 1, "not a capture"));
    BOOST_TEST(Ends(Tool(fmt::format("run -r {0} -r {0} -w /dev/null", Demo)), 0, "list the files after one -r"));
}

BOOST_AUTO_TEST_SUITE_END()
