#include "Control/Console/Command.h"

#include "Control/Common/Text.h"

#include <algorithm>

namespace OpenNet::Console
{

namespace
{

std::vector<const Command*> CommandsUnder(const Words& words)
{
    std::vector<const Command*> found;
    for (const Command& command : AllCommands())
        if (command.Shared(words) == words.size())
            found.push_back(&command);
    return found;
}

/// From 0 for the same, to about 1 for nothing in common. What is only cut short is near.
double Unlikeness(const Words& typedWords, const Words& nameWords, std::size_t count)
{
    const auto start = [&](const Words& words) {
        return Lower(Joined({words.begin(), words.begin() + std::min(count, words.size())}).substr(0, 64));
    };
    const std::string typed = start(typedWords);
    const std::string name = start(nameWords);
    return static_cast<double>(EditDistance(typed, name)) / static_cast<double>(name.size()) /
           (name.starts_with(typed) ? 2 : 1);
}

/// `other` is not a candidate.
const Command& NearestCommand(const Words& words, const Command* other = nullptr)
{
    return *std::ranges::min_element(AllCommands(), {}, [&](const Command& command) {
        const Words name = command.NameWords();
        const double whole = Unlikeness(words, name, std::min(name.size(), words.size()));
        const double lastWord = Unlikeness(words, {name.back()}, 1);
        const double withoutObject = lastWord == 0 && words.size() == 1 ? 0.1 : 0.25 + lastWord;
        return std::pair(&command == other, std::min(whole, withoutObject));
    });
}

[[noreturn]] void ThrowUnknown(const Words& words, const Command* other = nullptr)
{
    const Command& nearest = NearestCommand(words, other);
    const std::size_t count = std::min(nearest.NameWords().size(), words.size());
    throw Failure("'{}' is not a command. Did you mean '{}'? Help lists them all.",
                  OneLine(Joined({words.begin(), words.begin() + count}).substr(0, 64)), nearest.Syntax());
}

bool Takes(const Command& command, const Words& arguments)
{
    const Words places = SplitWords(command.arguments);
    const std::size_t least = SplitWords(command.arguments.substr(0, command.arguments.find('['))).size();
    const bool open = command.arguments.find("...") != std::string_view::npos;
    return arguments.size() >= least && (open || arguments.size() <= places.size());
}

std::string ExampleOf(const Command& command)
{
    return fmt::format("{}{}{}", command.name, command.example.empty() ? "" : " ", command.example);
}

constexpr std::size_t HelpColumns = 78;

std::string Paragraph(std::string_view text)
{
    const std::size_t end = text.size() + 4 <= HelpColumns ? text.size() : text.rfind(' ', HelpColumns - 4);
    return fmt::format("    {}\n{}", text.substr(0, end), end == text.size() ? "" : Paragraph(text.substr(end + 1)));
}

/// A paragraph for each object.
std::string Overview()
{
    constexpr std::size_t Indent = 17;
    std::string text;
    std::string object = "?";
    std::size_t column = 0;
    for (const Command* command : CommandsUnder({}))
    {
        const std::string first = command->NameWords().front();
        const std::string own = CommandsUnder({first}).size() > 1 ? first : "";
        const std::string syntax = command->Syntax();
        const std::string entry = own.empty() ? syntax : syntax == own ? "(alone)" : syntax.substr(own.size() + 1);
        const bool starts = std::exchange(object, own) != own;
        const bool wraps = starts || column + 2 + entry.size() > HelpColumns;
        text += text.empty() || starts ? "" : ",";
        text += wraps ? fmt::format("{}{:<{}}", text.empty() ? "" : "\n", starts ? own : "", Indent) : " ";
        text += entry;
        column = (wraps ? Indent : column + 2) + entry.size();
    }
    return text + "\n\nSelect an object, then act on it. Tab completes, and Ctrl-C interrupts.\n"
                  "For more, with examples: Help Kernel, or Help Kernel Load.\n";
}

}

std::string Command::Syntax() const
{
    return fmt::format("{}{}{}", name, arguments.empty() ? "" : " ", arguments);
}

std::size_t Command::Shared(const Words& words) const
{
    const Words own = NameWords();
    return std::ranges::mismatch(own, words, {}, Lower, Lower).in1 - own.begin();
}

const std::vector<Command>& AllCommands()
{
    static const std::vector<Command> table = [] {
        std::vector<Command> commands;
        for (const auto part : {GeneralCommands, AdapterCommands, KernelCommands, StageCommands, BufferCommands,
                                GeneratorCommands, FlowCommands, StatsCommands})
            std::ranges::copy(part(), std::back_inserter(commands));
        return commands;
    }();
    return table;
}

const Command* FindCommand(const Words& words)
{
    const Command* found = nullptr;
    for (const Command& command : AllCommands())
        if (command.Shared(words) == command.NameWords().size() && (!found || command.name.size() > found->name.size()))
            found = &command;
    return found;
}

const Command& ChooseCommand(const Words& words)
{
    const Command* command = FindCommand(words);
    if (command == nullptr)
    {
        Words next;
        for (const Command* longer : CommandsUnder(words))
            if (const std::string word = longer->NameWords().at(words.size()); std::ranges::count(next, word) == 0)
                next.push_back(word);
        if (!next.empty())
            throw Failure("'{}' needs one of: {}.", Joined(words), Joined(next, ", "));
        ThrowUnknown(words);
    }

    const Words name = command->NameWords();
    if (Takes(*command, {words.begin() + name.size(), words.end()}))
        return *command;
    if (CommandsUnder(name).size() > 1)
        ThrowUnknown(words, command);
    if (command->arguments.empty())
        throw Failure("{} takes no arguments.", command->name);
    throw Failure("{} takes {}, as in: {}. Put quotes around a word that has spaces or starts with #.", command->name,
                  command->arguments, ExampleOf(*command));
}

std::string HelpText(const Words& words)
{
    if (words.empty())
        return Overview();
    std::string text;
    for (const Command* command : CommandsUnder(words))
    {
        text += fmt::format("{}\n{}", command->Syntax(), Paragraph(command->help));
        if (!command->example.empty())
            text += fmt::format("    Example: {}\n", ExampleOf(*command));
    }
    if (text.empty())
        ThrowUnknown(words);
    return text;
}

}
