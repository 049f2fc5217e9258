#include "Tests/Sanitizers/Sanitizers.h"
#include "Tests/Support/Tool.h"

#include <fmt/core.h>

using namespace OpenNet::Test;

namespace
{

constexpr std::array ObjectKinds = {"Context", "CommandQueue", "MemObject", "Program", "Kernel", "Event"};

std::string ToolWithLedger()
{
    return fmt::format("LD_PRELOAD={} {} ", Program("../lib/libOpenNetTestLedger.so"), Program("OpenNet_Tool"));
}

std::string JobWithEveryKindOfObject()
{
    return fmt::format("run -r {} -m Models/protocols.onnx -k Kernels/Examples/quota.cl --flows", Demo);
}

}

BOOST_FIXTURE_TEST_CASE(EveryOpenClObjectIsReleased, Folder, *NeedsNoSanitizer())
{
    const std::string tool = "LEDGER_PRINTS=1 " + ToolWithLedger();
    const std::string run = JobWithEveryKindOfObject();
    const std::string script = Write("script", fmt::format("Adapter Open replay:{0}\n"
                                                           "Kernel Load {1}/Kernels/Examples/block_port.cl\nStart\n"
                                                           "Kernel Profiling on\nModel Load {1}/Models/protocols.onnx\n"
                                                           "Kernel Load {1}/Kernels/Examples/mac_swap.cl\n"
                                                           "Kernel Rollback\nUserBuffer Create table 64\nStop\nStart\n",
                                                           std::filesystem::absolute(Demo).string(),
                                                           std::filesystem::current_path().string()));
    for (const std::string& words :
         {run, run + " --threads 2", "script " + script, std::string("check Models/protocols.onnx"),
          fmt::format("run -r {} --staged -m Tests/Model/Fixtures/Exports/forest.onnx", Demo)})
        BOOST_TEST(Ends(Shell(tool + words), 0, "OpenCL objects left: 0."), words);

    for (const char* kind : ObjectKinds)
    {
        const Outcome outcome = Shell(fmt::format("LEDGER_LOSES_{}=1 {}{}", kind, tool, run));
        BOOST_TEST(Ends(outcome, 0, "OpenCL objects left: "));
        BOOST_TEST(outcome.errors.find("left: 0.") == std::string::npos, kind);
    }
}

#ifdef __SANITIZE_ADDRESS__
BOOST_AUTO_TEST_CASE(NoSuppressionHidesAnUnreleasedObject)
{
    for (const char* kind : ObjectKinds)
    {
        const Outcome outcome = Shell(fmt::format("ASAN_OPTIONS=$ASAN_OPTIONS:log_path=stderr LEDGER_LOSES_{}=1 {}{}",
                                                  kind, ToolWithLedger(), JobWithEveryKindOfObject()));
        BOOST_TEST(Ends(outcome, 66, "Ledger.cpp"), kind);
    }
}
#endif
