#pragma once

#include "Control/Console/Interpreter.h"

#include <atomic>

namespace OpenNet::Tool
{

/// Standard output and standard error, and the signals that interrupt a command. There is one at a time.
class Terminal final : public Console::Screen
{
public:
    /// If `impatient`, a second Ctrl-C during one command ends the process, as do SIGTERM and SIGHUP in two seconds.
    explicit Terminal(bool impatient);

    void Print(std::string_view text) override;
    void Note(std::string_view text) override;
    /// On a terminal it is redrawn in place, as far as it fits. Elsewhere the frames follow each other.
    void Frame(std::string_view text) override;
    bool IsInterrupted(std::chrono::milliseconds patience) override;

    /// Forgets Ctrl-C, and the latest command's frame.
    void NextCommand();
    /// After SIGTERM or SIGHUP.
    [[nodiscard]] static bool MustLeave();
    /// After those, or after Ctrl-C during this command.
    [[nodiscard]] static bool MustAbandonCommand();

private:
    bool mFramed = false;
};

/// For a signal's handler: sets `received`, and says whether the sender insists. timeout(1) sends its signal twice in a
/// row, and means one.
bool IsSecondSignal(std::atomic<bool>& received);

/// From now on, a kernel's `printf` goes to standard error, and only DataOutput and outputs named `-` reach standard
/// output.
void ReserveDataOutput();
FILE* DataOutput();

/// A line from the tool on standard error, in place of any progress bar. A standard error that has gone must not end
/// a run, so this ignores failure.
void PrintNotice(std::string_view text);
/// The same, unless the text was mentioned in the last ten seconds, as each adapter's warning about one kernel would
/// be.
void PrintNoticeOnce(const std::string& text);
/// Shows this as the bar or, if it is empty, wipes the bar.
void ShowBar(const std::string& text);

/// Of the terminal at that descriptor.
struct TerminalSize
{
    explicit TerminalSize(int descriptor);

    unsigned rows = 24;
    unsigned columns = 80;
};

}
