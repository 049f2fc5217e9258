#include "Tests/Console/Pty.h"
#include "Tests/Console/Served.h"
#include "Tests/Support/Manual.h"
#include "Tests/Support/Network.h"

#include <fmt/core.h>

#include <list>

using namespace OpenNet::Test;

namespace
{

/// Without what differs from run to run: times, Ethernet addresses, a packet's number and the client's port.
std::string Steady(const std::string& text)
{
    const Folder folder;
    return Shell("sed -E 's/loaded [-0-9T:]+Z//; s/^[0-9:.]{15}//; s/([0-9a-f]{2}:){5}..//g; s/packet [0-9]+//; "
                 "s/> [0-9]{5} //; s|/.*/||' " +
                 folder.Write("text", text))
        .output;
}

}

BOOST_AUTO_TEST_CASE(TheManualsTranscriptHolds, *NeedsNamespaces() * NeedsTrafficPrograms())
{
    const Line line;
    line.left.Address(1);
    line.right.Address(2);
    const Folder folder;
    folder.Write("ports.cl", CodeBlocks("Docs/Console.md", "c").at(0));
    folder.Write("hello.txt", "hello\n");
    Process web = line.right.Start("python3 -u -m http.server 8080 --directory " + folder / "");
    web.AwaitWords("Serving");

    std::vector<std::pair<std::string, std::string>> steps;
    std::istringstream transcript(CodeBlocks("Docs/Console.md", "console").at(0));
    for (std::string text; std::getline(transcript, text);)
    {
        if (text.starts_with("bridge$ ") || text.starts_with("client$ ") || text.starts_with(Pty::Prompt))
            steps.emplace_back(text, "");
        else
            steps.back().second += text + '\n';
    }
    BOOST_REQUIRE(steps.size() >= 9);

    std::list<Process> background;
    std::optional<Pty> console;
    for (const auto& [typed, expected] : steps)
    {
        const std::string command =
            typed.substr(typed.find(' ') + 1, typed.rfind(" &") == typed.size() - 2 ? typed.size() - typed.find(' ') - 3
                                                                                    : std::string::npos);
        const std::string call =
            fmt::format("env -C {} no_proxy='*' PATH=\"{}:$PATH\" {}", folder / "", Program(""), command);
        const Namespace::Visit visit(typed.starts_with("client") ? line.left : line.middle);
        std::string shown;
        if (typed.starts_with(Pty::Prompt))
            shown = console.value().Ask(command);
        else if (command.starts_with("OpenNet_Tool attach"))
            console.emplace(call).Expect(Pty::Prompt);
        else if (!typed.ends_with(" &"))
            shown = Shell(fmt::format("cd {} && {}", folder / "", call)).output;
        else if (Process& process = background.emplace_back(call); command.starts_with("OpenNet_Tool"))
            process.AwaitRunning();
        BOOST_TEST(Steady(shown) == Steady(expected), typed << "\n" << shown);
    }
    BOOST_TEST(Ends(background.front().End(), 0, "closed_port"));
}
