// Nothing that is loaded into a running bridge may end it.
#include "Tests/Sanitizers/Sanitizers.h"
#include "Tests/Support/Network.h"
#include "Tests/Support/Tool.h"

#include <fmt/core.h>

#include <sys/resource.h>

using namespace OpenNet::Test;

namespace
{

/// The tool between two hosts, on the CPU, with its caches and its mirror on small disks of its own.
struct ReloadedBridge : Line, Folder
{
    ReloadedBridge()
    {
        left.Address(1);
        right.Address(2);
    }

    /// The kernel is `fatal.cl` with that definition. It has an argument, and marks every packet.
    std::string SaveKernel(const std::string& definition) const
    {
        std::string code = ReadFile("Tests/Tool/fatal.cl");
        const auto replace = [&](const std::string& text, const std::string& by) {
            code.replace(code.find(text), text.size(), by);
        };
        replace("OPEN_NET_KERNEL_DECLARE",
                "kernel void Filter(global OpenNet_BufferHeader* aBufferHeader, global uint* table)");
        replace("OPEN_NET_OTHER_ADAPTERS", "OPEN_NET_OTHER_ADAPTERS | OPEN_NET_PACKET_EVENT");
        return Write("k.cl", fmt::format("#define {}\n{}", definition, code));
    }

    [[nodiscard]] Process StartTool() const
    {
        Write("cache/empty", "");
        Write("mirror/empty", "");
        return middle.Start(fmt::format("unshare -m sh -c 'cd {} && mount -t tmpfs -o size=8m none cache && mount -t "
                                        "tmpfs -o size=16k none mirror && "
                                        "POCL_CACHE_DIR=cache OPENNET_CACHE_DIR= exec {} run --device cpu -i west -i "
                                        "east -k {} --buffer 1={} --mirror mirror/m.pcap'",
                                        *this / "", Program("OpenNet_Tool"), SaveKernel("GOOD"),
                                        Write("table", "1234")));
    }

    /// Sends SIGHUP, and returns what the tool says up to the outcome for the kernel, which it reloads last.
    static std::string Reload(Process& tool)
    {
        const std::size_t before = tool.Errors().size();
        kill(tool.Id(), SIGHUP);
        std::string said;
        tool.Await([&] {
            said = tool.Errors().substr(before);
            return said.find("The kernel is") != std::string::npos || said.find("The old kernel") != std::string::npos;
        });
        return said;
    }
};

bool Says(const std::string& text, const char* words)
{
    BOOST_TEST_INFO(text);
    return text.find(words) != std::string::npos;
}

boost::unit_test::precondition NeedsSmallDisks()
{
    return Needs("command -v ping && unshare -m mount -t tmpfs none /mnt");
}

}

BOOST_FIXTURE_TEST_CASE(APingLosesNothingWhileFatalInputsAreReloaded, ReloadedBridge,
                        *NeedsNamespaces() * NeedsSmallDisks() * NeedsNoSanitizer())
{
    Process tool = StartTool();
    tool.AwaitRunning();
    left.Do("ping -c 1 -w 20 192.0.2.2");
    Process ping = left.Start("ping -O -i 0.02 -w 300 192.0.2.2");
    tool.AwaitWords("The mirror has stopped");

    SaveKernel("RECURSION");
    BOOST_TEST(Says(Reload(tool), "recursive function"));
    SaveKernel("ARRAY 262144");
    BOOST_TEST(Says(Reload(tool), "262144 bytes"));

    const std::string cache = fmt::format("/proc/{}/root{}", tool.Id(), *this / "cache");
    for (const unsigned free_KiB : {64, 500})
    {
        SaveKernel(fmt::format("ARRAY {}", free_KiB));
        REQUIRE_SUCCESS(Shell(fmt::format("cat /dev/zero >{0}/filler; truncate -s -{1}K {0}/filler", cache, free_KiB)));
        BOOST_TEST(Says(Reload(tool), "full disk"));
    }
    std::filesystem::remove(cache + "/filler");

    // The file fits into what the process may still map, but a buffer for it does not fit beside it.
    const rlim_t mapped = std::stoul(ReadFile(fmt::format("/proc/{}/statm", tool.Id()))) * getpagesize();
    const rlimit limit{mapped + (900 << 20), RLIM_INFINITY};
    BOOST_REQUIRE(prlimit(tool.Id(), RLIMIT_AS, &limit, nullptr) == 0);
    std::filesystem::resize_file(*this / "table", 600 << 20);
    const std::string said = Reload(tool);
    BOOST_TEST(Says(said, "The old buffer arg1 keeps running"));
    BOOST_TEST(Says(said, "memory"));
    BOOST_TEST(Says(said, "The kernel is now"));

    // Each request up to the last one that was answered must have had its answer.
    const std::size_t answered = ping.Output().size();
    ping.Await([&] { return ping.Output().find("bytes from", answered) != std::string::npos; });
    const std::string log = Write("ping", ping.End().output);
    BOOST_TEST(
        Ends(Shell(fmt::format(
                 "grep 'bytes from' {} | awk '$5 != \"icmp_seq=\" NR {{ exit 1 }} END {{ exit NR < 50 }}'", log)),
             0));
    BOOST_TEST(Ends(tool.End(SIGTERM), 1, "m.pcap failed, so it is incomplete"));
}

BOOST_FIXTURE_TEST_CASE(SignalsNeitherEndAStartNorWaitForABuild, ReloadedBridge, *NeedsNamespaces() * NeedsSmallDisks())
{
    Process tool = StartTool();
    tool.Await([&] { return Shell(fmt::format("grep -q libpocl /proc/{}/maps", tool.Id())).status == 0; });
    kill(tool.Id(), SIGHUP);
    tool.AwaitWords("The kernel is still");

    SaveKernel("ENDLESS_TRIAL");
    kill(tool.Id(), SIGHUP);
    std::string child;
    tool.Await([&] { return !(child = Shell(fmt::format("pgrep -P {} | tr -d '\\n'", tool.Id())).output).empty(); });
    const Outcome outcome = tool.End(SIGTERM);
    BOOST_TEST(Ends(outcome, 0, "Interrupted"));
    BOOST_TEST(!std::filesystem::exists("/proc/" + child));
}
