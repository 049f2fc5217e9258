#pragma once

#include <sys/types.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace OpenNet
{

/// Another program, as the tool, the benchmarks and the tests start them. It is killed with the object, or with the
/// thread that started it.
class ChildProcess
{
public:
    /// The descriptors for standard input, output and error. With -1 the child shares this process's.
    using Streams = std::array<int, 3>;

    /// A first word without a slash is looked for in PATH. Throws std::system_error if the program cannot be run.
    /// With `ownGroup` it gets no signal from the terminal, and its own children are killed with the object too.
    ChildProcess(std::vector<std::string> words, const Streams& streams, bool ownGroup = false);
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
