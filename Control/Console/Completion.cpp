#include "Control/Console/Buffers.h"
#include "Control/Console/Session.h"

#include <algorithm>
#include <filesystem>

namespace OpenNet::Console
{

namespace
{

constexpr std::size_t MostFileNames = 10000;

/// Folders end in `/`. Each has `before` in front.
Words FileNames(const Session& session, const std::string& typed, const std::string& before = "")
{
    const std::string folder = typed.substr(0, typed.rfind('/') + 1);
    const std::string start = typed.substr(folder.size());
    Words names;
    std::error_code unreadable;
    for (std::filesystem::directory_iterator entry(session.Locate(folder + "."), unreadable), end;
         entry != end && names.size() < MostFileNames; entry.increment(unreadable))
        if (const std::string name = entry->path().filename();
            name.starts_with(start) && (!start.empty() || name.front() != '.'))
            names.push_back(before + folder + name + (entry->is_directory(unreadable) ? "/" : ""));
    return names;
}

Words Descriptions(const Session& session, const std::string& typed)
{
    const std::string kind = typed.substr(0, typed.find(':') + 1);
    if (!FileOfAdapter(kind + "file").empty())
        return FileNames(session, typed.substr(kind.size()), kind);
    return {"read:", "write:", "replay:", "interface:", "dpdk:", "memory:"};
}

Words NumbersBelow(unsigned count)
{
    Words numbers;
    while (numbers.size() < count)
        numbers.push_back(std::to_string(numbers.size()));
    return numbers;
}

Words NextCommandWords(const Words& words)
{
    Words next;
    for (const Command& command : AllCommands())
        if (const Words name = command.NameWords(); command.Shared(words) == words.size() && name.size() > words.size())
            next.push_back(name[words.size()]);
    return next;
}

/// What may follow `arguments`.
Words NextArguments(Session& session, const Command& command, const Words& arguments, const std::string& typed)
{
    Instance& instance = session.instance;
    const Words places = SplitWords(command.arguments);
    if (command.arguments.find("COMMAND") != std::string_view::npos)
        return NextCommandWords(arguments);
    if (command.arguments.ends_with("[to FILE]") && !arguments.empty())
        return Lower(arguments.back()) == "to" ? FileNames(session, typed)
               : arguments.size() == 1         ? Words{"dropped", "to"}
                                               : Words{"to"};

    std::string place = arguments.size() < places.size() ? places[arguments.size()] : "";
    if (place == "FILE")
        return FileNames(session, typed);
    if (place == "DESCRIPTION")
        return Descriptions(session, typed);
    if (place == "KERNEL")
        return KernelNames(instance);
    if (place == "ADAPTER")
        return NumbersBelow(std::ranges::count_if(instance.Adapters(), &Adapter::IsConnected));
    if (place == "PROCESSOR")
        return NumbersBelow(instance.system.Processor_GetCount());
    if (place.find('|') != std::string::npos)
    {
        std::ranges::replace(place, '|', ' ');
        return SplitWords(place);
    }

    const std::unique_lock lock(instance.data, LockClock::now() + std::chrono::milliseconds(200));
    if (lock && place == "BUFFER")
    {
        FindHostBuffers(instance);
        return NamesOf(instance.buffers);
    }
    return lock && place == "GENERATOR" ? NamesOf(instance.generators) : Words();
}

}

Words Session::Complete(std::string_view line)
{
    TypedLine typed = ScanLine(line);
    if (typed.hasComment)
        return {};
    Words& words = typed.words;
    const std::string last = typed.lastStart < line.size() ? words.back() : "";
    words.resize(words.size() - (typed.lastStart < line.size()));

    Words candidates = NextCommandWords(words);
    if (const Command* command = FindCommand(words))
        std::ranges::copy(
            NextArguments(*this, *command, {words.begin() + command->NameWords().size(), words.end()}, last),
            std::back_inserter(candidates));
    std::erase_if(candidates,
                  [&](const auto& word) { return !Lower(word).starts_with(Lower(last)) || word != OneLine(word); });
    std::ranges::sort(candidates);
    candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
    return candidates;
}

}
