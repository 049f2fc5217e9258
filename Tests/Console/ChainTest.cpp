#include "Tests/Console/Served.h"

#include <fmt/core.h>

using namespace OpenNet::Test;

namespace
{
/// A kernel with one counter, which passes every packet.
std::string CountingKernel(const std::string& counter)
{
    return fmt::format("#include <OpenNetK/Kernel.h>\nOPEN_NET_COUNTER({0})\nOPEN_NET_KERNEL_DECLARE {{ "
                       "OPEN_NET_KERNEL_BEGIN OPEN_NET_COUNT({0});\n"
                       "lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS; }}\n",
                       counter);
}
}

BOOST_AUTO_TEST_CASE(EachKernelOfAChainIsReplacedAndRolledBackByItself)
{
    const Folder folder;
    const std::string first = folder.Write("first.cl", CountingKernel("a"));
    const std::string second = folder.Write("second.cl", CountingKernel("b"));
    Served served(
        fmt::format("--replay {0} --replay {0} -w /dev/null -k {1} --on 1 -k {2} --reload", Demo, first, second));
    // The first letter of each running kernel's own counter.
    const auto running = [&] {
        std::string letters;
        const nlohmann::json statistics = served.Stats();
        for (const nlohmann::json& kernel : statistics["kernels"])
            for (const char* name : {"a", "b", "c"})
                letters += kernel["counters"].contains(name) ? name : "";
        return letters;
    };
    BOOST_TEST(running() == "ab");

    const std::string other = folder.Write("other.cl", CountingKernel("c"));
    BOOST_TEST(Ends(Attached(served.socket, {"Kernel Load " + other}), 1, "Several kernels run"));
    served.Do({"Kernel Select " + first, "Kernel Load " + other});
    BOOST_TEST(running() == "cb");
    folder.Write("second.cl", CountingKernel("a"));
    served.process.AwaitWords("The kernel is now");
    BOOST_TEST(running() == "ca");
    served.Do({"Kernel Select " + first, "Kernel Rollback"});
    BOOST_TEST(running() == "aa");
    served.Do({"Kernel Select " + second, "Kernel Rollback"});
    BOOST_TEST(running() == "ab");
    BOOST_TEST(Ends(Attached(served.socket, {"Kernel Select " + first, "Kernel Load " + second}), 1,
                    "runs a file of that name"));
    served.Do({"Kernel Load " + folder.Write("draft/second.cl", CountingKernel("c"))});
    BOOST_TEST(running() == "ac");
    served.Do({"Kernel Create third", "Kernel SetCode " + folder.Write("third.cl", CountingKernel("b")),
               "Adapter Select 0", "Adapter AppendInputFilter third"});
    BOOST_TEST(running() == "abc");
}

BOOST_AUTO_TEST_CASE(AnExportRefusesAModelOfAnotherWidth)
{
    const Folder folder;
    Served served(fmt::format("--dpdk net_null0,no-rx=1 --input-size 7 --export-input {}", folder / "rows.npy"));
    BOOST_TEST(Ends(Attached(served.socket, {fmt::format("Model Load {}", ShippedModel)}), 1, "being exported have 7"));
    BOOST_TEST(Ends(served.process.End(), 0));
}
