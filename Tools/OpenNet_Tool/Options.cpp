#include "Tools/OpenNet_Tool/Options.h"

#include "Control/Text.h"
#include "Tools/OpenNet_Tool/Call.h"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include <sched.h>

#include <iostream>
#include <limits>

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
        ("labels", One("FILE"), "the model's class names, one on each line")
        ("input-from", One("WHERE"), "where the model's input starts: payload (the default), ip or frame")
        ("input-scale", One("X"), "a float input takes each byte times X; 1/255 by default")
        ("device", One("N|cpu|gpu"), "the processor; by default the first that 'devices' lists")
        ("help,h", "show this help");
    // clang-format on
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
        ("on-failure", One("stop|drop|pass"), "what happens to later packets once the device has failed")
        ("launch-limit", One("SECONDS"), "give up on a launch that takes longer; 10 by default");
    steps.add_options()
        (",f", One("EXPRESSION"), "a tcpdump filter")
        ("unmatched", One("drop|pass"), "what happens to packets that -f does not match")
        (",m", One("FILE"), "a quantized ONNX model, run on each payload")
        ("drop-class", One("A,B"), "drop packets of these classes")
        ("keep-class", One("A,B"), "drop packets of all other classes")
        ("threshold", One("SCORE"), "packets with a lower score pass the class policy")
        (",k", One("FILE"), "a packet kernel; without one, packets go to every other adapter")
        ("buffer", Many("INDEX=FILE|SIZE"), "a kernel argument: a file's bytes, or that many zeros");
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

KernelOptions ReadKernelOptions(const Call& call)
{
    KernelOptions options{call.Text("-k"), {}, {}};
    for (const std::string& definition : call.All("-D"))
    {
        const std::size_t equals = definition.find('=');
        options.definitions.emplace_back(definition.substr(0, equals),
                                         equals == std::string::npos ? "1" : definition.substr(equals + 1));
    }
    for (const std::string& buffer : call.All("--buffer"))
    {
        const std::size_t equals = buffer.find('=');
        if (equals == std::string::npos || equals + 1 == buffer.size())
            throw WrongCall(fmt::format("--buffer takes INDEX=FILE or INDEX=SIZE, not '{}'.", buffer));
        const std::string content = buffer.substr(equals + 1);
        if (IsNumber(content))
            ToNumber("--buffer's size", content, 1U);
        if (!options.buffers.emplace(ToNumber("--buffer's index", buffer.substr(0, equals), 1U, 1023U), content).second)
            throw WrongCall(fmt::format("--buffer names argument {} twice.", buffer.substr(0, equals)));
    }
    return options;
}

ModelOptions ReadModelOptions(const Call& call)
{
    return {call.Text("-m"), call.Text("--labels"), call.Number("--input-scale", 1e-9F, 1e9F),
            static_cast<Model::InputFrom>(call.Choice("--input-from", {"payload", "ip", "frame"}))};
}

std::optional<MetricsAddress> ReadMetrics(const Call& call)
try
{
    return call.Has("--metrics") ? std::optional(MetricsAddress(*call.Text("--metrics"))) : std::nullopt;
}
catch (const std::runtime_error& error)
{
    throw WrongCall(fmt::format("--metrics: {}", error.what()));
}

std::string ReadDevice(const Call& call)
{
    std::string device = call.Text("--device").value_or("0");
    if (device != "cpu" && device != "gpu" && !(IsNumber(device) && device.size() < 9))
        throw WrongCall(fmt::format("--device takes a number, cpu or gpu, not '{}'.", device));
    return device;
}

std::vector<std::uint16_t> ReadCores(const Call& call)
{
    constexpr std::uint16_t Last = CPU_SETSIZE - 1;
    std::vector<std::uint16_t> cores;
    for (const std::string& item : SplitList(call.Text("--cores").value_or("")))
    {
        const std::size_t dash = item.find('-');
        const auto first = ToNumber("--cores", item.substr(0, dash), std::uint16_t{0}, Last);
        const auto last = dash == std::string::npos ? first : ToNumber("--cores", item.substr(dash + 1), first, Last);
        for (std::uint16_t core = first; core <= last; ++core)
            cores.push_back(core);
    }
    if (call.Has("--cores") && cores.empty())
        throw WrongCall("--cores names no core.");
    return cores;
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

std::optional<RunOptions> ParseRun(const Arguments& arguments)
{
    const po::options_description flags = RunFlags();
    const Call call(arguments, flags);
    if (call.Has("--help"))
    {
        std::cout
            << "Usage: OpenNet_Tool run FLAGS\n"
               "Moves packets until the inputs end, or SIGINT or SIGTERM comes.\n"
            << flags
            << "\nExamples:\n"
               "  OpenNet_Tool run -r traffic.pcap -m protocols.onnx -k policy.cl -w kept.pcap --verdicts v.jsonl\n"
               "  OpenNet_Tool run -i eth0 -i eth1 -k firewall.cl\n"
               "  OpenNet_Tool run -r big.pcap.gz -f 'tcp port 443' -w tls.pcapng\n"
               "  OpenNet_Tool run --dpdk net_null0 -k mac_swap.cl --duration 2 --stats -\n";
        return std::nullopt;
    }
    CheckCombination(call);

    RunOptions options;
    const std::map<std::string, std::string> kinds = {
        {"-r", "read:"}, {"-w", "write:"}, {"-i", "interface:"}, {"replay", "replay:"}, {"dpdk", "dpdk:"}};
    for (const po::option& option : call.InOrder())
        if (kinds.contains(option.string_key))
            options.adapters.push_back(kinds.at(option.string_key) + option.value.front());
    options.eal = call.Text("--eal").value_or("");
    options.device = ReadDevice(call);
    options.queueQty = call.Number("--queues", 1U, Adapter::MAX_QUEUES).value_or(0);
    options.cores = ReadCores(call);
    options.busyPoll = call.Has("--busy-poll");
    options.staged = call.Has("--staged");
    options.onFailure = static_cast<Adapter::OnFailure>(call.Choice("--on-failure", {"stop", "drop", "pass"}));
    options.launchLimit_ms = static_cast<unsigned>(call.Number("--launch-limit", 0.1, 1e6).value_or(0) * 1000);
    options.maxFrame = call.Number("--max-frame", 64U, 262144U).value_or(0);
    options.fileSize_MB = call.Number("-C", 1U).value_or(0);
    options.fileQty = call.Number("-W", 1U).value_or(0);

    options.match = call.Text("-f");
    options.passUnmatched = call.Choice("--unmatched", {"drop", "pass"}) == 1;
    options.model = ReadModelOptions(call);
    const bool keep = call.Has("--keep-class");
    if (const auto classes = call.Text(keep ? "--keep-class" : "--drop-class"))
    {
        constexpr float Lowest = std::numeric_limits<float>::lowest();
        options.policy = {SplitList(*classes), keep, call.Number("--threshold", Lowest).value_or(Lowest)};
        if (options.policy->classes.empty())
            throw WrongCall("The class policy names no class.");
    }
    options.kernel = ReadKernelOptions(call);

    options.mirror = call.Text("--mirror");
    options.verdicts = call.Text("--verdicts");
    options.statistics = call.Text("--stats");
    options.exportInput = call.Text("--export-input");
    options.inputSize = call.Number("--input-size", 1U, 65536U).value_or(0);
    options.control = call.Text("--control");
    options.metrics = ReadMetrics(call);
    options.reload = call.Has("--reload");
    options.count = call.Number("-c", std::uint64_t{1}).value_or(0);
    options.duration = call.Number("--duration", 0.001, 1e9);
    return options;
}

std::optional<CheckOptions> ParseCheck(const Arguments& arguments)
{
    po::options_description flags(HelpWidth);
    AddSharedFlags(flags);
    const Call call(arguments, flags);
    if (call.Has("--help"))
    {
        std::cout << "Usage: OpenNet_Tool check FILE [FLAGS]\n"
                     "Loads a model, if FILE ends in .onnx, or else builds a kernel, and says what it found.\n\n"
                  << flags << "\nExample:\n  OpenNet_Tool check firewall.cl\n";
        return std::nullopt;
    }
    if (call.All("").size() != 1)
        throw WrongCall("check takes one file: a kernel or a model.");

    CheckOptions options{ReadKernelOptions(call), ReadModelOptions(call), ReadDevice(call)};
    (boost::iends_with(*call.Text(""), ".onnx") ? options.model.file : options.kernel.file) = call.Text("");
    return options;
}

std::optional<AttachOptions> ParseAttach(const Arguments& arguments)
{
    po::options_description flags(HelpWidth);
    flags.add_options()(",c", Many("COMMAND"), "run this and leave; several run in turn, until one fails");
    flags.add_options()("help,h", "show this help");
    const Call call(arguments, flags);
    if (call.Has("--help"))
    {
        std::cout << "Usage: OpenNet_Tool attach SOCKET [-c COMMAND]\n"
                     "The console of the instance that runs with --control SOCKET.\n\n"
                  << flags
                  << "\nExamples:\n"
                     "  OpenNet_Tool attach /run/opennet/control\n"
                     "  OpenNet_Tool attach /run/opennet/control -c 'Kernel Load firewall.cl' -c 'Stats json'\n";
        return std::nullopt;
    }
    if (call.All("").size() != 1)
        throw WrongCall("attach takes one socket. A command follows -c, in quotes.");
    return AttachOptions{*call.Text(""), call.All("-c")};
}

std::optional<std::string> ParseScript(const Arguments& arguments)
{
    if (arguments == Arguments{"--help"} || arguments == Arguments{"-h"})
    {
        std::cout << "Usage: OpenNet_Tool script FILE\n"
                     "Runs console commands, and stops at the first that fails; - is standard input.\n\n"
                     "Example of a file:\n  Adapter Open read:traffic.pcap\n  Adapter Open write:clean.pcap\n"
                     "  Kernel Load search.cl\n  Start\n  Wait\n  Stop\n  Stats\n";
        return std::nullopt;
    }
    if (arguments.size() != 1)
        throw WrongCall("script takes one file.");
    return arguments.front();
}

}
