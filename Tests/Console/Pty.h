#pragma once

#include "Tests/Support/Process.h"

namespace OpenNet::Test
{

/// A program whose controlling terminal is a pseudo-terminal of 80 by 40, with a home of its own.
class Pty
{
public:
    explicit Pty(const std::string& command);
    Pty(const Pty&) = delete;
    Pty& operator=(const Pty&) = delete;
    ~Pty() { HangUp(); }

    void Type(const std::string& keys) const;
    /// What it has shown since the last call, up to and with those words, and without carriage returns. It throws if
    /// they do not come.
    std::string Expect(const std::string& words);
    /// Types a line at the prompt, and returns the answer.
    std::string Ask(const std::string& line);
    /// Ctrl-C, once the program waits for something, and then the next prompt.
    void Interrupt();
    void Resize(unsigned short rows, unsigned short columns) const;
    void HangUp();

    static constexpr const char* Prompt = "opennet> ";

    Folder home;

private:
    int mMaster;
    std::string mUnread;

public:
    Process process;
};

}
