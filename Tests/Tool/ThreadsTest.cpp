// Ways of running a capture that must not change what comes out.
#include "Tests/Support/Job.h"

using namespace OpenNet::Test;

BOOST_FIXTURE_TEST_SUITE(Threads, Folder)

BOOST_AUTO_TEST_CASE(ThreadsAndStagingChangeNoOutput, *Needs("command -v mergecap"))
{
    const std::string capture = *this / "in.pcap";
    REQUIRE_SUCCESS(Shell(fmt::format("mergecap -a -F pcap -w {0} {1} {1} {1} {1} {1} {1} {1} {1}", capture, Demo)));
    for (const std::string& stages : {std::string(), std::string("-k Kernels/Examples/vlan_push.cl"),
                                      std::string("--input-from frame --tunnels"), "--flow-log " + *this / "flows"})
    {
        const auto outputs = [&](const char* way) {
            REQUIRE_SUCCESS(Tool(fmt::format("run -r {} -m Models/protocols.onnx --drop-class ssh,dns {} {} -w {} "
                                             "--verdicts {}",
                                             capture, stages, way, *this / "out.pcap", *this / "verdicts")));
            return Shell(fmt::format("cd {} && sha256sum *", *this / "")).output;
        };
        const std::string alone = outputs("--threads 1");
        for (const char* way : {"--threads 4", "--threads 1 --staged", "--threads 3 --staged"})
            BOOST_TEST(outputs(way) == alone, stages << ' ' << way);
    }
}

BOOST_AUTO_TEST_CASE(AReplayOnSeveralThreadsKeepsItsCount)
{
    const ToolJob job(fmt::format("--replay {} --threads 3 -c 20000 -k Kernels/Examples/block_port.cl", Demo));
    BOOST_TEST(job.Counter("rx_packets") == 20000);
    BOOST_TEST(job.KernelCounter("packets") == 20000);
    BOOST_TEST(job.verdicts.size() == 20000);
}

BOOST_AUTO_TEST_CASE(AnEndlessLaunchOnAnotherThreadEndsTheRun)
{
    const std::string kernel = Write("endless.cl", "#include <OpenNetK/Kernel.h>\nOPEN_NET_KERNEL_DECLARE {\n"
                                                   "OPEN_NET_KERNEL_BEGIN\n"
                                                   "while (*(global volatile uint*)aBufferHeader != 0) continue; }\n");
    BOOST_TEST(Ends(Tool(fmt::format("run -r {} --device cpu --threads 2 --launch-limit 1 -k {}", Demo, kernel)), 1,
                    "endless.cl"));
}

BOOST_AUTO_TEST_SUITE_END()
