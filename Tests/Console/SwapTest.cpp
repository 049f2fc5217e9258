#include "Tests/Console/Served.h"

#include <fmt/core.h>

#include <fstream>

using namespace OpenNet::Test;

BOOST_AUTO_TEST_CASE(ALoadKeepsDefinitionsBuffersAndCountersAndRollsBack)
{
    const MarkFiles files;
    Served served(fmt::format("{} --replay {} --stats -", files.Flags(), Demo));
    const auto hashes = [&] {
        const nlohmann::json adapters = served.Stats()["adapters"];
        BOOST_TEST(adapters[0]["kernel"]["hash"] == adapters[1]["kernel"]["hash"]);
        return adapters[1]["kernel"]["hash"].get<std::string>();
    };
    const std::string first = hashes();
    BOOST_TEST(first ==
               Shell(fmt::format("cd {}; cat mark.cl version.h | sha256sum", files / "")).output.substr(0, 64));

    files.SetVersion("2");
    BOOST_TEST(Ends(Shell(fmt::format("cd {} && {} attach {} -c 'Kernel Load mark.cl'", files / "",
                                      Program("OpenNet_Tool"), served.socket)),
                    0, "The kernel is now"));
    BOOST_TEST(served.Reason() == "second");
    BOOST_TEST(hashes() != first);
    BOOST_TEST(Ends(Attached(served.socket, {"Kernel Load " + files / "mark.cl"}), 0, "The kernel is still"));

    std::filesystem::remove(files / "version.h");
    served.Do({"Kernel Rollback"});
    BOOST_TEST(served.Reason() == "first");
    BOOST_TEST(hashes() == first);

    std::vector<std::string> loads(20);
    for (std::size_t i = 0; i < loads.size(); ++i)
        loads[i] = "UserBuffer Load " + files.Write(std::to_string(i % 2), std::string(1 << 20, "ny"[i % 2]));
    served.Do(loads);
    BOOST_TEST(served.Reason() == "listed");

    const auto stats = nlohmann::json::parse(served.process.End().output);
    const nlohmann::json& counters = stats["kernels"][0]["counters"];
    const auto received = stats["adapters"][0]["counters"]["rx_packets"].get<std::uint64_t>() +
                          stats["adapters"][1]["counters"]["rx_packets"].get<std::uint64_t>();
    BOOST_TEST(counters["seen"] == 2 * received);
    BOOST_TEST(counters["mixed"] == 0);
    BOOST_TEST(counters["second"] > 0);
}

BOOST_AUTO_TEST_CASE(ARefusedLoadLeavesTheDisplayAsItWas)
{
    Served served(fmt::format("--replay {} -k Kernels/Examples/block_port.cl", Demo));
    const std::string before = Attached(served.socket, {"Kernel Display"}).output;
    for (int attempt = 0; attempt < 2; ++attempt)
        BOOST_TEST(Ends(Attached(served.socket, {"Kernel Load Kernels/Examples/firewall.cl"}), 1, "no buffer"));
    BOOST_TEST(Attached(served.socket, {"Kernel Display"}).output == before);
    BOOST_TEST(before.find("Arguments: 1") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(AModelIsLoadedReloadedAndRolledBack)
{
    const Folder folder;
    const std::string other = "Tests/Model/Fixtures/Networks/perceptron_qdq.onnx";
    const std::string model = folder.Write("model.onnx", ReadFile(ShippedModel));
    Served served(fmt::format("--replay {} -m {} --input-from frame --reload --labels {}", Demo, model,
                              folder.Write("labels", "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o")));
    folder.Write("model.onnx", ReadFile(ShippedModel).substr(0, 1000));
    served.process.AwaitWords("The old model keeps running");
    BOOST_TEST(Has(served.Do({"Trace 1"}), "class "));
    folder.Write("labels", "z,b,c,d,e,f,g,h,i,j,k,l,m,n,o");
    folder.Write("model.onnx", ReadFile(ShippedModel));
    served.process.AwaitWords("The model is now");
    BOOST_TEST(served.Stats()["adapters"][0]["counters"].contains("class_z"));

    const std::string loaded = served.Do({"Model Load " + other, "Model Display"});
    BOOST_TEST(Has(loaded, "bytes of the frame"));
    BOOST_TEST(Has(loaded, "perceptron_qdq.onnx.data\n"));
    BOOST_TEST(Has(served.Do({"Model Rollback", "Model Display"}), "z, b, c"));
}

BOOST_AUTO_TEST_CASE(ReloadFollowsSavedFilesAndSurvivesBrokenOnes)
{
    const MarkFiles files;
    Served served(files.Flags() + " --reload");
    const auto await = [&](const std::string& reason) {
        served.process.Await([&] { return served.Reason() == reason; });
    };

    files.SetVersion("(");
    served.process.AwaitWords("The old kernel keeps running");
    BOOST_TEST(served.Reason() == "first");
    // By way of an include that the running kernel does not have, in another folder, and that comes last.
    std::filesystem::rename(files.Write("draft", "#include \"sub/late.h\""), files / "version.h");
    served.process.AwaitWords("late.h");
    files.Write("sub/late.h", "#define VERSION 2");
    await("second");

    std::ofstream table(files / "table");
    table << "yn" << std::flush;
    // Time enough for the kernel to be reloaded is time enough for the half table to be.
    files.Write("sub/late.h", "#define VERSION 1");
    await("first");
    kill(served.process.Id(), SIGHUP);
    served.process.AwaitWords("is still being written");
    table << "y";
    table.close();
    await("listed");
    BOOST_TEST(served.Stats()["kernels"][0]["counters"]["mixed"] == 0);
}

BOOST_AUTO_TEST_CASE(AFailedReloadDoesNotLaterUndoAConsolesChange)
{
    const MarkFiles files;
    Served served(files.Flags() + " --reload");
    files.SetVersion("(");
    served.process.AwaitWords("The old kernel keeps running");
    // After two reloads of the table, any of the kernel that was due has ended.
    const auto saveTableTwice = [&] {
        for (const char* content : {"yy", "nn"})
        {
            const std::size_t said = served.process.Errors().size();
            files.Write("table", content);
            served.process.Await(
                [&] { return served.process.Errors().find("arg1 is now", said) != std::string::npos; });
        }
    };
    files.Write("good/version.h", "#define VERSION 1");
    files.Write("good/mark.cl", ReadFile(files / "mark.cl"));
    saveTableTwice();
    served.Do({"Kernel Load " + files / "good/mark.cl", "Kernel Edit_Replace \"VERSION == 1\" false",
               "Adapter SetInputFilter " + files / "mark.cl"});
    saveTableTwice();
    BOOST_TEST(served.Reason() == "second");
}

BOOST_AUTO_TEST_CASE(AHangUpReloadsWithoutTheFlag)
{
    const MarkFiles files;
    Served served(files.Flags());
    files.SetVersion("2");
    files.Write("table", "");
    kill(served.process.Id(), SIGHUP);
    served.process.AwaitWords("The kernel is now");
    BOOST_TEST(served.Reason() == "second");
    BOOST_TEST(Ends(served.process.End(SIGTERM), 0, "The old buffer arg1 keeps running"));
}

BOOST_AUTO_TEST_CASE(StopHoldsARunUntilStart)
{
    const MarkFiles files;
    Served served(files.Flags());
    served.Do({"Stop", "Stats reset", "Exit"});
    const nlohmann::json stats = served.Stats();
    BOOST_TEST(stats["seconds"] == 0);
    BOOST_TEST(stats["adapters"][0]["counters"]["rx_packets"] == 0);
    BOOST_TEST(stats["kernels"][0]["counters"]["seen"] == 0);
    served.Do({"Adapter Open memory:late", "Start"});
    BOOST_TEST(served.Reason() == "first");
    served.Do({"Stop"});
    BOOST_TEST(Ends(served.process.End(), 0, "memory:late"));
}

BOOST_AUTO_TEST_CASE(ALoadThatTakesLongHoldsUpNoPacketAndNoOtherClient)
{
    // The new kernel's trial launch lasts until the table is cleared. On a GPU, other launches may wait for it.
    const MarkFiles files;
    std::string code = ReadFile(files / "mark.cl");
    code.insert(code.find("    OPEN_NET_KERNEL_BEGIN"),
                "while (*(OPEN_NET_GLOBAL volatile const uchar*)table != 0) {}\n");
    Served served(files.Flags() + " --device cpu --metrics 0 --launch-limit 100");
    Process loader(fmt::format("{} attach {} -c 'Kernel Load {}'", Program("OpenNet_Tool"), served.socket,
                               files.Write("slow.cl", code)));
    loader.Await([&] {
        return Shell(fmt::format("grep -q opennet-trial /proc/{}/task/*/comm", served.process.Id())).status == 0;
    });

    BOOST_TEST(served.Reason() == "first");
    BOOST_TEST(Has(served.Do({"Stats", "Display", "Kernel List"}), "/mark.cl, sha256"));
    BOOST_TEST(Has(served.Metrics(), "opennet_running 1"));
    BOOST_TEST(!loader.HasEnded());

    // A reload meanwhile is of the file that runs afterwards.
    kill(served.process.Id(), SIGHUP);
    served.Do({"Wait 0.2"});
    files.Write("table", std::string(2, '\0'));
    served.Do({"UserBuffer Clear"});
    BOOST_TEST(Ends(loader.End(0), 0, "slow.cl, sha256"));
    served.process.AwaitWords("The kernel is");
    BOOST_TEST(Has(served.process.Errors(), "The kernel is still " + files / "slow.cl"));
}
