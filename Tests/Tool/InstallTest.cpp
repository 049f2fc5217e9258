#include "Tests/Support/Process.h"
#include "Tests/Support/Tool.h"

#include <fmt/core.h>

using namespace OpenNet::Test;

namespace
{
std::string BuildFolder()
{
    return std::filesystem::path(Program("OpenNet_Tool")).parent_path().parent_path();
}
}

BOOST_AUTO_TEST_CASE(TheInstalledTreeRunsTheMainJobAndBuildsTheExample,
                     *Needs(fmt::format("test -f '{}/cmake_install.cmake'", BuildFolder())))
{
    const Folder folder;
    REQUIRE_SUCCESS(Shell(fmt::format("cmake --install '{}' --prefix {}", BuildFolder(), folder / "here")));
    std::filesystem::rename(folder / "here", folder / "moved");
    const std::string data = folder / "moved/share/OpenNet";
    BOOST_TEST(Ends(
        Shell(fmt::format("{0}/bin/OpenNet_Tool run -r Tools/DemoCapture/traffic.pcap -m {1}/Models/protocols.onnx "
                          "-k {1}/Kernels/Examples/policy.cl",
                          folder / "moved", data)),
        0, "  ssh "));

    const Outcome outcome =
        Shell(fmt::format("c++ -std=c++20 Examples/Embed.cpp -I{0}/include -L{0}/lib -lOpenNet -o {0}/embed && "
                          "LD_LIBRARY_PATH={0}/lib {0}/embed {1}/Kernels/Examples/search.cl",
                          folder / "moved", data));
    REQUIRE_SUCCESS(outcome);
    BOOST_TEST(outcome.output == "hello\ngoodbye\n1 dropped\n");

    REQUIRE_SUCCESS(Shell(fmt::format("c++ -std=c++20 Examples/Controlled.cpp -I{0}/include -L{0}/lib -lOpenNetControl "
                                      "-lOpenNet -Wl,-rpath,{0}/lib -o {0}/controlled",
                                      folder / "moved")));
    Process appliance(fmt::format("nice {} {} {}/Kernels/Examples/search.cl {} 0", folder / "moved/controlled", Demo,
                                  data, folder / "socket"));
    appliance.AwaitWords("Metrics on port");
    BOOST_TEST(Ends(Tool(fmt::format("attach {} -c 'Kernel Load Kernels/Examples/mac_swap.cl'", folder / "socket")), 0,
                    "The kernel is now"));
    BOOST_TEST(Shell(fmt::format("{}/bin/opennet-dump-stats {} -c 1", folder / "moved", folder / "socket"))
                   .output.find("/mac_swap.cl,") != std::string::npos);
    REQUIRE_SUCCESS(appliance.End());
    BOOST_TEST(Shell(fmt::format("nm -DC --defined-only {}/lib/libOpenNetControl.so | grep -v ' OpenNet::Control::'",
                                 folder / "moved"))
                   .output == "");

    const std::string exported =
        Shell(fmt::format("nm -DC --defined-only {}/lib/libOpenNet.so | cut -c20-", folder / "moved")).output;
    BOOST_TEST(exported.find("OpenNet::System::Create()") != std::string::npos);
    BOOST_TEST(Shell(fmt::format("grep -vE '^([a-z -]+ (for|to) )?OpenNet::' {0}; grep -E '^[^(]*Internal' {0}",
                                 folder.Write("symbols", exported)))
                   .output == "");
}
