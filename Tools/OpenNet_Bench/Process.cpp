#include "Tools/OpenNet_Bench/Process.h"

#include "Tools/OpenNet_Bench/Cores.h"
#include "Tools/OpenNet_Bench/Row.h"

#include <fmt/core.h>

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <utility>

namespace OpenNet::Bench
{

namespace
{

std::vector<std::string> PythonCommand(std::string_view script, std::vector<std::string> arguments)
{
    const char* python = std::getenv("OPENNET_PYTHON");
    // A missing package then takes one line to say.
    arguments.insert(arguments.begin(), {python != nullptr ? python : "python3", "-u", "-c",
                                         fmt::format("import sys; sys.tracebacklimit = 0\n{}", script)});
    return arguments;
}

}

std::vector<std::string> ToolRun(const Settings& settings, std::vector<std::string> flags)
{
    flags.insert(flags.begin(), {std::filesystem::read_symlink("/proc/self/exe").replace_filename("OpenNet_Tool"),
                                 "run", "--device", std::to_string(settings.device)});
    return flags;
}

Process::Process(std::vector<std::string> command, bool showErrors) : mName(command.at(0))
{
    std::array<int, 2> input{};
    std::array<int, 2> output{};
    if (pipe2(input.data(), O_CLOEXEC) != 0 || pipe2(output.data(), O_CLOEXEC) != 0)
        throw std::system_error(errno, std::generic_category(), "pipe");
    mInput.reset(fdopen(input[1], "w"));
    mOutput.reset(fdopen(output[0], "r"));

    try
    {
        mChild.emplace(std::move(command), ChildProcess::Streams{input[0], output[1], showErrors ? -1 : output[1]});
    }
    catch (const std::system_error& error)
    {
        mLastWords = error.what();
    }
    close(input[0]);
    close(output[1]);
}

bool Process::Write(std::string_view bytes)
{
    return std::fwrite(bytes.data(), 1, bytes.size(), mInput.get()) == bytes.size() && std::fflush(mInput.get()) == 0;
}

std::optional<std::string> Process::ReadLine()
{
    std::array<char, 1024> line{};
    if (std::fgets(line.data(), line.size(), mOutput.get()) == nullptr)
        return std::nullopt;
    return line.data();
}

// Not from wait4, whose figure includes this process's memory at the time of the spawn.
std::optional<double> Process::ResidentMB() const
{
    std::ifstream status(fmt::format("/proc/{}/status", mChild ? mChild->Id() : 0));
    for (std::string line; std::getline(status, line);)
        if (double kiB = 0; std::sscanf(line.c_str(), "VmHWM: %lf", &kiB) == 1)
            return kiB * 1024 / 1e6;
    return std::nullopt;
}

void Process::Interrupt()
{
    if (mChild)
        mChild->Signal(SIGINT);
}

bool Process::Finish()
{
    mInput.reset();
    while (const std::optional<std::string> line = ReadLine())
        mLastWords += *line;
    return mChild && mChild->Wait() == 0;
}

void Process::MustFinish()
{
    if (!Finish())
        throw std::runtime_error(fmt::format("{} is missing or has failed. {}", mName, mLastWords));
}

std::vector<std::string> OnOneCore(std::vector<std::string> command)
{
    command.insert(command.begin(), {"taskset", "-c", std::to_string(UsableCores().back())});
    return command;
}

std::optional<double> SecondsOf(const std::vector<std::string>& command)
{
    const Stopwatch watch;
    return Process(command).Finish() ? std::optional(watch.Seconds()) : std::nullopt;
}

double MustRun(const std::vector<std::string>& command)
{
    const Stopwatch watch;
    Process(command).MustFinish();
    return watch.Seconds();
}

PythonPeer::PythonPeer(std::string_view script, const std::vector<std::string>& arguments)
    : mProcess(PythonCommand(script, arguments), true)
{
}

std::optional<double> PythonPeer::Ask(const std::string& question)
{
    const std::optional<std::string> answer = mProcess.Write(question + '\n') ? mProcess.ReadLine() : std::nullopt;
    return answer ? std::optional(std::stod(*answer)) : std::nullopt;
}

}
