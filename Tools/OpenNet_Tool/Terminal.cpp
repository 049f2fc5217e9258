#include "Tools/OpenNet_Tool/Terminal.h"

#include "Control/Common/Text.h"

#include <OpenNet/Process.h>

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstring>
#include <map>
#include <mutex>
#include <span>
#include <utility>

namespace OpenNet::Tool
{

using namespace Console;

namespace
{

constexpr const char* WipeLine = "\x1b[K";

std::atomic<bool> pressed = false;
std::atomic<bool> secondPressEnds = false;
std::atomic<bool> leaving = false;
std::atomic<bool> barShows = false;
FILE* dataOutput = stdout;

void WriteOutput(const std::string& bytes)
{
    if (std::fputs(bytes.c_str(), dataOutput) < 0 || std::fflush(dataOutput) != 0)
        throw Failure("Writing standard output failed: {}.", std::strerror(errno));
}

/// A line that is cut ends with `>`.
std::string Fitted(std::string_view line, unsigned columns)
{
    const std::string fitting = fmt::format("{:.{}}", line, columns);
    return fitting == line ? fitting : fmt::format("{:.{}}>", line, columns - 1);
}

/// Handlers that interrupt a read would also cut a write short.
class HeldSignals
{
public:
    HeldSignals()
    {
        sigset_t held;
        sigemptyset(&held);
        sigaddset(&held, SIGINT);
        pthread_sigmask(SIG_BLOCK, &held, &mBefore);
    }
    ~HeldSignals() { pthread_sigmask(SIG_SETMASK, &mBefore, nullptr); }

private:
    sigset_t mBefore{};
};

}

Terminal::Terminal(bool impatient)
{
    secondPressEnds = impatient;
    // Without SA_RESTART, so that they end the wait for a line.
    struct sigaction action = {};
    action.sa_handler = [](int) {
        if (IsSecondSignal(pressed) && secondPressEnds)
            _exit(1);
    };
    sigaction(SIGINT, &action, nullptr);
    action.sa_handler = [](int) {
        leaving = true;
        // An instance may never finish the command.
        if (secondPressEnds)
            alarm(2);
    };
    action.sa_flags = SA_RESETHAND;
    sigaction(SIGTERM, &action, nullptr);
    if (struct sigaction before = {}; sigaction(SIGHUP, nullptr, &before) == 0 && before.sa_handler != SIG_IGN)
    {
        action.sa_flags = 0;
        sigaction(SIGHUP, &action, nullptr);
    }
}

void Terminal::Print(std::string_view text)
{
    const HeldSignals held;
    WriteOutput(Printable(text));
}

void Terminal::Note(std::string_view text)
{
    std::fputs(Printable(text).c_str(), stderr);
}

void Terminal::Frame(std::string_view text)
{
    if (isatty(fileno(dataOutput)) == 0)
        return Print(std::string(text) + '\n');

    // What was on the screen scrolls away, and is not wiped. Lines are cut at the edge, not wrapped.
    const auto [rows, columns] = TerminalSize(fileno(dataOutput));
    std::string bytes = std::string(std::exchange(mFramed, true) ? 0 : rows - 1, '\n') + "\x1b[H\x1b[?7l";
    const std::string printable = Printable(text);
    const std::vector<std::string_view> lines = Lines(printable);
    const std::size_t shown = lines.size() < rows ? lines.size() : std::max(rows, 2U) - 2;
    for (const std::string_view line : std::span(lines).first(shown))
        bytes += fmt::format("{}{}\n", WipeLine, Fitted(line, columns));
    if (shown < lines.size())
        bytes += fmt::format("{}({} more lines need a taller window)\n", WipeLine, lines.size() - shown);
    const HeldSignals held;
    WriteOutput(bytes + "\x1b[J\x1b[?7h");
}

bool Terminal::IsInterrupted(std::chrono::milliseconds patience)
{
    const auto end = std::chrono::steady_clock::now() + patience;
    while (!pressed && !leaving && std::chrono::steady_clock::now() < end)
        poll(nullptr, 0, 10);
    return pressed || leaving;
}

void Terminal::NextCommand()
{
    // The terminal has shown ^C.
    if (pressed.exchange(false))
        Note("\n");
    mFramed = false;
}

bool Terminal::MustLeave()
{
    return leaving;
}

bool Terminal::MustAbandonCommand()
{
    return pressed || leaving;
}

void ReserveDataOutput()
{
    Check(Process_ReserveStandardOutput(&dataOutput));
}

FILE* DataOutput()
{
    return dataOutput;
}

bool IsSecondSignal(std::atomic<bool>& received)
{
    static std::atomic<std::chrono::steady_clock::time_point> first;
    const auto now = std::chrono::steady_clock::now();
    if (!received)
        first = now;
    received = true;
    return now - first.load() > std::chrono::milliseconds(200);
}

void PrintNotice(std::string_view text)
{
    ShowBar("");
    std::fprintf(stderr, "OpenNet_Tool: %s\n", Printable(text).c_str());
}

void PrintNoticeOnce(const std::string& text)
{
    static std::mutex mutex;
    static std::map<std::string, std::chrono::steady_clock::time_point> mentioned;
    const auto now = std::chrono::steady_clock::now();
    const std::scoped_lock lock(mutex);
    std::erase_if(mentioned, [&](const auto& entry) { return now - entry.second > std::chrono::seconds(10); });
    if (mentioned.emplace(text, now).second)
        PrintNotice(text);
}

void ShowBar(const std::string& text)
{
    if (barShows.exchange(!text.empty()) || !text.empty())
        std::fprintf(stderr, "\r%s%s", text.c_str(), WipeLine);
}

TerminalSize::TerminalSize(int descriptor)
{
    if (winsize size{}; ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_row != 0 && size.ws_col != 0)
    {
        rows = size.ws_row;
        columns = size.ws_col;
    }
}

}
