#include "Tools/OpenNet_Tool/Options/Flags.h"

#include <fmt/format.h>

#include <filesystem>

namespace OpenNet::Tool
{

namespace
{

constexpr unsigned HelpWidth = 110;

po::value_semantic* One(const char* name)
{
    return po::value<std::string>()->value_name(name);
}

po::typed_value<Arguments>* Many(const char* name)
{
    return po::value<Arguments>()->value_name(name)->composing();
}

/// The flags of `run` that `check` has too.
void AddLoadingFlags(po::options_description& flags)
{
    // clang-format off
    flags.add_options()
        ("define,D", Many("NAME=VALUE"), "a definition for the kernel")
        ("buffer", Many("INDEX=FILE|SIZE"), "a kernel argument: a file's bytes, or that many zeros")
        ("labels", One("FILE"), "the model's class names, one on each line")
        ("input-from", One("WHERE"), "the model's input: payload (the default), ip, frame, or a flow's sequence")
        ("input-scale", One("X"), "a float input takes each byte times X; 1/255 by default")
        ("output", One("NAME"), "which of the model's outputs to use");
    // clang-format on
}

void AddDeviceFlags(po::options_description& flags)
{
    // clang-format off
    flags.add_options()
        ("device", One("N|cpu|gpu"), "the processor; by default the first that 'devices' lists")
        ("launch-limit", One("SECONDS"), "give up on a launch that takes longer; 10 by default");
    // clang-format on
}

po::options_description StageFlags()
{
    po::options_description stages(
        "Stages, which run in the order --unparsed, -f, flows, names, patterns, -m, class policy, -k", HelpWidth);
    // clang-format off
    stages.add_options()
        ("unparsed", One("pass|drop"), "what happens to packets that may hide TCP or UDP from the parser")
        ("tunnels", "look at the innermost packet of VXLAN, Geneve, GRE, GTP-U and IP in IP")
        ("filter,f", One("EXPRESSION"), "a tcpdump filter")
        ("unmatched", One("drop|pass"), "what happens to packets that -f does not match")
        ("drop-names", Many("FILE"), "drop TLS, QUIC, HTTP and DNS for these domains; it implies --flows")
        ("keep-names", Many("FILE"), "drop them for all other domains; it implies --flows")
        ("patterns", One("FILE"), "search each payload for these strings and regular expressions")
        ("drop-matches", "drop the packets or flows that match one")
        ("model,m", One("FILE"), "an ONNX model, run on each payload, or once for each flow")
        ("drop-class", One("A,B"), "drop packets or flows of these classes")
        ("keep-class", One("A,B"), "drop packets or flows of all other classes")
        ("threshold", One("SCORE"), "packets with a lower score pass the class policy")
        ("drop-above", One("X"), "drop packets or flows for which the model's single output is above X")
        ("drop-below", One("X"), "the same below X")
        ("kernel,k", Many("FILE"), "a packet kernel; several make a chain, and none forwards everything")
        ("save-buffer", Many("INDEX=FILE"), "write that argument of the kernel to a file when the run ends");
    // clang-format on
    AddLoadingFlags(stages);
    return stages;
}

po::options_description FlowFlags()
{
    po::options_description flows("Flows, for all adapters", HelpWidth);
    // clang-format off
    flows.add_options()
        ("flows", "track connections, and judge each one once")
        ("flow-log", One("FILE"), "a line for each flow that ends: JSON, or CSV if the name says so; it implies --flows")
        ("no-names", "do not read names for the flow log or the console")
        ("reject", "answer what is dropped by class, name or pattern, so that nobody waits")
        ("midstream", One("pass|judge|drop"), "what happens to TCP connections whose handshake was missed")
        ("per-packet", "run the model on every payload, and give no flow a verdict by its class")
        ("flow-timeout", One("SECONDS"), "how long an established flow may be idle; 7500 for TCP and 300 for others by default")
        ("flow-limit", One("N"), "the most flows; 1048576 by default")
        ("on-flow-limit", One("pass|drop"), "what happens to a packet for whose flow there is no room")
        ("flow-ignore-vlan", "let a flow's two directions have different VLAN tags")
        ("stream-depth", One("BYTES"), "how much of the start of each TCP direction is put in order; 16384 by default")
        ("stream-memory", One("BYTES"), "the memory for that; 256M by default");
    // clang-format on
    return flows;
}

void RefuseRacingCaptures(const CommandLine& line)
{
    if (line.All("-r").size() < 2)
        return;
    Arguments captures;
    for (const Flag& flag : line.InOrder())
        if (flag.name == "-r")
            std::ranges::copy(flag.values, std::back_inserter(captures));
    throw UsageError(fmt::format("Flows need their packets in time order, and separate -r flags race each other. List "
                                 "the captures after one, as in '-r {}'.",
                                 fmt::join(captures, " ")));
}

/// A word that follows no flag, or that follows a capture and is no file, is most likely part of a filter.
void RefuseStrayWords(const CommandLine& line)
{
    for (const Flag& flag : line.InOrder())
        for (std::size_t i = flag.name.empty() ? 0 : 1; i < flag.values.size(); ++i)
            if (std::error_code missing;
                flag.name.empty() ||
                (flag.values[i] != "-" && flag.values[i].find_first_of("./") == std::string::npos &&
                 !std::filesystem::exists(flag.values[i], missing)))
                throw UsageError(fmt::format(
                    "'{}' belongs to no flag. A capture follows -r, and a tcpdump filter follows -f, in quotes.",
                    flag.values[i]));
}

bool MayInject(const CommandLine& line)
{
    const Arguments ports = line.All("--dpdk");
    if ((line.Has("-r") || line.Has("--replay")) && (line.Has("-i") || !ports.empty()))
        return true;
    // net_pcap reads files too.
    const auto readsFile = [](const std::string& port) { return port.find(",rx_pcap=") != std::string::npos; };
    const auto isLive = [](const std::string& port) {
        return port.starts_with("net_pcap") ? port.find("iface=") != std::string::npos : !port.starts_with("net_null");
    };
    return std::ranges::any_of(ports, readsFile) && (line.Has("-i") || std::ranges::any_of(ports, isLive));
}

}

po::options_description RunFlags()
{
    po::options_description adapters("Adapters, numbered from 0 in the order given", HelpWidth);
    po::options_description stages = StageFlags();
    po::options_description reports("Reports and limits", HelpWidth);
    po::options_description control("While it runs", HelpWidth);
    po::options_description general("General", HelpWidth);
    // clang-format off
    adapters.add_options()
        ("read,r", Many("FILE...")->multitoken(), "read captures or a folder, as one input in time order; - is standard input")
        ("write,w", Many("FILE"), "write a capture, in the format that its name says; - is standard output")
        ("interface,i", Many("NAME"), "a Linux interface")
        ("replay", Many("FILE"), "receive a capture from memory, over and over")
        ("dpdk", Many("DEVARGS"), "a DPDK port, such as net_null0 or a PCI address")
        ("eal", One("\"ARGS\""), "arguments for DPDK's runtime")
        ("inject", "allow -r or --replay together with -i or --dpdk")
        ("pcapng", "write pcapng where a name does not say so, as on a pipe")
        ("file-size,C", One("MEGABYTES"), "move on to a new file before one passes this size")
        ("file-count,W", One("COUNT"), "with -C, start over after this many files")
        ("max-frame", One("BYTES"), "drop larger frames, and give a card the MTU for it; 262144 and its own MTU by default")
        ("queues", One("N"), "queues of each interface and DPDK port, with a thread each")
        ("threads", One("N"), "threads for each capture and replay; every core for a model alone on a capture, else 1")
        ("cores", One("LIST"), "cores such as 2,4-7, which the receive queues take in turn")
        ("busy-poll", "never sleep while waiting for packets")
        ("link-follow", "while one interface or DPDK port has lost its link, take the others down")
        ("staged", "copy each batch to the processor and back")
        ("on-failure", One("stop|drop|pass"), "what happens to later packets once the device has failed");
    AddDeviceFlags(adapters);
    stages.add_options()
        ("on", Many("N"), "the stage flags that follow apply to adapter N alone");
    reports.add_options()
        ("verdicts", One("FILE"), "a line for each packet: JSON, or CSV if the name says so")
        ("verdicts-only", One("dropped|matched"), "leave the other packets out of --verdicts")
        ("alerts", One("FILE"), "a line for each match, each drop by class or name, and each alert of a kernel")
        ("stats", One("FILE"), "the counters as JSON or CSV, at the end; - is standard output")
        ("mirror", One("FILE"), "a capture of what the kernel marks or a policy drops")
        ("export-input", One("FILE.npy"), "the model's input rows, and FILE.packets.npy or FILE.flows.npy with their numbers")
        ("input-size", One("K"), "the rows' bytes, or a sequence's payloads, when there is no model")
        ("count,c", One("COUNT"), "stop after receiving this many packets")
        ("duration", One("SECONDS"), "stop after this time");
    control.add_options()
        ("control", One("SOCKET"), "a Unix socket for 'OpenNet_Tool attach'")
        ("metrics", One("[HOST:]PORT"), "Prometheus metrics at /metrics, on loopback unless a host is given")
        ("reload", "load a kernel, a model, a list or a buffer again when its file is saved, as SIGHUP does");
    general.add_options()
        ("config", Many("FILE"), "read flags from a file, as lines such as 'kernel = firewall.cl'")
        ("help,h", "show this help");
    // clang-format on
    po::options_description all(HelpWidth);
    all.add(adapters).add(stages).add(FlowFlags()).add(reports).add(control).add(general);
    return all;
}

po::options_description CheckFlags()
{
    po::options_description flags(HelpWidth);
    // clang-format off
    flags.add_options()
        ("read,r", Many("FILE"), "run the kernel on this capture under Oclgrind, and report bad accesses")
        ("count,c", One("COUNT"), "stop after this many of its packets")
        ("drop-names", Many("FILE"), "take the file as a list of names")
        ("keep-names", Many("FILE"), "the same")
        ("patterns", One("FILE"), "take the file as patterns");
    // clang-format on
    AddLoadingFlags(flags);
    AddDeviceFlags(flags);
    flags.add_options()("help,h", "show this help");
    return flags;
}

bool TracksFlows(const CommandLine& line)
{
    return line.Has("--flows") || line.Has("--flow-log") || line.Has("--drop-names") || line.Has("--keep-names") ||
           std::ranges::count(line.All("--input-from"), "sequence") != 0;
}

void CheckFlowFlags(const CommandLine& line, bool tracksFlows)
{
    if (tracksFlows)
        RefuseRacingCaptures(line);
    else
        line.Needs({"--reject", "--midstream", "--per-packet", "--flow-timeout", "--flow-limit", "--on-flow-limit",
                    "--flow-ignore-vlan", "--stream-depth", "--stream-memory", "--no-names"},
                   {"--flows", "--flow-log", "--drop-names", "--keep-names"});
    line.Needs({"--per-packet"}, {"-m", "--export-input"});
    line.Needs({"--reject"}, {"--drop-class", "--keep-class", "--drop-above", "--drop-below", "--drop-names",
                              "--keep-names", "--drop-matches", "--control"});
    if (!line.Has("--drop-names") && !line.Has("--keep-names") && !line.Has("--drop-matches"))
        line.Excludes("--reject", "--per-packet");
}

bool IsStageFlag(const std::string& name)
{
    static const po::options_description stages = StageFlags();
    return !name.empty() && stages.find_nothrow(name.starts_with("--") ? name.substr(2) : name, false) != nullptr;
}

po::options_description AttachFlags()
{
    po::options_description flags(HelpWidth);
    flags.add_options()(",c", Many("COMMAND"), "run this and leave; several run in turn, until one fails");
    flags.add_options()("help,h", "show this help");
    return flags;
}

void CheckCombination(const CommandLine& line)
{
    RefuseStrayWords(line);
    if (!line.Has("-r") && !line.Has("-i") && !line.Has("--replay") && !line.Has("--dpdk"))
        throw UsageError("There is no input. Give -r, -i, --replay or --dpdk.");
    const Arguments interfaces = line.All("-i");
    for (const std::string& name : interfaces)
        if (std::ranges::count(interfaces, name) > 1)
            throw UsageError(fmt::format("-i names {} twice. For more threads, give --queues.", name));
    if (MayInject(line) && !line.Has("--inject"))
        throw UsageError("This could send a file's packets onto a network. Add --inject if you mean that.");
    if (TracksFlows(line) || !line.Has("-m"))
        CheckFlowFlags(line, TracksFlows(line));
    line.Needs({"--reload"}, {"-k", "-m", "--drop-names", "--keep-names", "--patterns", "--control"});
    line.Needs({"--verdicts-only"}, {"--verdicts"});
    if (line.Text("--verdicts-only") == "matched" && !line.Has("--patterns") && !line.Has("--control"))
        throw UsageError("--verdicts-only matched needs --patterns.");
    line.Needs({"--alerts"}, {"--patterns", "--drop-class", "--keep-class", "--drop-above", "--drop-below",
                              "--drop-names", "--keep-names", "-k", "--control"});
    line.Needs({"--eal"}, {"--dpdk"});
    if (line.Has("--queues") && !line.Has("-i") && !line.Has("--dpdk"))
        throw UsageError("--queues needs -i or --dpdk. A capture or a replay takes --threads.");
    line.Needs({"--threads"}, {"-r", "--replay"});
    if (line.Has("--link-follow") && interfaces.size() + line.All("--dpdk").size() < 2)
        throw UsageError("--link-follow needs two links, from -i or --dpdk.");
    line.Needs({"-C", "--pcapng"}, {"-w", "--mirror"});
    line.Needs({"-W"}, {"-C"});
    line.Needs({"--input-from"}, {"-m", "--export-input"});
    line.Needs({"--export-input"}, {"-m", "--input-size"});
    line.Needs({"--input-size"}, {"--export-input"});
    line.Excludes("--input-size", "-m");
    if (line.Text("--export-input") == "-")
        throw UsageError("--export-input writes two files, so it needs a name.");
}

void CheckStageCombination(const CommandLine& line)
{
    line.Needs({"--unmatched"}, {"-f"});
    line.Needs(
        {"--drop-class", "--keep-class", "--drop-above", "--drop-below", "--labels", "--input-scale", "--output"},
        {"-m"});
    line.Needs({"--threshold"}, {"--drop-class", "--keep-class"});
    line.Excludes("--drop-class", "--keep-class");
    line.Excludes("--drop-names", "--keep-names");
    line.Needs({"--drop-matches"}, {"--patterns"});
}

}
