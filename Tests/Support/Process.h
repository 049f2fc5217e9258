#pragma once

#include "Tests/Support/Environment.h"
#include "Tools/Common/ChildProcess.h"

#include <csignal>
#include <functional>
#include <optional>

namespace OpenNet::Test
{

/// Asks until the condition holds. False after a minute.
bool Eventually(const std::function<bool()>& condition);

/// One program, with a shell's arguments, in the background. It is killed with the object, or with this thread.
class Process
{
public:
    explicit Process(const std::string& command);

    [[nodiscard]] pid_t Id() const { return mChild.Id(); }
    bool HasEnded() { return mChild.Poll().has_value(); }
    /// So far.
    [[nodiscard]] std::string Output() const { return ReadFile(mFolder / "out"); }
    [[nodiscard]] std::string Errors() const { return ReadFile(mFolder / "err"); }

    /// Throws, with what it has said, if it ends or a minute passes before the condition holds.
    void Await(const std::function<bool()>& condition);
    /// On either stream.
    void AwaitWords(const std::string& words);
    /// For OpenNet_Tool: until it handles SIGINT, which it does once its packets move.
    void AwaitRunning();
    /// Signal 0 only waits. The status is -1 if a signal ended it, or it had to be killed after a minute.
    Outcome End(int signal = SIGINT);

private:
    Folder mFolder;
    ChildProcess mChild;
};

}
