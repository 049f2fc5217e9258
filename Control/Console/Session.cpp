#include "Control/Console/Session.h"

#include "Control/Common/Files.h"
#include "Control/Console/Buffers.h"

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace OpenNet::Console
{

namespace
{

/// Keeps a command's output until its lock is free.
class HeldScreen final : public Screen
{
public:
    void Print(std::string_view text) override { mTexts.emplace_back(&Screen::Print, text); }
    void Note(std::string_view text) override { mTexts.emplace_back(&Screen::Note, text); }
    void Frame(std::string_view text) override { mTexts.emplace_back(&Screen::Frame, text); }
    bool IsInterrupted(std::chrono::milliseconds /*patience*/) override { return false; }

    void ShowOn(Screen& screen) const
    {
        for (const auto& [show, text] : mTexts)
            (screen.*show)(text);
    }

private:
    std::vector<std::pair<void (Screen::*)(std::string_view), std::string>> mTexts;
};

std::unique_lock<Lock> Acquire(Lock& wanted, Screen& screen)
{
    std::unique_lock lock(wanted, std::defer_lock);
    for (unsigned tries = 0; !lock.try_lock_until(LockClock::now() + std::chrono::milliseconds(100)); ++tries)
    {
        if (tries == 10)
            screen.Note("Waiting for another change to end.\n");
        if (screen.IsInterrupted({}))
            throw Failure("Interrupted. Nothing has changed.");
    }
    return lock;
}

}

bool Session::Execute(std::string_view line, Screen& screen)
{
    const Words words = SplitWords(line);
    if (words.empty())
        return true;
    const Command& command = ChooseCommand(words);
    HeldScreen held;
    Request request{*this,
                    instance,
                    command.holds == Holds::Nothing ? screen : held,
                    command,
                    {words.begin() + command.NameWords().size(), words.end()}};
    std::unique_lock<Lock> lock;
    if (command.holds != Holds::Nothing)
        lock = Acquire(command.holds == Holds::Building ? instance.building
                       : command.holds == Holds::Data   ? instance.data
                                                        : instance.reading,
                       screen);
    command.run(request);
    lock = {};
    held.ShowOn(screen);
    return !exited;
}

void Session::ExecuteScript(const std::string& path, Screen& screen)
{
    constexpr std::size_t DeepestScript = 16;
    if (std::ranges::any_of(mScripts, [&](const std::string& open) { return IsSameFile(open, path); }))
        throw Failure("{} is already running: a script cannot include itself.", path);
    if (mScripts.size() == DeepestScript)
        throw Failure("Scripts are nested more than {} deep.", DeepestScript);

    mScripts.push_back(path);
    const std::unique_ptr<Words, void (*)(Words*)> leave(&mScripts, [](Words* open) { open->pop_back(); });
    std::ifstream script(path, std::ios::binary);
    RunScript(*this, script, path, screen);
}

std::string Session::Locate(const std::string& typed) const
{
    const char* ownHome = std::getenv("HOME");
    if (const std::string start = remote || ownHome == nullptr ? home : ownHome;
        typed.starts_with("~/") && !start.empty())
        return start + typed.substr(1);
    return std::filesystem::path(folder) / typed;
}

std::string Session::Path(const std::string& typed) const
{
    if (typed.empty())
        throw Failure("A file's name cannot be empty.");
    std::string path = Locate(typed);
    std::error_code missing;
    if (const auto status = std::filesystem::status(path, missing);
        remote && (typed == "-" || (exists(status) && !is_regular_file(status))))
        throw Failure("{} is not a regular file, which is all that an attached console can name.", typed);
    return path;
}

Adapter& Session::SelectedAdapter()
{
    Adapter* adapter = selected.adapter != nullptr ? selected.adapter : instance.system.Adapter_Get(0);
    if (adapter == nullptr)
        throw Failure("There is no adapter. Open one first, as in Adapter Open read:traffic.pcap.");
    if (selected.adapter == nullptr && instance.system.Adapter_GetCount() > 1)
        throw Failure("No adapter is selected. Use Adapter Select N; Adapter List has the numbers.");
    return *adapter;
}

Processor& Session::SelectedProcessor()
{
    Processor* processor = selected.processor;
    for (Adapter* adapter : instance.Adapters())
        processor = processor != nullptr ? processor : adapter->GetProcessor();
    processor = processor != nullptr ? processor : instance.system.Processor_Get(0);
    if (processor == nullptr)
        throw Failure("There is no OpenCL device. Install your GPU's OpenCL driver or, for the CPU, PoCL.");
    return *processor;
}

NamedKernel Session::SelectedKernel()
{
    const std::vector<NamedKernel> kernels = instance.Kernels();
    if (!selected.kernel && std::ranges::count_if(kernels, &NamedKernel::adapter) == 1)
        return kernels.front();
    return FindKernel(Choose(selected.kernel, KernelNames(instance), "Kernel"));
}

std::string Session::SelectedBuffer()
{
    FindHostBuffers(instance);
    return Choose(selected.buffer, NamesOf(instance.buffers), "UserBuffer");
}

std::string Session::SelectedGenerator()
{
    return Choose(selected.generator, NamesOf(instance.generators), "PacketGenerator");
}

Adapter& Session::FindAdapter(const std::string& number)
{
    for (Adapter* adapter : instance.Adapters())
        if (adapter->IsConnected() && std::to_string(Get(*adapter, &Adapter::GetAdapterNo)) == number)
            return *adapter;
    throw Failure("There is no adapter '{}'. Adapter List has the numbers.", number);
}

NamedKernel Session::FindKernel(const std::string& name)
{
    for (const NamedKernel& kernel : instance.Kernels())
        if (kernel.name == name)
            return kernel;
    throw Failure("There is no Kernel '{}'. Kernel List has the names.", name);
}

const std::string& Request::NewName() const
{
    const std::string& name = arguments.front();
    if (constexpr std::size_t Longest = 255; name.empty() || name.size() > Longest)
        throw Failure("A name has 1 to {} bytes.", Longest);
    return name;
}

std::string Choose(const std::optional<std::string>& wanted, const Words& names, std::string_view object)
{
    if (names.empty())
        throw Failure("There is no {0}. Make one with {0} Create.", object);
    if (wanted && std::ranges::count(names, *wanted) == 0)
        throw Failure("There is no {} '{}'. There are: {}.", object, *wanted, Joined(names, ", "));
    if (!wanted && names.size() > 1)
        throw Failure("No {0} is selected. Use {0} Select with one of: {1}.", object, Joined(names, ", "));
    return wanted.value_or(names.front());
}

Words KernelNames(Instance& instance)
{
    Words names;
    for (const NamedKernel& kernel : instance.Kernels())
        names.push_back(kernel.name);
    return names;
}

}
