#pragma once

#include <sys/types.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace OpenNet
{

/// A program in a process group of its own, as the tool, the benchmarks and the tests start them. The group is killed
/// with the object, and the program also with the thread that started it.
class ChildProcess
{
public:
    /// The descriptors for standard input, output and error. With -1 the child shares this process's.
    using Streams = std::array<int, 3>;

    /// A first word without a slash is looked for in PATH. Throws std::system_error if the program cannot be run.
    ChildProcess(std::vector<std::string> words, const Streams& streams);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    [[nodiscard]] pid_t Id() const { return mId; }
    /// Sends the signal, unless the program has ended.
    void Signal(int number);

    /// The status as waitpid gives it, once the program has ended.
    std::optional<int> Poll();
    int Wait();

private:
    void Reap(int options);

    pid_t mId = 0;
    std::optional<int> mStatus;
};

}
