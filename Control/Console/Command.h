#pragma once

#include "Control/Common/Words.h"

#include <span>

namespace OpenNet::Console
{

struct Request;

/// Which of the instance's locks a command holds. Under one, its output is kept back, so that no slow reader holds it.
enum class Holds
{
    Nothing,
    Reading,
    Data,
    Building,
};

/// A row of the one table, from which come parsing, help, completion and suggestions.
struct Command
{
    std::string_view name;
    /// `[OPTIONAL]`, `MORE...`, `this|that`. KERNEL, BUFFER, GENERATOR, ADAPTER, PROCESSOR, DESCRIPTION, FILE and
    /// COMMAND complete as such.
    std::string_view arguments;
    std::string_view help;
    /// Its arguments in an example.
    std::string_view example;
    Holds holds;
    void (*run)(Request&);

    [[nodiscard]] Words NameWords() const { return SplitWords(name); }
    [[nodiscard]] std::string Syntax() const;
    /// How many of the first words are those of its name, in any letter case.
    [[nodiscard]] std::size_t Shared(const Words& words) const;
};

const std::vector<Command>& AllCommands();

/// The command with the longest name that the words start with, or null.
const Command* FindCommand(const Words& words);
/// The same, if it can take the words that follow. Otherwise it throws, with the nearest right one.
const Command& ChooseCommand(const Words& words);

/// For the commands whose names start with these words.
std::string HelpText(const Words& words);

// The table's parts.
std::vector<Command> GeneralCommands();
std::vector<Command> AdapterCommands();
std::vector<Command> KernelCommands();
std::vector<Command> StageCommands();
std::vector<Command> BufferCommands();
std::vector<Command> GeneratorCommands();
std::vector<Command> FlowCommands();
std::vector<Command> StatsCommands();

}
