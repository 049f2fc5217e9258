#include "Control/Console/Session.h"
#include "Control/Server/Remote.h"
#include "Tools/OpenNet_Tool/Commands.h"
#include "Tools/OpenNet_Tool/Console/LineEditor.h"
#include "Tools/OpenNet_Tool/Failure.h"
#include "Tools/OpenNet_Tool/Loading.h"
#include "Tools/OpenNet_Tool/Options/ParseOptions.h"
#include "Tools/OpenNet_Tool/Terminal.h"
#include "Tools/OpenNet_Tool/TrialBuild.h"

#include <unistd.h>

#include <iostream>

namespace OpenNet::Tool
{

namespace
{

void RunPrompt(Interpreter& interpreter, Terminal& terminal)
{
    LineEditor editor(interpreter);
    terminal.Note("Type Help for the commands. Tab completes, and Ctrl-D leaves.\n");
    for (bool going = true; going && !Terminal::MustLeave(); terminal.NextCommand())
    {
        const std::optional<std::string> line = editor.ReadLine(terminal);
        if (!line)
            return terminal.Note("\n");
        try
        {
            going = interpreter.Execute(*line, terminal);
        }
        catch (const Disconnected&)
        {
            throw;
        }
        catch (const Stuck&)
        {
            throw;
        }
        catch (const std::exception& error)
        {
            terminal.Note(fmt::format("Error: {}\n", MessageOf(error)));
        }
    }
}

/// Commands that are piped in are a script.
void FollowInput(Interpreter& interpreter, Terminal& terminal)
{
    if (isatty(STDIN_FILENO) != 0)
        RunPrompt(interpreter, terminal);
    else
        RunScript(interpreter, std::cin, "standard input", terminal);
}

/// On a system of its own, which is stopped at the end, whatever fails.
void RunSession(const std::function<void(Session&, Terminal&)>& use)
{
    // The line editor needs the terminal that it finds at standard output.
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0)
        ReserveDataOutput();
    const SystemPointer system = MakeSystem();
    Instance instance(*system);
    TryLoadsInChild(instance, Terminal::MustAbandonCommand);
    Session session(instance, false);
    Terminal terminal(false);

    Attempts attempts;
    attempts.Make([&] { use(session, terminal); });
    instance.generators.clear();
    if (instance.IsRunning())
        attempts.Make([&] { session.Execute("Stop", terminal); });
    attempts.Conclude();
}

}

void ConsoleCommand()
{
    RunSession(FollowInput);
}

void ScriptCommand(const Arguments& arguments)
{
    if (const std::optional<std::string> file = ParseScript(arguments))
        RunSession([&](Session& session, Terminal& terminal) {
            *file == "-" ? FollowInput(session, terminal) : session.ExecuteScript(*file, terminal);
        });
}

void AttachCommand(const Arguments& arguments)
{
    const std::optional<AttachOptions> options = ParseAttach(arguments);
    if (!options)
        return;
    const std::unique_ptr<Interpreter> instance = Attach(options->socket);
    Terminal terminal(true);
    if (options->commands.empty())
        FollowInput(*instance, terminal);
    for (const std::string& command : options->commands)
    {
        if (terminal.IsInterrupted({}))
            throw Failure("Interrupted before '{}'.", command);
        if (!instance->Execute(command, terminal))
            return;
    }
}

}
