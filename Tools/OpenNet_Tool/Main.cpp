#include "Control/Common/Text.h"
#include "Tools/OpenNet_Tool/Commands.h"
#include "Tools/OpenNet_Tool/Failure.h"
#include "Tools/OpenNet_Tool/Terminal.h"

#include <OpenNet/Process.h>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>

namespace
{

using namespace OpenNet::Tool;

struct Subcommand
{
    const char* name;
    const char* help;
    void (*run)(const Arguments&);
};

constexpr std::array Commands = {
    Subcommand{"run", "Moves packets through a filter, a model and a kernel", RunCommand},
    Subcommand{"attach", "The console, or one command, on a running instance", AttachCommand},
    Subcommand{"script", "Runs console commands, and stops at the first that fails", ScriptCommand},
    Subcommand{"check", "Builds a kernel or loads a model, and says what it found", CheckCommand},
    Subcommand{"devices", "Lists the processors, with the path that each will take", DevicesCommand},
};

void PrintHelp()
{
    fmt::print("Usage: OpenNet_Tool [COMMAND [FLAGS]]\nWithout a command, it is the interactive console.\n\n");
    for (const Subcommand& command : Commands)
        fmt::print("  {:<9} {}\n", command.name, command.help);
    fmt::print("\nExamples:\n"
               "  OpenNet_Tool run -r traffic.pcap -m protocols.onnx --drop-class ssh -w kept.pcap --flow-log f.jsonl\n"
               "  OpenNet_Tool attach /run/opennet/control -c 'Trace 5 dropped'\n"
               "  OpenNet_Tool run --help\n"
               "  OpenNet_Tool --version\n");
}

void Dispatch(const Arguments& words)
{
    if (words.empty())
        return ConsoleCommand();
    if (words[0] == "--help" || words[0] == "-h")
        return PrintHelp();
    if (words[0] == "--version")
        return fmt::print("OpenNet_Tool {}\n", OPENNET_VERSION);
    const auto* command = std::ranges::find(Commands, words[0], &Subcommand::name);
    if (command == Commands.end())
        throw UsageError(fmt::format("'{}' is not a command.", words[0]));
    command->run({words.begin() + 1, words.end()});
}

}

int main(int argc, char** argv)
{
    // A reader that leaves, or a file past the size limit, is then a write error with a message.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // A parent may have left this ignored, which would hide the status of a trial's process.
    std::signal(SIGCHLD, SIG_DFL);
    // A trial's process is started as /proc/self/exe, and the report of a crash starts with this name.
    static std::string name = "OpenNet_Tool";
    program_invocation_short_name = name.data();
    OpenNet::Process_RegisterWarningCallback([](void*, const char* message) { PrintNoticeOnce(message); }, nullptr);
    try
    {
        Dispatch({argv + 1, argv + argc});
        if (std::fflush(DataOutput()) != 0)
            throw std::runtime_error(fmt::format("Writing standard output failed: {}.", std::strerror(errno)));
        return 0;
    }
    catch (const UsageError& error)
    {
        std::fprintf(stderr, "OpenNet_Tool: %s See --help.\n", Printable(MessageOf(error)).c_str());
        return 2;
    }
    catch (const std::exception& error)
    {
        std::fprintf(stderr, "OpenNet_Tool: %s\n", Printable(MessageOf(error)).c_str());
        return 1;
    }
}
