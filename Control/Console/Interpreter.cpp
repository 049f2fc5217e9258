#include "Control/Console/Interpreter.h"

#include "Control/Common/Failure.h"

#include <cstring>
#include <istream>

namespace OpenNet::Console
{

namespace
{

constexpr std::string_view ByteOrderMark = "\xEF\xBB\xBF";

/// A line ends with LF, CR LF or CR. One past the limit is cut just there, to be refused.
bool ReadScriptLine(std::istream& script, std::string& line, char& ending)
{
    line.clear();
    for (char c = 0; line.size() <= LongestLine && script.get(c);)
    {
        const bool followsReturn = std::exchange(ending, c) == '\r';
        if (c == '\r' || (c == '\n' && !followsReturn))
            return true;
        if (c != '\n')
            line += c;
        if (line == ByteOrderMark)
            line.clear();
    }
    return !line.empty();
}

}

bool RunScript(Interpreter& interpreter, std::istream& script, const std::string& name, Screen& screen)
{
    std::string line;
    char ending = 0;
    for (std::size_t number = 1; ReadScriptLine(script, line, ending); ++number)
    {
        try
        {
            if (screen.IsInterrupted({}))
                throw Failure("Interrupted before this line.");
            if (!interpreter.Execute(line, screen))
                return false;
        }
        catch (const Stuck& stuck)
        {
            throw Stuck(fmt::format("{}:{}: {}", name, number, stuck.what()));
        }
        catch (const std::exception& error)
        {
            throw Failure("{}:{}: {}", name, number, MessageOf(error));
        }
    }
    if (!script.eof())
        throw Failure("Cannot read {}: {}. Check its name and permissions.", name, std::strerror(errno));
    return true;
}

}
