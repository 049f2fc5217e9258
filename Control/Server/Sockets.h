#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

namespace OpenNet::Console
{

/// The other end has left, has broken a limit, or has been cut off.
class Disconnected : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

class LineTooLong : public Disconnected
{
public:
    using Disconnected::Disconnected;
};

/// A stream of lines, for one thread.
class Connection
{
public:
    virtual ~Connection() = default;

    /// Without its ending; none if it has not come in that time. Throws Disconnected.
    virtual std::optional<std::string> ReadLine(std::chrono::milliseconds patience) = 0;
    /// Nothing is queued beyond the socket's own buffer: it waits for the reader, and throws Disconnected if that takes
    /// nothing for a minute.
    virtual void Write(std::string_view bytes) = 0;
    /// The client has asked for something. Until then it gives up its place to one that finds none.
    virtual void KeepPlace() = 0;
};

std::unique_ptr<Connection> ConnectTo(const std::string& path);

struct Service
{
    /// Runs on a thread for each client. What it throws ends only that connection.
    std::function<void(Connection&)> serve;
    std::size_t mostClients;
    std::size_t longestLine;
    /// What a client past the limit is told.
    std::string refusal;
};

/// Its threads block the process's signals. Its end cuts the clients off, and waits for their threads.
class Listener
{
public:
    virtual ~Listener() = default;

    /// 0 for a Unix socket.
    [[nodiscard]] virtual unsigned Port() const = 0;
};

/// A Unix socket that only its owner can use.
std::unique_ptr<Listener> ListenAtPath(const std::string& path, Service service);
std::unique_ptr<Listener> ListenAtPort(const std::string& host, unsigned port, Service service);

}
