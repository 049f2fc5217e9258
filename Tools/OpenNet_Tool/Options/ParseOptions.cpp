#include "Tools/OpenNet_Tool/Options/ParseOptions.h"

#include "Control/Common/Text.h"
#include "Tools/OpenNet_Tool/Options/Flags.h"
#include "Tools/OpenNet_Tool/Options/StageFlags.h"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include <sched.h>

#include <iostream>
#include <limits>
#include <regex>

namespace OpenNet::Tool
{

namespace
{

std::optional<MetricsAddress> ReadMetrics(const CommandLine& line)
try
{
    return line.Has("--metrics") ? std::optional(MetricsAddress(*line.Text("--metrics"))) : std::nullopt;
}
catch (const std::runtime_error& error)
{
    throw UsageError(fmt::format("{}: {}", line.Find("--metrics")->Title(), error.what()));
}

std::string ReadDevice(const CommandLine& line)
{
    std::string device = line.Text("--device").value_or("0");
    if (device != "cpu" && device != "gpu" && !(IsNumber(device) && device.size() < 9))
        throw UsageError(
            fmt::format("{} takes a number, cpu or gpu, not '{}'.", line.Find("--device")->Title(), device));
    return device;
}

unsigned ReadLaunchLimit(const CommandLine& line)
{
    return static_cast<unsigned>(line.Number("--launch-limit", 0.1, 1e6).value_or(0) * 1000);
}

std::vector<std::uint16_t> ReadCores(const CommandLine& line)
{
    constexpr std::uint16_t Last = CPU_SETSIZE - 1;
    const std::string title = line.Has("--cores") ? line.Find("--cores")->Title() : "";
    std::vector<std::uint16_t> cores;
    for (const std::string& item : SplitList(line.Text("--cores").value_or("")))
    {
        const std::size_t dash = item.find('-');
        const auto first = ToNumber(title, item.substr(0, dash), std::uint16_t{0}, Last);
        const auto last = dash == std::string::npos ? first : ToNumber(title, item.substr(dash + 1), first, Last);
        for (std::uint16_t core = first; core <= last; ++core)
            cores.push_back(core);
    }
    if (line.Has("--cores") && cores.empty())
        throw UsageError(title + " names no core.");
    return cores;
}

/// A number of bytes, which may end in K, M or G for powers of 1,024. It is 0 without the flag.
std::uint64_t ReadSize(const CommandLine& line, const char* name, std::uint64_t least, std::uint64_t most)
{
    const Flag* const flag = line.Find(name);
    if (flag == nullptr)
        return 0;
    std::string text = flag->Value();
    if (std::smatch parts; std::regex_match(text, parts, std::regex("([0-9]{1,9}) ?([kmg])(i?b)?", std::regex::icase)))
        text = std::to_string(std::stoull(parts[1]) << 10 * (std::string("kmg").find(Lower(parts.str(2))) + 1));
    return ToNumber(flag->Title(), text, least, most);
}

FlowTable::Config ReadFlowConfig(const CommandLine& line)
{
    FlowTable::Config config{};
    config.mLimit = line.Number("--flow-limit", 1U, FlowTable::MAX_FLOWS).value_or(0);
    config.mTimeout_s = line.Number("--flow-timeout", 1U).value_or(0);
    config.mStreamDepth_byte = ReadSize(line, "--stream-depth", 8, FlowTable::MAX_STREAM_DEPTH_byte);
    config.mStreamMemory_byte = ReadSize(line, "--stream-memory", 1024, std::uint64_t{1} << 40);
    config.mMidstream = static_cast<FlowTable::Midstream>(line.Choice("--midstream", {"pass", "judge", "drop"}));
    config.mFlags.mDropOnLimit = line.Choice("--on-flow-limit", {"pass", "drop"});
    config.mFlags.mIgnoreVlan = line.Has("--flow-ignore-vlan");
    config.mFlags.mPerPacket = line.Has("--per-packet");
    config.mFlags.mReject = line.Has("--reject");
    config.mFlags.mReadNames = (line.Has("--flow-log") || line.Has("--control")) && !line.Has("--no-names");
    return config;
}

}

std::optional<RunOptions> ParseRun(const Arguments& arguments)
{
    const po::options_description flags = RunFlags();
    const ScopedFlags scoped(arguments, flags);
    const CommandLine line(scoped.common);
    if (line.Has("-h"))
    {
        std::cout
            << "Usage: OpenNet_Tool run FLAGS\n"
               "Moves packets until the inputs end, or SIGINT or SIGTERM comes.\n"
            << flags
            << "\nExamples:\n"
               "  OpenNet_Tool run -i eth0 -i eth1 --flows -m protocols.onnx --drop-class ssh --reject\n"
               "  OpenNet_Tool run -i eth0 -i eth1 --drop-names blocked.txt --patterns list.txt --alerts a.jsonl\n"
               "  OpenNet_Tool run -r traffic.pcap -m protocols.onnx --flow-log flows.jsonl\n"
               "  OpenNet_Tool run -i eth0 -i eth1 -k block_port.cl --on 0 -k rate_limit.cl --buffer 1=8388608\n"
               "  OpenNet_Tool run -r day*.pcap.gz -f 'tcp port 443' -w tls.pcapng.zst\n"
               "  OpenNet_Tool run --dpdk net_null0 -k mac_swap.cl --duration 2 --stats -\n";
        return std::nullopt;
    }
    std::vector<Flag> all = line.InOrder();
    for (const auto& [number, own] : scoped.byAdapter)
        for (Flag flag : own)
            all.emplace_back(std::move(flag)).mayRepeat = true;
    CheckCombination(CommandLine(all));

    RunOptions options;
    const std::map<std::string, std::string> kinds = {
        {"-r", "read:"}, {"-w", "write:"}, {"-i", "interface:"}, {"--replay", "replay:"}, {"--dpdk", "dpdk:"}};
    for (const Flag& flag : line.InOrder())
        if (kinds.contains(flag.name))
            options.adapters.push_back({kinds.at(flag.name), flag.values, {}, {}});
    ReadStages(scoped, options);
    options.configFiles = scoped.configFiles;
    for (const Flag& flag : all)
        options.origins.emplace(flag.values, flag.origin);
    options.eal = line.Text("--eal").value_or("");
    options.device = ReadDevice(line);
    options.queueQty = line.Number("--queues", 1U, Adapter::MAX_QUEUES).value_or(0);
    options.threadQty = line.Number("--threads", 1U, Adapter::MAX_QUEUES).value_or(0);
    options.cores = ReadCores(line);
    options.linkFollow = line.Has("--link-follow");
    options.busyPoll = line.Has("--busy-poll");
    options.staged = line.Has("--staged");
    options.onFailure = static_cast<Adapter::OnFailure>(line.Choice("--on-failure", {"stop", "drop", "pass"}));
    options.launchLimit_ms = ReadLaunchLimit(line);
    options.maxFrame = line.Number("--max-frame", 64U, 262144U).value_or(0);
    options.fileSize_MB = line.Number("-C", 1U).value_or(0);
    options.fileQty = line.Number("-W", 1U).value_or(0);
    options.pcapng = line.Has("--pcapng");

    options.asksForFlows = TracksFlows(CommandLine(all));
    options.checkFlowFlags = [all](bool tracksFlows) { CheckFlowFlags(CommandLine(all), tracksFlows); };
    options.flows = ReadFlowConfig(line);
    options.flowLog = line.Text("--flow-log");
    options.mirror = line.Text("--mirror");
    options.verdicts = line.Text("--verdicts");
    if (line.Has("--verdicts-only"))
        options.verdictSelection = line.Choice("--verdicts-only", {"dropped", "matched"}) == 0
                                       ? VerdictLog::SELECTION_DROPPED
                                       : VerdictLog::SELECTION_MATCHED;
    options.alerts = line.Text("--alerts");
    options.statistics = line.Text("--stats");
    options.exportInput = line.Text("--export-input");
    options.inputSize =
        line.Number("--input-size", 1U,
                    std::ranges::count(CommandLine(all).All("--input-from"), "sequence") != 0 ? 5461U : 65536U)
            .value_or(0);
    options.control = line.Text("--control");
    options.metrics = ReadMetrics(line);
    options.reload = line.Has("--reload");
    options.count = line.Number("-c", std::uint64_t{1}).value_or(0);
    options.duration = line.Number("--duration", 0.001, 1e9);
    return options;
}

std::optional<CheckOptions> ParseCheck(const Arguments& arguments)
{
    const po::options_description flags = CheckFlags();
    const CommandLine line(ParseFlags(arguments, flags));
    if (line.Has("-h"))
    {
        std::cout << "Usage: OpenNet_Tool check FILE [FLAGS]\n"
                     "Loads a kernel, a model, a list of names or a file of patterns, and says what it found.\n\n"
                  << flags << "\nExample:\n  OpenNet_Tool check firewall.cl\n";
        return std::nullopt;
    }
    const Arguments nameFiles = line.All(line.Has("--keep-names") ? "--keep-names" : "--drop-names");
    line.Excludes("--drop-names", "--keep-names");
    if (line.All("").size() + !nameFiles.empty() + line.Has("--patterns") != 1)
        throw UsageError("check takes one file: a kernel, a model, a list of names or patterns.");

    CheckOptions options{{},        ReadModelOptions(line), ReadDevice(line), ReadLaunchLimit(line),
                         nameFiles, line.Text("--patterns")};
    for (const Flag& flag : line.InOrder())
        AddKernelFlag(options.kernel, flag);
    if (line.Has(""))
        (boost::iends_with(*line.Text(""), ".onnx") ? options.model.file : options.kernel.file) = line.Text("");
    line.Needs({"-c"}, {"-r"});
    line.Excludes("-r", "--device");
    options.captures = line.All("-r");
    options.count = line.Number("-c", std::uint64_t{1}).value_or(0);
    if (line.Has("-r") && !options.kernel.file)
        throw UsageError("check -r is for a kernel. To try anything else on a capture, use run.");
    return options;
}

std::optional<AttachOptions> ParseAttach(const Arguments& arguments)
{
    const po::options_description flags = AttachFlags();
    const CommandLine line(ParseFlags(arguments, flags));
    if (line.Has("-h"))
    {
        std::cout << "Usage: OpenNet_Tool attach SOCKET [-c COMMAND]\n"
                     "The console of the instance that runs with --control SOCKET.\n\n"
                  << flags
                  << "\nExamples:\n"
                     "  OpenNet_Tool attach /run/opennet/control\n"
                     "  OpenNet_Tool attach /run/opennet/control -c 'Kernel Load firewall.cl' -c 'Stats json'\n";
        return std::nullopt;
    }
    if (line.All("").size() != 1)
        throw UsageError("attach takes one socket. A command follows -c, in quotes.");
    return AttachOptions{*line.Text(""), line.All("-c")};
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
        throw UsageError("script takes one file.");
    return arguments.front();
}

}
