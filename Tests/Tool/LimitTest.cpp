// The limits of Docs/Limits.md, from both sides.

#include "Tests/Sanitizers/Sanitizers.h"
#include "Tests/Support/Packets.h"
#include "Tests/Support/Tool.h"

#include <fmt/core.h>

using namespace OpenNet::Test;

namespace
{

constexpr std::size_t Mebibyte = 1 << 20;

/// The tool with 1 GiB of memory and a minute of processor time. `before` may be a pipe into it.
Outcome Capped(const std::string& arguments, const std::string& before = "")
{
    return Shell(fmt::format("{} timeout -s KILL 300 prlimit {} '{}' {}", before,
                             Sanitized ? "" : "--data=1073741824 --cpu=60", Program("OpenNet_Tool"), arguments));
}

std::string Times(std::size_t count, const std::string& text)
{
    std::string all;
    while (count-- != 0)
        all += text;
    return all;
}

std::string Words32(const std::vector<std::uint32_t>& words)
{
    return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(std::uint32_t)};
}

std::string BlockOf(std::uint32_t type, const std::string& body)
{
    const auto size = static_cast<std::uint32_t>(body.size() + 12);
    return Words32({type, size}) + body + Words32({size});
}

const std::string SectionStart = BlockOf(0x0a0d0d0a, Words32({0x1a2b3c4d, 1, ~0U, ~0U}));

std::string InterfaceOf(std::uint32_t linkType)
{
    return BlockOf(1, Words32({linkType, 0}));
}

std::string PacketBlockOf(std::uint32_t size)
{
    return BlockOf(6, Words32({0, 0, 0, size, size}) + std::string(size, 'x'));
}

std::string PcapWith(std::uint32_t snapLength, const std::vector<std::uint32_t>& sizes)
{
    std::string file = Words32({0xa1b2c3d4, 0x40002, 0, 0, snapLength, 1});
    for (const std::uint32_t size : sizes)
        file += Words32({0, 0, size, size}) + std::string(size, 'x');
    return file;
}

struct LimitFiles : Folder
{
    Outcome Copy(const std::string& capture) const
    {
        return Capped(fmt::format("run -r {} -w {}", Write("in", capture), *this / "out"));
    }

    [[nodiscard]] std::size_t Copied() const { return ReadPcap(*this / "out").size(); }

    Outcome Build(const std::string& code) const { return Capped("check " + Write("main.cl", code)); }
    Outcome Follow(const std::string& script) const { return Capped("script " + Write("script", script)); }
};

/// A comment of that many bytes.
std::string Filler(std::size_t size)
{
    return "//" + std::string(size - 3, 'x') + '\n';
}

}

BOOST_FIXTURE_TEST_SUITE(Limits, LimitFiles)

BOOST_AUTO_TEST_CASE(AFrame)
{
    const Outcome outcome = Copy(PcapWith(~0U, {262144, 262145, 16 * Mebibyte, 60}));
    BOOST_TEST(Ends(outcome, 0, "drop_too_large"));
    BOOST_TEST(Copied() == 2);
    BOOST_TEST(Ends(Copy(PcapWith(~0U, {16 * Mebibyte + 1})), 1, "in a packet are past the limit of 16777216"));
    BOOST_TEST(Ends(Copy(PcapWith(65535, {262145})), 1, "in a packet are past the limit of 262144"));
}

BOOST_AUTO_TEST_CASE(APcapngBlock)
{
    const auto withBlock = [&](std::size_t size) {
        return Copy(SectionStart + InterfaceOf(1) + BlockOf(0xbad, std::string(size - 12, 'x')) + PacketBlockOf(60));
    };
    REQUIRE_SUCCESS(withBlock(16 * Mebibyte));
    BOOST_TEST(Copied() == 1);
    BOOST_TEST(Ends(withBlock(16 * Mebibyte + 4), 1, "in a block are past the limit of 16777216"));
}

BOOST_AUTO_TEST_CASE(InterfacesAndLinkTypes)
{
    REQUIRE_SUCCESS(Copy(SectionStart + Times(65536, InterfaceOf(1)) + PacketBlockOf(60)));
    BOOST_TEST(Copied() == 1);
    BOOST_TEST(Ends(Copy(SectionStart + Times(65537, InterfaceOf(1))), 1, "section are past the limit of 65536"));

    std::string sections;
    for (std::uint32_t linkType = 64; linkType != 0; --linkType)
        sections += SectionStart + InterfaceOf(linkType);
    REQUIRE_SUCCESS(Copy(sections + PacketBlockOf(60)));
    BOOST_TEST(Copied() == 1);
    BOOST_TEST(Ends(Copy(sections + InterfaceOf(65)), 1, "link types are past the limit of 64"));
}

BOOST_AUTO_TEST_CASE(GzipBombs)
{
    // Each member unpacks to 16 MiB, and the file to more than the tool may hold.
    const auto bomb = [&](const std::string& start, const std::string& member) {
        const auto packed = [&](const std::string& bytes) { return Shell("gzip <" + Write("plain", bytes)).output; };
        return packed(start) + Times(80, packed(member));
    };
    const std::string block = BlockOf(0xbad, std::string(16 * Mebibyte - 12, '\0'));
    REQUIRE_SUCCESS(Copy(bomb(SectionStart + InterfaceOf(1) + PacketBlockOf(60), block)));
    BOOST_TEST(Copied() == 1);
    BOOST_TEST(Ends(Copy(bomb(SectionStart + Words32({6, 1 << 30}), block)), 1, "past the limit of 16777216"));
}

BOOST_AUTO_TEST_CASE(EndlessInputs)
{
    std::filesystem::create_symlink("/dev/zero", *this / "zero.onnx");
    BOOST_TEST(Ends(Capped("check " + *this / "zero.onnx"), 1, "limit of 256 MiB"));
    BOOST_TEST(Ends(Capped("check Models/protocols.onnx --labels /dev/zero"), 1, "limit of 16 MiB"));
    BOOST_TEST(Ends(Capped("check /dev/zero"), 1, "limit of 16 MiB"));
    BOOST_TEST(Ends(Capped("check /dev/stdin", "yes |"), 1, "limit of 16 MiB"));
    BOOST_TEST(Ends(Capped("run -r /dev/zero"), 1, "is not a capture"));
    BOOST_TEST(Ends(Capped("run --replay -", "yes |"), 1, "is not a capture"));
    BOOST_TEST(Ends(Capped("script -", "yes | tr -d '\\n' |"), 1, "limit of 8192 bytes"));
}

BOOST_AUTO_TEST_CASE(KernelSource)
{
    const std::string kernel = ReadFile("Kernels/Examples/mac_swap.cl");
    Write("table.h", Filler(15 * Mebibyte));
    const std::string include = "#include \"table.h\"\n";
    const std::string largest = include + kernel + Filler(16 * Mebibyte - kernel.size() - include.size());
    REQUIRE_SUCCESS(Build(largest));
    BOOST_TEST(Ends(Build(largest + '\n'), 1, "limit of 16 MiB"));
    BOOST_TEST(Ends(Build(Times(3, include) + kernel), 1, "with its includes is larger than the limit of 32 MiB"));
    // What is read counts, although a file that includes itself adds nothing.
    BOOST_TEST(Ends(Build(Times(500000, "#include \"main.cl\"\n")), 1, "limit of 32 MiB"));
}

BOOST_AUTO_TEST_CASE(Includes)
{
    const std::string kernel = ReadFile("Kernels/Examples/mac_swap.cl");
    const auto include = [](int number) { return fmt::format("#include \"{}.h\"\n", number); };
    Write("0.h", "\n");
    for (int number = 1; number < 64; ++number)
        Write(fmt::format("{}.h", number), include(number - 1));
    // The kernel's own includes need some of the room.
    REQUIRE_SUCCESS(Build(include(62) + Times(65000, include(0)) + kernel));
    BOOST_TEST(Ends(Build(include(63) + kernel), 1, "nested more than 64 deep"));

    for (int number = 1; number < 40; ++number)
        Write(fmt::format("{}.h", number), Times(2, include(number - 1)));
    BOOST_TEST(Ends(Build(include(39) + kernel), 1, "limit of 65536 includes"));
}

BOOST_AUTO_TEST_CASE(AFilter)
{
    std::string lengths = "len = 100";
    for (unsigned term = 1; term < 512; ++term)
        lengths += fmt::format("{}len = {}", term % 2 == 0 ? " or " : "||", 100 + term);
    WritePcap(*this / "in", AsPackets({std::string(611, 'x'), std::string(612, 'x')}));
    const auto filter = [&](const std::string& expression, std::size_t size) {
        return Capped(fmt::format("run -r {} -w {} -f '{:<{}}'", *this / "in", *this / "out", expression, size));
    };
    REQUIRE_SUCCESS(filter(lengths, 16384));
    BOOST_TEST(Copied() == 1);
    BOOST_TEST(Ends(filter(lengths, 16385), 1, "bytes are past the limit of 16384"));
    BOOST_TEST(Ends(filter(lengths + " and(ip)", 1), 1, "terms are past the limit of 512"));
}

BOOST_AUTO_TEST_CASE(HeadersThatProtochainFollows)
{
    const auto chain = [](std::size_t headers) {
        const std::string options = Times(headers - 1, Hex("3c00 0104 00000000")) + Hex("0600 0104 00000000");
        return Ethernet(0x86dd, IPv6(60, options + Tcp("")));
    };
    // By libpcap's reckoning, this authentication header follows itself.
    const std::string loop = Ethernet(0x0800, IPv4(51, Hex("3303") + std::string(22, '\0')));
    const std::string in = WritePcap(*this / "in", AsPackets({loop, chain(257), chain(256)}));

    REQUIRE_SUCCESS(Capped(fmt::format("run -r {} -w {} -f 'protochain 6'", in, *this / "out")));
    BOOST_TEST((FramesOf(ReadPcap(*this / "out")) == std::vector{chain(256)}));

    REQUIRE_SUCCESS(Follow(fmt::format("Adapter Open read:{}\nKernel Load Kernels/Examples/mac_swap.cl\n"
                                       "Trace 3 protochain 6 to {}\nStart\nWait\n",
                                       in, *this / "traced.pcap")));
    const std::vector<std::string> traced = FramesOf(ReadPcap(*this / "traced.pcap"));
    BOOST_TEST((traced.size() == 1 && traced[0].size() == chain(256).size()));
}

BOOST_AUTO_TEST_CASE(ALineOfAScript)
{
    const std::string longest = "Kernel Create a" + std::string(8192 - 15, ' ');
    for (const std::string mark : {"", "\xEF\xBB\xBF"})
    {
        BOOST_TEST(Follow(mark + longest + "\r\nKernel List").output == "* a\n");
        BOOST_TEST(Ends(Follow(mark + longest + " \n"), 1, "script:1: The line is longer than the limit of 8192"));
    }
}

BOOST_AUTO_TEST_CASE(ScriptsWithinScripts)
{
    Write("1", "Kernel Create a\nKernel List");
    for (int depth = 2; depth <= 17; ++depth)
        Write(std::to_string(depth), "ExecuteScript " + *this / std::to_string(depth - 1));
    BOOST_TEST(Capped("script " + *this / "16").output == "* a\n");
    BOOST_TEST(Ends(Capped("script " + *this / "17"), 1, "more than 16 deep"));
}

BOOST_AUTO_TEST_SUITE_END()
