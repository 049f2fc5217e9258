#include "Tests/Console/Served.h"
#include "Tests/Support/Packets.h"

#include <fmt/core.h>

using namespace OpenNet::Test;

BOOST_AUTO_TEST_CASE(AScriptDoesWhatRunDoes)
{
    const Folder folder;
    REQUIRE_SUCCESS(
        Tool(fmt::format("run -r {} -m {} -k Kernels/Examples/policy.cl -w {}", Demo, ShippedModel, folder / "run")));
    const Outcome outcome = Script(fmt::format("processor select 0\n"
                                               "ADAPTER OPEN write:{}\n"
                                               "Adapter Open read:{}\n"
                                               "Adapter SetModel {}\n"
                                               "Kernel Create policy\n"
                                               "Kernel SetCode Kernels/Examples/policy.cl\n"
                                               "Kernel Profiling on\n"
                                               "Adapter SetInputFilter policy\n"
                                               "Start\nWait\nStop\nStats json\nExit\nnever read",
                                               folder / "script", Demo, ShippedModel));
    REQUIRE_SUCCESS(outcome);
    BOOST_TEST((ReadPcap(folder / "script") == ReadPcap(folder / "run")));
    const auto stats = nlohmann::json::parse(outcome.output);
    BOOST_TEST(stats["kernels"][0]["counters"]["packets"] == ReadPcap(Demo).size());
    BOOST_TEST(stats["kernels"][0]["counters"]["execution_max_us"] > 0);
    BOOST_TEST(stats["kernels"][0]["hash"] == Shell("sha256sum Kernels/Examples/policy.cl").output.substr(0, 64));
    BOOST_TEST(stats["adapters"][1]["model"]["hash"] == Shell("sha256sum Models/protocols.onnx").output.substr(0, 64));
}

BOOST_AUTO_TEST_CASE(KernelsAreEditedAndForward)
{
    const Folder folder;
    const Outcome outcome = Script(fmt::format(
        "Kernel Create text\nKernel SetCode {0}\nKernel AppendCode {0}\nKernel GetCodeSize\n"
        "Kernel Edit_Search '#a b'\nKernel Edit_Replace '#a b' \"\\\"\"\nKernel Edit_Remove ;\nKernel Display\n"
        "Kernel ResetCode\nKernel GetCodeSize\nKernel Delete\n"
        "Adapter Open read:{1}\nAdapter Open write:{2}\nAdapter Open write:{3}\nKernel Forward Create bridge\n"
        "Kernel Forward AddDestination 1\nKernel Forward ResetDestinations\nKernel Forward AddDestination 1\n"
        "Kernel Forward AddDestination 2\nKernel Forward RemoveDestination 1\nKernel Forward List\n"
        "Adapter Select 0\nAdapter SetInputFilter bridge\nStart\nWait\nAdapter Get Stats\nAdapter List",
        folder.Write("code", "#a b;"), Demo, folder / "none", folder / "all"));
    REQUIRE_SUCCESS(outcome);
    BOOST_TEST(outcome.output.starts_with("10\n2\n2\n2\n"));
    BOOST_TEST(Has(outcome.output, "2 bytes\n\"\"\n0\n* bridge\n"));
    BOOST_TEST(Has(outcome.output, fmt::format("* 0 read:{}\n  1 write:", Demo)));
    BOOST_TEST(ReadPcap(folder / "none").empty());
    BOOST_TEST((ReadPcap(folder / "all") == ReadPcap(Demo)));
}

BOOST_AUTO_TEST_CASE(BuffersAreLoadedSavedAndDumped)
{
    const Folder folder;
    const Outcome outcome = Script(fmt::format(
        "UserBuffer Create a 64\nUserBuffer Load {}\nUserBuffer Save {}\nUserBuffer Dump\nUserBuffer Dump 1 2\n"
        "UserBuffer Clear\nUserBuffer Save {}\nUserBuffer Create b 1\nUserBuffer Select a\nUserBuffer Delete\n"
        "UserBuffer List",
        folder.Write("in", "AB\x1b"), folder.Write("saved", std::string(100, 'x')), folder / "cleared"));
    REQUIRE_SUCCESS(outcome);
    BOOST_TEST(ReadFile(folder / "saved") == "AB\x1b" + std::string(61, '\0'));
    BOOST_TEST(ReadFile(folder / "cleared") == std::string(64, '\0'));
    BOOST_TEST(outcome.output.starts_with("00000000  41 42 1b 00"));
    BOOST_TEST(Has(outcome.output, "|\n*\n00000040\n00000001  42 1b  "));
    BOOST_TEST(outcome.output.ends_with("|B.|\n00000003\n  b: 1 bytes\n"));
}

BOOST_AUTO_TEST_CASE(AGeneratorSendsNumberedFrames)
{
    const Folder folder;
    Served served(fmt::format("--replay {} -f 'tcp port 9' -w {}", Demo, folder / "out"));
    BOOST_TEST(Has(served.Do({"PacketGenerator Create", "PacketGenerator Set Adapter 1", "PacketGenerator ResetConfig",
                              "PacketGenerator Set Bandwidth 0.5", "PacketGenerator Set PacketSize 100",
                              "PacketGenerator Set IndexOffset 42", "PacketGenerator Start", "PacketGenerator Select 0",
                              "PacketGenerator List", "PacketGenerator DisplayConfig"}),
                   "* 0: Packet generator, running"));
    served.process.Await([&] { return served.Stats()["adapters"][1]["counters"]["tx_packets"] > 1; });
    BOOST_TEST(served.Do({"PacketGenerator Stop", "PacketGenerator Delete", "PacketGenerator List"}) == "");
    BOOST_TEST(served.process.End().status == 0);
    const std::vector<Packet> packets = ReadPcap(folder / "out");
    BOOST_TEST(packets.at(0).bytes.size() == 100);
    BOOST_TEST(packets.at(0).bytes.substr(42, 4) < packets.at(1).bytes.substr(42, 4));
}

BOOST_AUTO_TEST_CASE(ATraceShowsAndSavesWhatItsFilterMatches)
{
    const Folder folder;
    const std::string setup = fmt::format("Adapter Open read:{}\nAdapter Open memory:out\nModel Load {}\n"
                                          "Kernel Load Kernels/Examples/policy.cl\n",
                                          Demo, ShippedModel);
    for (const char* name : {"trace.pcap", "trace.pcapng"})
    {
        const Outcome outcome = Script(setup + fmt::format("Trace 9999 udp port 53 to {}\nStart\nWait", folder / name));
        BOOST_TEST(Ends(outcome, 0, " of 9999 packets"));
        BOOST_TEST(Has(outcome.output, "sent to 1\n  Ethernet "));
        BOOST_TEST(Has(outcome.output, "> 53, payload "));
        BOOST_TEST((ReadPcap(folder / name) == ReadPcap(Demo, "udp port 53")));
    }
    BOOST_TEST(Has(ReadFile(folder / "trace.pcapng"), "), sent to 1"));
    const std::string dropped = Script(setup + "Trace 2 dropped udp\nStart\nWait").output;
    BOOST_TEST(std::ranges::count(dropped, '\n') == 4);
    BOOST_TEST(Has(dropped, "class snmp ("));
    BOOST_TEST(Has(dropped, "), dropped: snmp\n"));
}

BOOST_AUTO_TEST_CASE(ATraceReadsEveryCutOfAFrame)
{
    const std::string tagged = Ethernet(0x8100, Hex("0007 86dd") + IPv6(6, Tcp("abc")));
    const std::string arp = Ethernet(0x0806, Hex("0001 0800 06 04 0001 020000000001 c0000201 000000000000 c0000202"));
    std::vector<std::string> frames;
    for (const std::string& frame : {tagged, arp, Ethernet(0x0800, IPv4(1, Hex("0800 0000")))})
        for (std::size_t size = 1; size <= frame.size(); ++size)
            frames.push_back(frame.substr(0, size));
    const Folder folder;
    const Outcome outcome =
        Script(fmt::format("Adapter Open read:{}\nKernel Load Kernels/Examples/search.cl\nTrace 999\nStart\nWait",
                           WritePcap(folder / "in", AsPackets(frames))));
    BOOST_TEST(static_cast<std::size_t>(std::ranges::count(outcome.output, '\n')) == 2 * frames.size());
    for (const char* part : {"; VLAN 7; IPv6 2001:db8::1 > ", "TCP 1234 > 80 [", "payload 2; cut short",
                             "ARP who has 192.0.2.2, tell 192.0.2.1", "ICMP type 8 code 0"})
        BOOST_TEST(Has(outcome.output, part));
}

BOOST_AUTO_TEST_CASE(AWrongCommandSaysWhyAndChangesNothing)
{
    const MarkFiles files;
    const Served served(files.Flags());
    const auto state = [&] {
        const std::string text = served.Do({"Kernel List", "UserBuffer List", "UserBuffer Dump", "Display"});
        return text.substr(0, text.find("Running")) + text.substr(text.find(" s in all"));
    };
    const std::string before = state();
    REQUIRE_SUCCESS(Shell("mkfifo " + files / "pipe"));
    const std::map<std::string, std::string> commands = {{"Kernel Lod x.cl", "Did you mean 'Kernel Load FILE'?"},
                                                         {"load x.cl", "Did you mean 'Kernel Load FILE'?"},
                                                         {"Adaptor list", "Did you mean 'Adapter List'?"},
                                                         {"Stats jsn", "Did you mean 'Stats json'?"},
                                                         {"top", "Did you mean 'Flow Top"},
                                                         {"quit", "Did you mean 'Exit'?"},
                                                         {"Adapter Get", "needs one of: Config, State, Stats"},
                                                         {"Stop now", "takes no arguments"},
                                                         {"Kernel Load", "as in: Kernel Load firewall.cl"},
                                                         {"Kernel Load \"x.cl", "is not closed"},
                                                         {"Kernel Load missing.cl", "missing.cl"},
                                                         {"Kernel Load LICENSE", "LICENSE:1:"},
                                                         {"Kernel Load " + files / "pipe", "not a regular file"},
                                                         {"Kernel Rollback", "no earlier kernel"},
                                                         {"Kernel Delete", "is running"},
                                                         {"Kernel Select other", "no Kernel 'other'"},
                                                         {"Kernel Profiling maybe", "on or off"},
                                                         {"Kernel Forward AddDestination 0", "has no destinations"},
                                                         {"Model Load LICENSE", "LICENSE"},
                                                         {"Adapter Open memory:late", "while packets flow"},
                                                         {"Adapter Select 7", "no adapter '7'"},
                                                         {"UserBuffer Delete", "as argument 1"},
                                                         {"UserBuffer Load " + files.Write("empty", ""), "is empty"},
                                                         {"UserBuffer Save " + files / "version.h", "is in use"},
                                                         {"UserBuffer Create x 0", "from 1 to"},
                                                         {"Trace 10001", "from 1 to 10000"},
                                                         {"Trace 1 tcp prot 80", "syntax error"},
                                                         {"Trace 1 to /no/folder/x", "Cannot write"},
                                                         {"Trace 1 to \"\"", "cannot be empty"},
                                                         {fmt::format("Trace 1 to {}", Demo), "is in use"},
                                                         {"Help " + std::string(9000, 'x'), "limit of 8192 bytes"}};
    for (const auto& [command, words] : commands)
    {
        BOOST_TEST_INFO(command.substr(0, 80));
        BOOST_TEST(Ends(Attached(served.socket, {command, "Stop"}), 1, words));
    }
    BOOST_TEST(state() == before);
    BOOST_TEST(Has(served.Do({"Kernel Display"}), ReadFile(files / "mark.cl")));
    BOOST_TEST(served.Reason() == "first");
}

BOOST_AUTO_TEST_CASE(HelpListsAndExplains)
{
    const std::string help = Script("Help\nhelp kernel load").output;
    for (const char* part :
         {"ExecuteScript FILE", "\nUserBuffer  ", "Forward AddDestination", "Example: Kernel Load f"})
        BOOST_TEST(Has(help, part));
}

BOOST_AUTO_TEST_CASE(AScriptsErrorHasItsFileAndLine)
{
    const Folder folder;
    const std::string inner = folder.Write("inner", "# one\r\n\r\nKernel Craete x\r\nKernel Create never\r\n");
    BOOST_TEST(Ends(Script("Help\nExecuteScript " + inner), 1, "script:2: " + inner + ":3: 'Kernel Craete' is not"));

    folder.Write("a", "ExecuteScript " + folder / "b");
    folder.Write("b", "\nExecuteScript " + folder / "./a");
    BOOST_TEST(Ends(Tool("script " + folder / "a"), 1, "b:2: " + folder / "./a is already running"));
    for (int depth = 0; depth < 16; ++depth)
        folder.Write(std::to_string(depth), "ExecuteScript " + folder / std::to_string(depth + 1));
    BOOST_TEST(Ends(Tool("script " + folder / "0"), 1, "more than 16 deep"));

    BOOST_TEST(Ends(Tool("script missing"), 1, "Cannot read missing: No such file"));
    BOOST_TEST(Ends(Tool("script Docs"), 1, "Cannot read Docs: Is a directory"));
    BOOST_TEST(Ends(Tool("script /dev/zero"), 1, "/dev/zero:1: "));
    BOOST_TEST(Ends(Script(std::string("\xff\xfeH\0e\0l\0p\0", 10)), 1, "save it as UTF-8"));
    BOOST_TEST(Ends(Tool("<" + inner), 1, "standard input:3: "));
    for (const char* call : {"script", "attach", "attach a Stats", "run -r a --metrics host", "run -r a --reload"})
        BOOST_TEST(Ends(Tool(call), 2));
}

BOOST_AUTO_TEST_CASE(AScriptIsReadAsPeopleSaveIt)
{
    for (const char* text : {"\xEF\xBB\xBFKernel Create 'a b'\r\nKernel List\r\n", "Kernel Create \"a b\"\rKernel List",
                             "\n\t kernel\u00a0create\ta' 'b  # it's new\n\nKERNEL  LIST \n\n"})
        BOOST_TEST(Script(text).output == "* a b\n");
}

BOOST_AUTO_TEST_CASE(ALaunchThatNeverEndsStillEndsTheTool)
{
    Served served(fmt::format("--replay {} --launch-limit 0.5 --metrics 0", Demo));
    Process watcher(fmt::format("{} attach {} -c 'Stats watch 0.1'", Program("OpenNet_Tool"), served.socket));
    watcher.AwaitWords("rx pkt/s");
    served.Do({"UserBuffer Create flag 4", "UserBuffer Bind 1"});
    // On a GPU, the load itself meets the stuck launch.
    Attached(served.socket, {"Kernel Load Tests/Pipeline/spin.cl"});
    BOOST_TEST(Ends(served.process.End(0), 1, "spin.cl"));
    BOOST_TEST(Ends(watcher.End(0), 1, "has ended"));
}

BOOST_AUTO_TEST_CASE(NoCommandSpoilsAFileInUseOrTheNextStart)
{
    const MarkFiles files;
    const std::string labels = files.Write("labels", "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o");
    const Served served(fmt::format("{} -m {} --labels {}", files.Flags(), ShippedModel, labels));
    served.Do({"UserBuffer Save " + files / "table", "Stop", "Adapter Open write:" + files / "new",
               "UserBuffer Create other 1"});
    for (const char* name : {"table", "labels", "version.h", "./new"})
        for (const char* command : {"Trace 1 to ", "UserBuffer Save ", "Adapter Open write:"})
            BOOST_TEST(Ends(Attached(served.socket, {"UserBuffer Select other", command + files / name}), 1, "in use"));
    BOOST_TEST(Ends(Attached(served.socket, {"Adapter Open write:" + files / "no/folder"}), 1, "Cannot write"));
    BOOST_TEST(Ends(Attached(served.socket, {"Adapter Open read:" + files / "new"}), 1, "is the output of"));
    served.Do({"Start"});
    BOOST_TEST(ReadFile(files / "table") == "nn");
}

BOOST_AUTO_TEST_CASE(StartNamesAnInputThatHasNoFilter)
{
    BOOST_TEST(Ends(Script(fmt::format("Adapter Open read:{0}\nKernel Load Kernels/Examples/search.cl\n"
                                       "Adapter Open replay:{0}\nStart",
                                       Demo)),
                    0, fmt::format("replay:{} has no filter", Demo)));
}

BOOST_AUTO_TEST_CASE(ATraceSaysThatAFrameTooLargeHasNoBytes)
{
    const Served served(fmt::format("--replay {} --max-frame 1000 -w /dev/null", Demo));
    BOOST_TEST(Has(served.Do({"Trace 1 dropped"}), "dropped: too_large\n  none of its bytes were kept\n"));
}
