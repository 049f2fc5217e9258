#include "Tests/Console/Pty.h"

#include <fmt/core.h>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <termios.h>

#include <array>
#include <utility>

namespace OpenNet::Test
{

namespace
{

int OpenMaster()
{
    const int master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK);
    const winsize size{40, 80, 0, 0};
    BOOST_REQUIRE(master >= 0 && unlockpt(master) == 0 && ioctl(master, TIOCSWINSZ, &size) == 0);
    return master;
}

}

Pty::Pty(const std::string& command)
    : mMaster(OpenMaster()), process(fmt::format("setsid --ctty env --default-signal TERM=xterm XDG_STATE_HOME={} {} "
                                                 "<>{} >&0 2>&0",
                                                 home / "state", command, ptsname(mMaster)))
{
}

void Pty::Type(const std::string& keys) const
{
    BOOST_REQUIRE(write(mMaster, keys.data(), keys.size()) == static_cast<ssize_t>(keys.size()));
}

std::string Pty::Expect(const std::string& words)
{
    bool seen = false;
    Eventually([&] {
        const bool ended = process.HasEnded();
        std::array<char, 4096> chunk{};
        for (ssize_t size = 0; (size = read(mMaster, chunk.data(), chunk.size())) > 0;)
            mUnread.append(chunk.data(), size);
        std::erase(mUnread, '\r');
        seen = mUnread.find(words) != std::string::npos;
        return seen || ended;
    });
    if (!seen)
        throw std::runtime_error(fmt::format("Waited in vain for '{}' after: {}", words, mUnread));
    std::string shown = mUnread.substr(0, mUnread.find(words) + words.size());
    mUnread.erase(0, shown.size());

    // libedit shows its prompt before it takes the terminal, and until then keys would be taken as a plain line.
    if (termios mode{}; words.ends_with(Prompt))
        process.Await([&] { return tcgetattr(mMaster, &mode) == 0 && (mode.c_lflag & ICANON) == 0; });
    return shown;
}

std::string Pty::Ask(const std::string& line)
{
    Type(line + '\r');
    Expect("\n");
    const std::string answer = Expect(Prompt);
    return answer.substr(0, answer.rfind(Prompt));
}

void Pty::Interrupt()
{
    process.Await([this] {
        return ReadFile(fmt::format("/proc/{}/status", process.Id())).find("(sleeping)") != std::string::npos;
    });
    Type("\x03");
    Expect(std::string("\n") + Prompt);
}

void Pty::Resize(unsigned short rows, unsigned short columns) const
{
    const winsize size{rows, columns, 0, 0};
    BOOST_REQUIRE(ioctl(mMaster, TIOCSWINSZ, &size) == 0);
}

void Pty::HangUp()
{
    close(std::exchange(mMaster, -1));
}

}
