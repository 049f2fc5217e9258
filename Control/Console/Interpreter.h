#pragma once

#include "Control/Common/Words.h"

#include <chrono>
#include <iosfwd>

namespace OpenNet::Console
{

/// Where a command's words go, and where Ctrl-C comes from. The texts are whole lines, not yet made printable.
class Screen
{
public:
    virtual ~Screen() = default;

    /// Data.
    virtual void Print(std::string_view text) = 0;
    /// A message.
    virtual void Note(std::string_view text) = 0;
    /// Data that takes the place of this command's previous frame.
    virtual void Frame(std::string_view text) = 0;

    /// Waits for up to that long. Once true, it stays so until the next command.
    virtual bool IsInterrupted(std::chrono::milliseconds patience) = 0;
};

/// What runs a user's commands: a session in this process, or one at the far end of a socket.
class Interpreter
{
public:
    virtual ~Interpreter() = default;

    /// False after Exit. A command that fails throws.
    virtual bool Execute(std::string_view line, Screen& screen) = 0;
    /// What the last word of a line that is being typed may become, sorted.
    virtual Words Complete(std::string_view line) = 0;
};

/// Stops at the first command that fails, and throws with `name` and its line. False after Exit.
bool RunScript(Interpreter& interpreter, std::istream& script, const std::string& name, Screen& screen);

}
