#pragma once

#include "Control/Common/Instance.h"
#include "Control/Common/Text.h"
#include "Control/Console/Command.h"
#include "Control/Console/Interpreter.h"
#include "Control/Console/Trace.h"

namespace OpenNet::Console
{

/// One user of an instance, on one thread.
class Session final : public Interpreter
{
public:
    Session(Instance& served, bool isRemote) : instance(served), remote(isRemote) {}

    bool Execute(std::string_view line, Screen& screen) override;
    Words Complete(std::string_view line) override;
    void ExecuteScript(const std::string& path, Screen& screen);

    /// A path as the user typed it, as this process must name it.
    [[nodiscard]] std::string Locate(const std::string& typed) const;
    /// The same, for a file to be opened. From afar it must be a regular one, since a pipe could hold a lock for ever.
    [[nodiscard]] std::string Path(const std::string& typed) const;

    /// Each gives the selected one or else the only one that can be meant, and throws if there is none.
    Adapter& SelectedAdapter();
    Processor& SelectedProcessor();
    NamedKernel SelectedKernel();
    /// These two need the `data` lock.
    std::string SelectedBuffer();
    std::string SelectedGenerator();

    /// Each throws, with those that there are.
    Adapter& FindAdapter(const std::string& number);
    NamedKernel FindKernel(const std::string& name);

    Instance& instance;
    const bool remote;
    /// The user's, if they are not this process's.
    std::string folder;
    std::string home;

    /// Kernels and the like by name, since another user may delete them.
    struct
    {
        Adapter* adapter = nullptr;
        Processor* processor = nullptr;
        std::optional<std::string> kernel;
        std::optional<std::string> buffer;
        std::optional<std::string> generator;
    } selected;

    /// One that was asked for before Start, and is shown by Wait or Stop.
    std::unique_ptr<Trace> armedTrace;
    bool exited = false;

private:
    /// Those being run, the outermost first.
    Words mScripts;
};

/// One command's call.
struct Request
{
    Session& session;
    Instance& instance;
    Screen& screen;
    const Command& command;
    Words arguments;

    template <typename... Values>
    void Print(fmt::format_string<Values...> format, Values&&... values)
    {
        screen.Print(fmt::format(format, std::forward<Values>(values)...) + '\n');
    }

    template <typename... Values>
    void Note(fmt::format_string<Values...> format, Values&&... values)
    {
        screen.Note(fmt::format(format, std::forward<Values>(values)...) + '\n');
    }

    template <typename T>
    [[nodiscard]] T Number(std::size_t index, T least, T most = std::numeric_limits<T>::max()) const
    {
        return ToNumber(std::string(command.name), arguments.at(index), least, most);
    }

    void Display(const auto& object)
    {
        screen.Print(Displayed([&](FILE* out) { return object.Display(out); }));
    }

    /// The first argument, as a name for something new.
    [[nodiscard]] const std::string& NewName() const;
    [[nodiscard]] std::string Path() const { return session.Path(arguments.front()); }
    /// A line of a list, with a star for the selected one.
    void ListItem(bool isSelected, const std::string& text) { Print("{} {}", isSelected ? '*' : ' ', OneLine(text)); }
};

/// `wanted` if it is among `names`; without it, the only one. Otherwise it throws. `object` is the command's word.
std::string Choose(const std::optional<std::string>& wanted, const Words& names, std::string_view object);

Words NamesOf(const auto& map)
{
    Words names;
    for (const auto& [name, value] : map)
        names.push_back(name);
    return names;
}

Words KernelNames(Instance& instance);

}
