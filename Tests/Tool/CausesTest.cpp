// A failure names its real cause, and a doubtful flag gets a warning.
#include "Tests/Sanitizers/Sanitizers.h"
#include "Tests/Support/Job.h"
#include "Tests/Support/Packets.h"
#include "Tests/Support/Process.h"

using namespace OpenNet::Test;

namespace
{

constexpr const char* BlockPort = "Kernels/Examples/block_port.cl";

std::string RunOnCpu(const std::string& flags = "")
{
    return fmt::format("{} run --device cpu -r {} -k {} {}", Program("OpenNet_Tool"), Demo, BlockPort, flags);
}

}

BOOST_FIXTURE_TEST_SUITE(Causes, Folder)

BOOST_AUTO_TEST_CASE(AnUnusableCacheIsNamed, *Needs("unshare -m mount -t tmpfs none /mnt"))
{
    for (const auto& [options, words] :
         {std::pair("ro", "Read-only file system"), {"noexec", "noexec"}, {"size=256k", "full disk"}})
    {
        const Outcome outcome =
            Shell(fmt::format("unshare -m sh -c 'mount -t tmpfs -o {} none {} && POCL_CACHE_DIR={} {}'", options,
                              *this / "", *this / "", RunOnCpu()));
        BOOST_TEST(Ends(outcome, 1, words));
        BOOST_TEST(Ends(outcome, 1, "PoCL's cache folder " + *this / ""));
    }
}

BOOST_AUTO_TEST_CASE(AHomeThatCannotBeWrittenIsNamed, *Needs("test -z \"$OCL_ICD_VENDORS\""))
{
    BOOST_TEST(Ends(Shell("env -u XDG_CACHE_HOME -u POCL_CACHE_DIR HOME=/proc/nobody " + RunOnCpu()), 1,
                    "/proc/nobody/.cache/pocl/kcache cannot be made"));
}

BOOST_AUTO_TEST_CASE(EmptyFilesInPoclsCacheAreBuiltAgain)
{
    const std::string run = fmt::format("OPENNET_CACHE_DIR= POCL_CACHE_DIR={} {}", *this / "", RunOnCpu());
    REQUIRE_SUCCESS(Shell(run));
    REQUIRE_SUCCESS(
        Shell(fmt::format("find {} -name '*.so' -o -name program.bc | grep . | xargs truncate -s 0", *this / "")));
    BOOST_TEST(Ends(Shell(run), 0, "1443 packets"));
}

BOOST_AUTO_TEST_CASE(ARunWithoutKernelOrModelBuildsNothingOnACpu)
{
    const Outcome outcome = Shell(fmt::format(
        "OPENNET_CACHE_DIR={0} POCL_CACHE_DIR={0} {1} run --device cpu -r {2} -f 'udp port 53' --unparsed drop -w -",
        *this / "cache", Program("OpenNet_Tool"), Demo));
    REQUIRE_SUCCESS(outcome);
    BOOST_TEST((ReadPcap(Write("out", outcome.output)) == ReadPcap(Demo, "udp port 53")));
    BOOST_TEST(Shell(fmt::format("find {} -type f -size +0", *this / "cache")).output == "");
}

BOOST_AUTO_TEST_CASE(ALongBuildIsAnnouncedOnce)
{
    const Outcome cold =
        Shell(fmt::format("OPENNET_CACHE_DIR= POCL_CACHE_DIR={} {}", *this / "", RunOnCpu("-m Models/protocols.onnx")));
    BOOST_TEST(Ends(cold, 0, "compiling"));
    BOOST_TEST(cold.errors.find("compiling") == cold.errors.rfind("compiling"));
}

BOOST_AUTO_TEST_CASE(CheckRefusesWhatWouldEndARun)
{
    BOOST_TEST(Ends(Tool("check Tests/Tool/fatal.cl -D RECURSION"), 1, "recursive function"));
    BOOST_TEST(
        Ends(Tool("check Tests/Tool/fatal.cl -D ARRAY=262144"), 1, "needs 262144 bytes (256 KiB) of private memory"));
    BOOST_TEST(Ends(Tool(fmt::format("run -r {} -k Tests/Tool/fatal.cl -D ARRAY=65536", Demo)), 0, "1443 packets"));
}

BOOST_AUTO_TEST_CASE(AWildPointersLastWordsNameTheKernelAndFindTheLine,
                     *Needs("command -v oclgrind") * NeedsNoSanitizer())
{
    for (const char* devices : {"basic", "pthread"})
    {
        const Outcome outcome =
            Shell(fmt::format("ulimit -c 0; POCL_DEVICES={} {}", devices, RunOnCpu("-k Tests/Tool/fatal.cl -D WILD")));
        BOOST_TEST(Ends(outcome, 128 + SIGSEGV, "The kernel Tests/Tool/fatal.cl crashed"));
        BOOST_TEST(Ends(outcome, 128 + SIGSEGV, "OpenNet_Tool check Tests/Tool/fatal.cl -r CAPTURE"));
    }
    const std::string line = Shell("grep -n 'wild =' Tests/Tool/fatal.cl | cut -d: -f1 | tr -d '\\n'").output;
    BOOST_TEST(Ends(Tool(fmt::format("check Tests/Tool/fatal.cl -D WILD -r {} -c 1", Demo)), 1,
                    fmt::format("fatal.cl:{}:", line)));
}

BOOST_AUTO_TEST_CASE(ALackOfMemoryIsSaidInWords, *NeedsNoSanitizer())
{
    REQUIRE_SUCCESS(Shell("truncate -s 2000M " + *this / "large"));
    for (const std::string& content : {std::string("2000000000"), *this / "large"})
        BOOST_TEST(Ends(Shell(fmt::format("ulimit -v 1900000; POCL_MAX_PTHREAD_COUNT=2 {} run --device cpu -r {} -k "
                                          "Kernels/Examples/rate_limit.cl --buffer 1={}",
                                          Program("OpenNet_Tool"), Demo, content)),
                        1, "memory"));
}

BOOST_AUTO_TEST_CASE(DoubtfulFlagsGetAWarning)
{
    const std::string model = fmt::format("-r {} -m Models/protocols.onnx --drop-class ssh --threshold ", Demo);
    BOOST_TEST(ToolJob(model + "90").Said("are probabilities"));
    BOOST_TEST(!ToolJob(model + "0.9").Said("are probabilities"));
    const ToolJob defined(fmt::format("-r {} -k {} -D PORT=23 -D POR=22", Demo, BlockPort));
    BOOST_TEST((defined.Said("never mentions POR,") && !defined.Said("never mentions PORT")));
    BOOST_TEST(Ends(Tool(fmt::format("run -r {} -f inbound", Demo)), 1, "direction or interface"));
}

BOOST_AUTO_TEST_CASE(ASignalDoesNotWaitForAPipeWithoutAReader)
{
    REQUIRE_SUCCESS(Shell("mkfifo " + *this / "pipe"));
    for (const char* flag : {"-w", "--mirror", "--verdicts", "--stats"})
    {
        Process tool(
            fmt::format("{} run --device cpu -r {} {} {}", Program("OpenNet_Tool"), Demo, flag, *this / "pipe"));
        tool.Await([&] {
            return Shell(fmt::format("ls -l /proc/{}/fd | grep -q traffic.pcap && sleep 0.3", tool.Id())).status == 0;
        });
        tool.End(SIGTERM);
        BOOST_TEST(tool.HasEnded(), flag);
    }
}

BOOST_AUTO_TEST_SUITE_END()
