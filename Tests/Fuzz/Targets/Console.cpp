// The input is a script. Each line is split, matched and completed, and some commands are run.

#include "Control/Console/Session.h"
#include "Tests/Fuzz/Targets/Targets.h"

#include <algorithm>
#include <set>
#include <sstream>

namespace OpenNet::Fuzz
{

namespace
{

/// The commands that change only memory, and do not wait. No other is run.
bool IsHarmless(const Console::Command& command)
{
    static const std::set<std::string_view> names = {"Help",
                                                     "Display",
                                                     "Exit",
                                                     "Processor Select",
                                                     "Adapter List",
                                                     "Adapter Select",
                                                     "Kernel Create",
                                                     "Kernel Select",
                                                     "Kernel List",
                                                     "Kernel Delete",
                                                     "Kernel Display",
                                                     "Kernel ResetCode",
                                                     "Kernel GetCodeSize",
                                                     "Kernel Edit_Search",
                                                     "Kernel Profiling",
                                                     "Kernel Forward Create",
                                                     "Kernel Forward List",
                                                     "Kernel Forward AddDestination",
                                                     "Kernel Forward ResetDestinations",
                                                     "UserBuffer Select",
                                                     "UserBuffer List",
                                                     "PacketGenerator Create",
                                                     "PacketGenerator Select",
                                                     "PacketGenerator List",
                                                     "PacketGenerator Delete",
                                                     "PacketGenerator Set Adapter",
                                                     "PacketGenerator Set Bandwidth",
                                                     "PacketGenerator Set PacketSize",
                                                     "PacketGenerator Set IndexOffset",
                                                     "PacketGenerator DisplayConfig",
                                                     "PacketGenerator ResetConfig",
                                                     "Stats",
                                                     "Stats json",
                                                     "Stats csv"};
    return names.contains(command.name);
}

class CheckedSession final : public Console::Interpreter, public Console::Screen
{
public:
    explicit CheckedSession(System& system) : mInstance(system), mSession(mInstance, true) {}

    /// RunScript would word any exception as the line's fault, so a finding is kept for Conclude.
    bool Execute(std::string_view line, Screen& screen) override
    try
    {
        Complete(line);
        const Console::Words words = Console::SplitWords(line);
        for (const std::string& word : words)
            Expect(Console::ScanLine(Console::Quoted(word)).words == Console::Words{word}, "a word can be typed again");
        return words.empty() || !IsHarmless(Console::ChooseCommand(words)) || mSession.Execute(line, screen);
    }
    catch (const std::runtime_error& refusal)
    {
        mRefused = true;
        Print(refusal.what());
        return true;
    }
    catch (...)
    {
        mFinding = std::current_exception();
        return false;
    }

    Console::Words Complete(std::string_view line) override
    {
        Console::Words candidates = mSession.Complete(line);
        Expect(std::ranges::is_sorted(candidates), "completions are sorted");
        return candidates;
    }

    void Print(std::string_view text) override
    {
        const std::string printable = Console::Printable(text);
        Expect(printable.find_first_of("\a\b\r\x1b\x7f") == std::string::npos, "output cannot steer a terminal");
    }
    void Note(std::string_view text) override { Print(text); }
    void Frame(std::string_view text) override { Print(text); }
    bool IsInterrupted(std::chrono::milliseconds /*patience*/) override { return false; }

    [[nodiscard]] bool Conclude() const
    {
        if (mFinding)
            std::rethrow_exception(mFinding);
        return !mRefused;
    }

private:
    Console::Instance mInstance;
    Console::Session mSession;
    bool mRefused = false;
    std::exception_ptr mFinding;
};

}

bool RunConsole(std::string_view input)
{
    static const std::unique_ptr<System, Console::CallDelete> system(Console::Check(System::Create()));
    Expect(system->Processor_GetCount() + system->Adapter_GetCount() == 0, "the console has no device or adapter");
    CheckedSession session(*system);
    std::istringstream script{std::string(input)};
    Console::RunScript(session, script, "input", session);
    return session.Conclude();
}

Inputs ConsoleSeeds()
{
    Inputs seeds;
    for (const Console::Command& command : Console::AllCommands())
    {
        const std::string line = fmt::format("{} {}\n", command.name, command.example);
        seeds.push_back(line);
        seeds.push_back("Help " + std::string(command.name));
        if (const std::string object = command.NameWords().front(); object == "Kernel" || object == "PacketGenerator")
            seeds.push_back(fmt::format("{} Create 'a b' # first\r\n{}", object, line));
    }
    return seeds;
}

}
