// What helps a user to find the fault in a kernel.
#include "Tests/Sanitizers/Sanitizers.h"
#include "Tests/Support/Job.h"
#include "Tests/Support/Packets.h"

using namespace OpenNet::Test;

namespace
{

constexpr const char* Faulty = "Tests/Tool/faults.cl";

/// In its capture, every packet from the 1,500th on has the size that brings out the kernel's faults.
struct FaultyRun : Folder
{
    static std::vector<Packet> Packets(unsigned sound, unsigned faulty)
    {
        std::vector<Packet> packets(sound, {std::string(60, 'x'), 1, 60});
        packets.insert(packets.end(), faulty, {std::string(61, 'x'), 1, 61});
        return packets;
    }

    static std::string LineOf(const std::string& fault)
    {
        return Shell(fmt::format("grep -n '// {}$' {} | cut -d: -f1 | tr -d '\\n'", fault, Faulty)).output;
    }

    std::string capture = WritePcap(*this / "in.pcap", Packets(1499, 1501));
};

}

BOOST_FIXTURE_TEST_SUITE(Debugging, FaultyRun)

BOOST_AUTO_TEST_CASE(CheckGivesTheLineAndPacketOfABadAccess, *Needs("command -v oclgrind") * NeedsNoSanitizer())
{
    const std::string check =
        fmt::format("check {} --buffer 1=8 -r {}", Faulty, WritePcap(*this / "few.pcap", Packets(2, 3)));
    BOOST_TEST(Tool(check).output == fmt::format("{} has no fault on 5 packets\n", Faulty));
    for (const auto& [fault, words] : {std::pair{"PAST", "a read outside the frame"},
                                       {"BEFORE", "a read outside the frame"},
                                       {"FAR", "a read outside the frame"},
                                       {"WRITE", "a write outside the frame"},
                                       {"TABLE", "a read outside a buffer or an array"}})
    {
        const Outcome outcome = Tool(fmt::format("{} -D {}", check, fault));
        BOOST_TEST(Ends(outcome, 1, fmt::format("{}:{}: {}, first on packet 3\n", Faulty, LineOf(fault), words)));
        BOOST_TEST(Ends(outcome, 1, "Lines with bad accesses: 1."));
    }
    BOOST_TEST(Ends(Tool(check + " -D ASSERT"), 1, "Failed assertions: 3."));
    BOOST_TEST(Ends(Shell(fmt::format("PATH=/absent {} {}", Program("OpenNet_Tool"), check)), 1, "needs Oclgrind"));
}

BOOST_AUTO_TEST_CASE(SoundKernelsPassTheCheck, *Needs("command -v oclgrind") * NeedsNoSanitizer())
{
    for (const char* kernel : {"vlan_push", "vlan_pop", "router", "search", "stateful_firewall"})
        BOOST_TEST(Ends(Tool(fmt::format("check Kernels/Examples/{}.cl -r {} -c 60", kernel, Demo)), 0));
}

BOOST_AUTO_TEST_CASE(AnAssertionGivesItsLineAndPacketOnce)
{
    for (const char* flags : {"", "--staged", "--flows -k Kernels/Examples/block_port.cl"})
    {
        const ToolJob job(fmt::format("-r {} {} -k {} -D ASSERT --buffer 1=8", capture, flags, Faulty));
        BOOST_TEST(job.Said(fmt::format("Packet 1500: the assertion on line {} of {} has", LineOf("ASSERT"), Faulty)),
                   job.errors);
        BOOST_TEST(job.errors.find("the assertion") == job.errors.rfind("the assertion"));
        BOOST_TEST(job.statistics["kernels"].back()["counters"]["assert_failures"] == 1501);
    }
}

BOOST_AUTO_TEST_CASE(ASavedBufferCarriesOverToTheNextRun)
{
    const std::string state = *this / "state.bin";
    const std::string run = fmt::format("run -r {} -k {} --save-buffer 1={}", capture, Faulty, state);
    BOOST_TEST(Ends(Tool(run), 2, "no --buffer"));
    REQUIRE_SUCCESS(Tool(run + " --buffer 1=8"));
    REQUIRE_SUCCESS(Tool(run + " --threads 3 --buffer 1=" + state));
    BOOST_TEST(ReadFile(state) == std::string("\x70\x17\0\0\0\0\0\0", 8));
    BOOST_TEST(Ends(Tool(fmt::format("run -r {0} -k {1} --buffer 1=8 --save-buffer 1={0}", capture, Faulty)), 1));
    BOOST_TEST(ReadPcap(capture).size() == 3000);
}

BOOST_AUTO_TEST_SUITE_END()
