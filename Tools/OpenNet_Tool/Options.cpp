#include "Tools/OpenNet_Tool/Options.h"

#include "Control/Text.h"
#include "Tools/OpenNet_Tool/Flags.h"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include <sched.h>

#include <iostream>
#include <limits>

namespace OpenNet::Tool
{

namespace
{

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

unsigned ReadLaunchLimit(const Call& call)
{
    return static_cast<unsigned>(call.Number("--launch-limit", 0.1, 1e6).value_or(0) * 1000);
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
    options.launchLimit_ms = ReadLaunchLimit(call);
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
    const po::options_description flags = CheckFlags();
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

    CheckOptions options{ReadKernelOptions(call), ReadModelOptions(call), ReadDevice(call), ReadLaunchLimit(call)};
    (boost::iends_with(*call.Text(""), ".onnx") ? options.model.file : options.kernel.file) = call.Text("");
    return options;
}

std::optional<AttachOptions> ParseAttach(const Arguments& arguments)
{
    const po::options_description flags = AttachFlags();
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
