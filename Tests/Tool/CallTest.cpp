#include "Tests/Support/Packets.h"
#include "Tests/Support/Tool.h"

#include <fmt/core.h>

using namespace OpenNet::Test;

BOOST_AUTO_TEST_CASE(AWrongCallEndsWith2)
{
    const std::map<std::string, std::string> calls = {{"fly", "not a command"},
                                                      {"run", "no input"},
                                                      {"run -r a --nonsense", "nonsense"},
                                                      {"run -r a tcp", "follows -f"},
                                                      {"run -r a -m b -m c", "'-m' cannot be specified more than once"},
                                                      {"run -r a -f b -f c", "more than once"},
                                                      {"run -r a -m b -m c", "more than once"},
                                                      {"run -r a -c 0", "takes a number"},
                                                      {"run -r a -c -1", "-c"},
                                                      {"run -r a --duration 1s", "takes a number"},
                                                      {"run -r a --device fast", "cpu or gpu"},
                                                      {"run -r a -f b --unmatched keep", "drop or pass"},
                                                      {"run -r a -k b --buffer 0=4", "index"},
                                                      {"run -r a -k b --buffer table", "INDEX=FILE"},
                                                      {"run -r a --drop-class ssh", "needs -m"},
                                                      {"run -r a -w b -W 3", "needs -C"},
                                                      {"check", "one file"}};
    for (const auto& [call, words] : calls)
    {
        BOOST_TEST_INFO(call);
        BOOST_TEST(Ends(Tool(call), 2, words));
    }
}

BOOST_AUTO_TEST_CASE(AFailureEndsWith1AndTouchesNoOutput)
{
    const Folder folder;
    const std::string broken = folder.Write("broken.cl", "#include <OpenNetK/Kernel.h>\n\nmistake;\n");
    const std::string included = folder.Write("included.cl", ReadFile("Kernels/Examples/mac_swap.cl"));
    const std::string including = folder.Write("including.cl", "#include \"included.cl\"");
    const std::string input = fmt::format("-r {} ", Demo);
    const std::map<std::string, std::string> calls = {
        {"-r missing.pcap", "missing.pcap"},
        {"-r '\x1b[2J'", "open \\x1b[2J"},
        {"-r LICENSE", "not a capture"},
        {"-r " + folder.Write("empty", ""), "is empty"},
        {input + "-k " + broken, "broken.cl:3:"},
        {input + "-k missing.cl", "missing.cl"},
        {input + "-k Kernels/Examples/firewall.cl", "argument 1 (table)"},
        {input + "-k Kernels/Examples/firewall.cl --buffer 1=missing", "missing"},
        {input + "-m LICENSE", "LICENSE"},
        {input + "-f 'tcp prot 80'", "syntax error"},
        {input + "--device 99", "no OpenCL device '99'"},
        {input + "--mirror /no/folder", "/no/folder"},
        {input + "--mirror " + folder / "./old.pcap", "Two outputs"},
        {input + "-w " + included + " -k " + including, "is also the input"}};
    for (const auto& [call, words] : calls)
        BOOST_TEST_CONTEXT(call)
        {
            BOOST_TEST(
                Ends(Tool(fmt::format("run -w {} -w {} --verdicts {} --stats {} {}", folder.Write("old.pcap", "a"),
                                      folder / "new.pcap", folder.Write("old.jsonl", "b"), folder / "new.json", call)),
                     1, words));
            BOOST_TEST(ReadFile(folder / "old.pcap") + ReadFile(folder / "old.jsonl") == "ab");
            BOOST_TEST(!(std::filesystem::exists(folder / "new.pcap") || std::filesystem::exists(folder / "new.json")));
        }
    BOOST_TEST(Ends(Shell(fmt::format("OCL_ICD_VENDORS=/nowhere '{}' run {}", Program("OpenNet_Tool"), input)), 1,
                    "pocl-opencl-icd"));
}

BOOST_AUTO_TEST_CASE(AFullDiskIsAnError)
{
    for (const char* flags : {"-w /dev/full", "--verdicts /dev/full", "--stats /dev/full", "-w - >/dev/full"})
        BOOST_TEST(Ends(Tool(fmt::format("run -r {} {}", Demo, flags)), 1, "No space left"));
}

BOOST_AUTO_TEST_CASE(ASignalOrTheDurationEndsARunInGoodOrder)
{
    const Folder folder;
    for (const char* signal : {"INT", "TERM"})
    {
        // `env` undoes a background job's ignoring of SIGINT. The first packet shows that the run is under way.
        const Outcome outcome =
            Shell(fmt::format("env --default-signal '{0}' run --replay {1} -f 'ether broadcast' -w {2} & "
                              "timeout 120 sh -c 'until [ -s {2} ]; do sleep 0.05; done'; kill -{3} $!; wait $!",
                              Program("OpenNet_Tool"), Demo, folder / signal, signal));
        BOOST_TEST(Ends(outcome, 0, fmt::format("tx_packets {:>26}\n", ReadPcap(folder / signal).size())));
    }
    BOOST_TEST(Ends(Tool(fmt::format("run --replay {} --duration 0.1", Demo)), 0, "drop_filtered"));
}

BOOST_AUTO_TEST_CASE(AnUnknownLinkTypeIsMentionedOnce)
{
    const Folder folder;
    const Outcome outcome = Tool("run -r " + WritePcap(folder / "in", AsPackets(NumberedFrames(20000)), 127));
    BOOST_TEST(Ends(outcome, 0, "link type 127"));
    BOOST_TEST(outcome.errors.find("link type") == outcome.errors.rfind("link type"));
}

BOOST_AUTO_TEST_CASE(TheToolDescribesThings)
{
    BOOST_TEST(Tool("--version").output.starts_with("OpenNet_Tool 1."));
    BOOST_TEST(Tool("--help").output.find("Examples:") != std::string::npos);
    BOOST_TEST(Tool("run --help").output.find("--verdicts FILE") != std::string::npos);
    BOOST_TEST(Tool("devices").output.find("int8 GEMM: ") != std::string::npos);
    BOOST_TEST(Tool("check Kernels/Examples/firewall.cl").output.find("  Argument 1: table\n  Counter: blocked\n") !=
               std::string::npos);
    BOOST_TEST(Tool("check Models/protocols.onnx").output.find("modbus") != std::string::npos);
    BOOST_TEST(Ends(Tool("check LICENSE"), 1, "LICENSE:1:"));
}

BOOST_AUTO_TEST_CASE(TheSummaryOfASlowRunHasItsRates)
{
    const Outcome outcome = Tool(fmt::format("run -r {} -c 1", Demo));
    const std::string line = outcome.errors.substr(outcome.errors.rfind("\n1 packets in "));
    std::istringstream rates(line.substr(line.find(':') + 1));
    for (const char* unit : {"pps,", "b/s"})
    {
        double rate = 0;
        std::string word;
        rates >> rate >> word;
        BOOST_TEST((rate > 0 && rate < 1000 && word.ends_with(unit)), line);
    }
}
