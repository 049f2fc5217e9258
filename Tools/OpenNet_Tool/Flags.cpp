#include "Tools/OpenNet_Tool/Flags.h"

namespace OpenNet::Tool
{

namespace
{

constexpr unsigned HelpWidth = 110;

po::value_semantic* One(const char* name)
{
    return po::value<std::string>()->value_name(name);
}

po::value_semantic* Many(const char* name)
{
    return po::value<Arguments>()->value_name(name);
}

void AddSharedFlags(po::options_description& flags)
{
    // clang-format off
    flags.add_options()
        (",D", Many("NAME=VALUE"), "a definition for the kernel")
        ("buffer", Many("INDEX=FILE|SIZE"), "a kernel argument: a file's bytes, or that many zeros")
        ("labels", One("FILE"), "the model's class names, one on each line")
        ("input-from", One("WHERE"), "where the model's input starts: payload (the default), ip or frame")
        ("input-scale", One("X"), "a float input takes each byte times X; 1/255 by default")
        ("device", One("N|cpu|gpu"), "the processor; by default the first that 'devices' lists")
        ("launch-limit", One("SECONDS"), "give up on a launch that takes longer; 10 by default")
        ("help,h", "show this help");
    // clang-format on
}

bool MayInject(const Call& call)
{
    const Arguments ports = call.All("--dpdk");
    if ((call.Has("-r") || call.Has("--replay")) && (call.Has("-i") || !ports.empty()))
        return true;
    // net_pcap reads files too.
    const auto readsFile = [](const std::string& port) { return port.find(",rx_pcap=") != std::string::npos; };
    const auto isLive = [](const std::string& port) {
        return port.starts_with("net_pcap") ? port.find("iface=") != std::string::npos : !port.starts_with("net_null");
    };
    return std::ranges::any_of(ports, readsFile) && (call.Has("-i") || std::ranges::any_of(ports, isLive));
}

}

po::options_description RunFlags()
{
    po::options_description adapters("Adapters, numbered from 0 in the order given", HelpWidth);
    po::options_description steps("Steps, which run in the order -f, -m, class policy, -k", HelpWidth);
    po::options_description reports("Reports and limits", HelpWidth);
    po::options_description control("While it runs", HelpWidth);
    // clang-format off
    adapters.add_options()
        (",r", Many("FILE"), "read a pcap or pcapng capture, plain or gzipped; - is standard input")
        (",w", Many("FILE"), "write a capture, as pcapng if the name ends so; - is standard output")
        (",i", Many("NAME"), "a Linux interface")
        ("replay", Many("FILE"), "receive a capture from memory, over and over")
        ("dpdk", Many("DEVARGS"), "a DPDK port, such as net_null0 or a PCI address")
        ("eal", One("\"ARGS\""), "arguments for DPDK's runtime")
        ("inject", "allow -r or --replay together with -i or --dpdk")
        (",C", One("MEGABYTES"), "move on to a new file before one passes this size")
        (",W", One("COUNT"), "with -C, start over after this many files")
        ("max-frame", One("BYTES"), "drop larger frames; 262144 by default")
        ("queues", One("N"), "queues of each interface and DPDK port, with a thread each")
        ("cores", One("LIST"), "cores such as 2,4-7, which the receive queues take in turn")
        ("busy-poll", "never sleep while waiting for packets")
        ("staged", "copy each batch to the processor and back")
        ("on-failure", One("stop|drop|pass"), "what happens to later packets once the device has failed");
    steps.add_options()
        (",f", One("EXPRESSION"), "a tcpdump filter")
        ("unmatched", One("drop|pass"), "what happens to packets that -f does not match")
        (",m", One("FILE"), "a quantized ONNX model, run on each payload")
        ("drop-class", One("A,B"), "drop packets of these classes")
        ("keep-class", One("A,B"), "drop packets of all other classes")
        ("threshold", One("SCORE"), "packets with a lower score pass the class policy")
        (",k", One("FILE"), "a packet kernel; without one, packets go to every other adapter");
    AddSharedFlags(steps);
    reports.add_options()
        ("verdicts", One("FILE"), "a line of JSON for each packet")
        ("stats", One("FILE"), "the counters as JSON, at the end; - is standard output")
        ("mirror", One("FILE"), "a capture of what the kernel marks or the class policy drops")
        ("export-input", One("FILE.npy"), "the model's input rows, and FILE.packets.npy with their packet numbers")
        ("input-size", One("K"), "the rows' size, when there is no model")
        (",c", One("COUNT"), "stop after receiving this many packets")
        ("duration", One("SECONDS"), "stop after this time");
    control.add_options()
        ("control", One("SOCKET"), "a Unix socket for 'OpenNet_Tool attach'")
        ("metrics", One("[HOST:]PORT"), "Prometheus metrics at /metrics, on loopback unless a host is given")
        ("reload", "load the kernel, the model or a buffer again when its file is saved, as SIGHUP does");
    // clang-format on
    po::options_description all(HelpWidth);
    all.add(adapters).add(steps).add(reports).add(control);
    return all;
}

po::options_description CheckFlags()
{
    po::options_description flags(HelpWidth);
    AddSharedFlags(flags);
    return flags;
}

po::options_description AttachFlags()
{
    po::options_description flags(HelpWidth);
    flags.add_options()(",c", Many("COMMAND"), "run this and leave; several run in turn, until one fails");
    flags.add_options()("help,h", "show this help");
    return flags;
}

void CheckCombination(const Call& call)
{
    if (call.Has(""))
        throw WrongCall(
            fmt::format("'{}' belongs to no flag. A capture follows -r, and a tcpdump filter follows -f, in quotes.",
                        *call.Text("")));
    if (!call.Has("-r") && !call.Has("-i") && !call.Has("--replay") && !call.Has("--dpdk"))
        throw WrongCall("There is no input. Give -r, -i, --replay or --dpdk.");
    const Arguments interfaces = call.All("-i");
    for (const std::string& name : interfaces)
        if (std::ranges::count(interfaces, name) > 1)
            throw WrongCall(fmt::format("-i names {} twice. For more threads, give --queues.", name));
    if (MayInject(call) && !call.Has("--inject"))
        throw WrongCall("This could send a file's packets onto a network. Add --inject if you mean that.");
    call.Needs({"--reload"}, {"-k", "-m", "--control"});
    call.Needs({"--eal"}, {"--dpdk"});
    call.Needs({"--queues"}, {"-i", "--dpdk"});
    call.Needs({"-C"}, {"-w", "--mirror"});
    call.Needs({"-W"}, {"-C"});
    call.Needs({"--unmatched"}, {"-f"});
    call.Needs({"-D", "--buffer"}, {"-k"});
    call.Needs({"--drop-class", "--keep-class", "--labels", "--input-scale"}, {"-m"});
    call.Needs({"--threshold"}, {"--drop-class", "--keep-class"});
    call.Needs({"--input-from"}, {"-m", "--export-input"});
    call.Needs({"--export-input"}, {"-m", "--input-size"});
    call.Needs({"--input-size"}, {"--export-input"});
    call.Excludes("--drop-class", "--keep-class");
    call.Excludes("--input-size", "-m");
    if (call.Text("--export-input") == "-")
        throw WrongCall("--export-input writes two files, so it needs a name.");
}

}
