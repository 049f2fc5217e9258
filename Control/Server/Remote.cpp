#include "Control/Server/Remote.h"

#include "Control/Common/Text.h"
#include "Control/Console/Session.h"

#include <unistd.h>

#include <deque>
#include <filesystem>
#include <thread>

namespace OpenNet::Console
{

namespace
{

using namespace std::chrono_literals;

constexpr std::size_t MostClients = 32;

std::string Tagged(std::string_view tag, std::string_view text)
{
    const std::string printable = Printable(text);
    std::string lines;
    for (const std::string_view line : Lines(printable))
        lines += fmt::format("{} {}\n", tag, line);
    return lines;
}

std::string FailureMessage(std::string_view text)
{
    return Tagged("error", text) + "fail\n";
}

std::pair<std::string, std::string> Untagged(const std::string& message)
{
    const std::size_t space = message.find(' ');
    return {message.substr(0, space), space == std::string::npos ? "" : message.substr(space + 1)};
}

/// The instance's end.
class Visitor final : Screen
{
public:
    Visitor(Instance& instance, Connection& connection) : mSession(instance, true), mConnection(connection) {}

    void Serve()
    try
    {
        if (!Listen(5s))
            return;
        mConnection.KeepPlace();
        // Its owner holds this lock while the instance is not ready.
        std::unique_lock(mSession.instance.reading).unlock();
        for (;;)
        {
            while (mWaiting.empty())
                Listen(1h);
            const auto [tag, text] = Untagged(mWaiting.front());
            mWaiting.pop_front();
            mCancelled = false;
            if (!Obey(tag, text))
                return;
            // So that a flood of requests takes little of a core from the packets.
            std::this_thread::sleep_for(2ms);
        }
    }
    catch (const LineTooLong&)
    {
        mConnection.Write(FailureMessage(LongLineRefusal()));
    }

private:
    bool Listen(std::chrono::milliseconds patience)
    {
        const std::optional<std::string> line = mConnection.ReadLine(patience);
        if (line == "cancel")
            mCancelled = true;
        else if (line)
            mWaiting.push_back(*line);
        return line.has_value();
    }

    bool Obey(const std::string& tag, const std::string& text)
    try
    {
        if (tag == "folder" || tag == "home")
            (tag == "home" ? mSession.home : mSession.folder) = text;
        else if (tag == "complete")
            mConnection.Write(Tagged("print", Joined(mSession.Complete(text), "\n")) + "ok\n");
        else if (tag != "run")
        {
            mConnection.Write(FailureMessage("This is OpenNet's control socket. Use OpenNet_Tool attach."));
            return false;
        }
        else if (mSession.Execute(text, *this))
            mConnection.Write("ok\n");
        else
        {
            mConnection.Write("exit\n");
            return false;
        }
        return true;
    }
    catch (const Disconnected&)
    {
        throw;
    }
    catch (const std::exception& error)
    {
        mConnection.Write(FailureMessage(MessageOf(error)));
        return true;
    }

    void Print(std::string_view text) override { mConnection.Write(Tagged("print", text)); }
    void Note(std::string_view text) override { mConnection.Write(Tagged("note", text)); }
    void Frame(std::string_view text) override { mConnection.Write(Tagged("frame", text) + "draw\n"); }

    bool IsInterrupted(std::chrono::milliseconds patience) override
    try
    {
        constexpr std::size_t MostWaiting = 64;
        if (!mCancelled && Listen(patience) && !mCancelled)
            std::this_thread::sleep_for(std::min<std::chrono::milliseconds>(patience, 2ms));
        mCancelled |= mWaiting.size() >= MostWaiting;
        return mCancelled;
    }
    catch (const Disconnected&)
    {
        return mCancelled = true;
    }

    Session mSession;
    Connection& mConnection;
    std::deque<std::string> mWaiting;
    bool mCancelled = false;
};

/// The user's end.
class Attachment final : public Interpreter
{
public:
    explicit Attachment(const std::string& path) : mPath(path), mConnection(ConnectTo(path))
    {
        const char* home = std::getenv("HOME");
        // The folder may have been removed, or have a name that no message can hold.
        std::error_code removed;
        const std::string folder = std::filesystem::current_path(removed);
        const bool usable = !removed && folder.find_first_of("\r\n") == std::string::npos;
        Send("folder", usable ? folder : fmt::format("/proc/{}/cwd", getpid()));
        Send("home", home != nullptr ? home : "");
    }

    bool Execute(std::string_view line, Screen& screen) override
    {
        if (SplitWords(line).empty())
            return true;
        AwaitAnswers();
        if (mUnanswered != 0)
            throw Disconnected(fmt::format("The instance at {} does not answer.", mPath));
        Send("run", line);
        std::string frame;
        std::string error;
        for (bool cancelled = false;;)
        {
            if (!cancelled && (cancelled = screen.IsInterrupted({})))
                mConnection->Write("cancel\n");
            const auto [tag, text] = Receive(50ms);
            if (tag == "print")
                screen.Print(text + '\n');
            else if (tag == "note")
                screen.Note(text + '\n');
            else if (tag == "frame" || tag == "error")
                (tag == "frame" ? frame : error) += text + '\n';
            else if (tag == "draw")
                screen.Frame(std::exchange(frame, {}));
            else if (tag == "fail")
                throw std::runtime_error(error.substr(0, error.size() - 1));
            else if (!tag.empty())
                return tag == "ok";
        }
    }

    Words Complete(std::string_view line) override
    {
        Send("complete", line);
        ++mUnanswered;
        return AwaitAnswers();
    }

private:
    /// The last answer to `complete`. If it is late there is none, and it is passed over when it comes.
    Words AwaitAnswers()
    {
        Words words;
        while (mUnanswered != 0)
        {
            const auto [tag, text] = Receive(5s);
            if (tag.empty())
                return {};
            if (tag == "print")
                words.push_back(text);
            if ((tag == "ok" || tag == "fail") && --mUnanswered != 0)
                words.clear();
        }
        return words;
    }

    void Send(std::string_view tag, std::string_view text)
    try
    {
        if (text.find_first_of("\r\n") != std::string_view::npos)
            throw Failure("'{}' is more than one line, which the instance cannot take.", OneLine(text));
        mConnection->Write(fmt::format("{} {}\n", tag, text));
    }
    catch (const Disconnected&)
    {
        // What it said before it left is still to be read.
    }

    /// An empty tag if nothing has come.
    std::pair<std::string, std::string> Receive(std::chrono::milliseconds patience)
    try
    {
        auto message = Untagged(mConnection->ReadLine(patience).value_or(""));
        for (const char* known : {"", "print", "note", "frame", "draw", "error", "fail", "ok", "exit"})
            if (message.first == known)
                return message;
        throw Failure("{} is not OpenNet's control socket. Name the one given to --control.", mPath);
    }
    catch (const Disconnected&)
    {
        throw Disconnected(fmt::format("The instance at {} has ended, or has closed the connection.", mPath));
    }

    std::string mPath;
    std::unique_ptr<Connection> mConnection;
    unsigned mUnanswered = 0;
};

}

std::unique_ptr<Listener> ServeConsole(Instance& instance, const std::string& path)
{
    return ListenAtPath(
        path,
        {[&instance](Connection& connection) { Visitor(instance, connection).Serve(); }, MostClients, LongestLine + 16,
         FailureMessage(fmt::format("The instance has {} clients, its limit. Detach one.", MostClients))});
}

std::unique_ptr<Interpreter> Attach(const std::string& path)
{
    return std::make_unique<Attachment>(path);
}

}
