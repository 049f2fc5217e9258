#pragma once

#include "Tools/Common/ChildProcess.h"
#include "Tools/OpenNet_Bench/Settings.h"

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace OpenNet::Bench
{

/// The command `OpenNet_Tool run` on the chosen device, with the tool that lies beside this program.
std::vector<std::string> ToolRun(const Settings& settings, std::vector<std::string> flags);

/// Another program, with pipes to its standard input and from its standard output. It is killed with the object.
/// One that is not installed behaves as if it had failed at once.
class Process
{
public:
    /// Its standard error joins its output, unless it is to be shown.
    explicit Process(std::vector<std::string> command, bool showErrors = false);

    /// False if it no longer reads.
    bool Write(std::string_view bytes);
    /// None once its output has ended.
    std::optional<std::string> ReadLine();
    /// The most so far, in millions of bytes. None once it has ended.
    [[nodiscard]] std::optional<double> ResidentMB() const;
    void Interrupt();
    /// Ends its input and waits for it. False if it failed.
    bool Finish();
    /// The same, but a failure throws, with what it said.
    void MustFinish();

private:
    using File = std::unique_ptr<FILE, int (*)(FILE*)>;

    std::string mName;
    std::string mLastWords;
    File mInput{nullptr, std::fclose};
    File mOutput{nullptr, std::fclose};
    std::optional<ChildProcess> mChild;
};

/// The same command, held to the last of this process's cores.
std::vector<std::string> OnOneCore(std::vector<std::string> command);
/// A command's seconds from its start to its end. If it fails, the first gives none, and the second throws.
std::optional<double> SecondsOf(const std::vector<std::string>& command);
double MustRun(const std::vector<std::string>& command);

/// A script that prints a number for each line that it reads. OPENNET_PYTHON names the interpreter.
class PythonPeer
{
public:
    PythonPeer(std::string_view script, const std::vector<std::string>& arguments);

    /// None if the script has failed, as it does without its packages.
    std::optional<double> Ask(const std::string& question);

private:
    Process mProcess;
};

}
