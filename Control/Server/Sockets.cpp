#include "Control/Server/Sockets.h"

#include "Control/Common/Failure.h"

#include <boost/asio/basic_socket_acceptor.hpp>
#include <boost/asio/generic/stream_protocol.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/post.hpp>

#include <sys/stat.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <list>
#include <thread>

namespace OpenNet::Console
{

namespace
{

namespace asio = boost::asio;
using Protocol = asio::generic::stream_protocol;
using ErrorCode = boost::system::error_code;

/// So that a program that the host starts does not keep a socket open.
void CloseOnExec(auto& socket)
{
    fcntl(socket.native_handle(), F_SETFD, FD_CLOEXEC);
}

class Stream final : public Connection
{
public:
    explicit Stream(std::size_t longestLine) : mLongestLine(longestLine) {}

    std::optional<std::string> ReadLine(std::chrono::milliseconds patience) override
    {
        const auto deadline = std::chrono::steady_clock::now() + patience;
        std::size_t end = 0;
        while ((end = mReceived.find('\n')) == std::string::npos && mReceived.size() <= mLongestLine)
        {
            std::array<char, 4096> chunk{};
            const std::size_t size =
                Transfer(deadline, [&](auto done) { socket.async_read_some(asio::buffer(chunk), done); });
            if (size == 0)
                return std::nullopt;
            mReceived.append(chunk.data(), size);
        }
        if (end > mLongestLine)
            throw LineTooLong(fmt::format("A line is longer than the limit of {} bytes.", mLongestLine));
        std::string line = mReceived.substr(0, end != 0 && mReceived[end - 1] == '\r' ? end - 1 : end);
        mReceived.erase(0, end + 1);
        return line;
    }

    void Write(std::string_view bytes) override
    {
        while (!bytes.empty())
        {
            const std::size_t size = Transfer(std::chrono::steady_clock::now() + std::chrono::minutes(1),
                                              [&](auto done) { socket.async_write_some(asio::buffer(bytes), done); });
            if (size == 0)
                throw Disconnected("The other end has stopped reading.");
            bytes.remove_prefix(size);
        }
    }

    void KeepPlace() override { keepsPlace = true; }

    asio::io_context context{1};
    Protocol::socket socket{context};
    std::atomic<bool> keepsPlace = false;

private:
    /// The bytes that one operation moved; 0 if the deadline came first.
    std::size_t Transfer(std::chrono::steady_clock::time_point deadline, const auto& begin)
    {
        ErrorCode failure;
        std::size_t moved = 0;
        begin([&](const ErrorCode& error, std::size_t size) {
            failure = error;
            moved = size;
        });
        context.restart();
        if (context.run_until(deadline) == 0)
        {
            socket.cancel();
            context.restart();
            context.run();
        }
        if (failure && failure != asio::error::operation_aborted)
            throw Disconnected("The other end has closed the connection.");
        return moved;
    }

    std::size_t mLongestLine;
    std::string mReceived;
};

class Acceptor final : public Listener
{
public:
    Acceptor(const Protocol::endpoint& endpoint, std::string path, Service service)
        : mService(std::move(service)), mPath(std::move(path)), mAcceptor(mContext, endpoint.protocol())
    {
        CloseOnExec(mAcceptor);
        mAcceptor.set_option(asio::socket_base::reuse_address(true));
        // Linux gives the file the socket's mode, so it is never open to others, and the umask is left alone.
        fchmod(mAcceptor.native_handle(), 0600);
        mAcceptor.bind(endpoint);
        mAcceptor.listen();
        mAcceptor.non_blocking(true);
        mInode = InodeAtPath();
        AwaitClient();

        sigset_t blocked;
        sigset_t before;
        sigfillset(&blocked);
        for (const int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGPROF})
            sigdelset(&blocked, fault);
        pthread_sigmask(SIG_SETMASK, &blocked, &before);
        const std::unique_ptr<sigset_t, void (*)(sigset_t*)> restore(
            &before, [](sigset_t* mask) { pthread_sigmask(SIG_SETMASK, mask, nullptr); });
        mThread = std::thread([this] {
            pthread_setname_np(pthread_self(), "opennet-control");
            mContext.run();
        });
    }

    ~Acceptor() override
    {
        if (mInode != 0 && mInode == InodeAtPath())
            unlink(mPath.c_str());
        mContext.stop();
        mThread.join();
        for (Client& client : mClients)
            shutdown(client.descriptor, SHUT_RDWR);
        mClients.clear();
    }

    unsigned Port() const override
    {
        // The port has the same place in both families' addresses.
        const Protocol::endpoint endpoint = mAcceptor.local_endpoint();
        return mPath.empty() ? ntohs(reinterpret_cast<const sockaddr_in*>(endpoint.data())->sin_port) : 0;
    }

private:
    struct Client
    {
        explicit Client(std::size_t longestLine) : stream(longestLine) {}

        Stream stream;
        int descriptor = -1;
        std::atomic<bool> ended = false;
        std::jthread thread;
    };

    [[nodiscard]] ino_t InodeAtPath() const
    {
        struct stat status = {};
        return lstat(mPath.c_str(), &status) == 0 ? status.st_ino : 0;
    }

    void AwaitClient()
    {
        mAcceptor.async_wait(asio::socket_base::wait_read, [this](const ErrorCode& /*error*/) {
            try
            {
                Admit();
            }
            catch (const std::exception&)
            {
                // Out of descriptors or threads: the clients that wait get another try.
                std::this_thread::sleep_for(std::chrono::milliseconds(50));
            }
            AwaitClient();
        });
    }

    void Admit()
    {
        std::erase_if(mClients, [](const Client& client) { return client.ended || !client.thread.joinable(); });
        if (const auto silent =
                std::ranges::find_if(mClients, [](const Client& one) { return !one.stream.keepsPlace; });
            silent != mClients.end() && mClients.size() == mService.mostClients)
        {
            shutdown(silent->descriptor, SHUT_RDWR);
            mClients.erase(silent);
        }
        if (mClients.size() == mService.mostClients)
        {
            Protocol::socket refused = mAcceptor.accept();
            ErrorCode gone;
            refused.send(asio::buffer(mService.refusal), MSG_DONTWAIT, gone);
            return;
        }
        Client& client = mClients.emplace_back(mService.longestLine);
        mAcceptor.accept(client.stream.socket);
        CloseOnExec(client.stream.socket);
        client.descriptor = client.stream.socket.native_handle();
        client.thread = std::jthread([this, &client] {
            try
            {
                mService.serve(client.stream);
            }
            catch (const std::exception&)
            {
                // There is nobody left to tell.
            }
            client.ended = true;
            shutdown(client.descriptor, SHUT_RDWR);
            asio::post(mContext,
                       [this] { std::erase_if(mClients, [](const Client& one) { return one.ended.load(); }); });
        });
    }

    const Service mService;
    const std::string mPath;
    ino_t mInode = 0;
    asio::io_context mContext{1};
    asio::basic_socket_acceptor<Protocol> mAcceptor;
    std::list<Client> mClients;
    std::thread mThread;
};

Protocol::endpoint EndpointAt(const std::string& path)
{
    if (constexpr std::size_t Longest = sizeof(sockaddr_un::sun_path) - 1; path.empty() || path.size() > Longest)
        throw Failure("A socket's path has 1 to {} bytes, and '{}' has {}. Choose another.", Longest, path,
                      path.size());
    return asio::local::stream_protocol::endpoint(path);
}

}

std::unique_ptr<Connection> ConnectTo(const std::string& path)
{
    auto stream = std::make_unique<Stream>(std::size_t{128} << 20);
    if (ErrorCode error; stream->socket.connect(EndpointAt(path), error))
        throw Failure("Cannot attach to {}: {}. {}.", path, error.message(),
                      error == asio::error::access_denied ? "Only its owner and root can"
                                                          : "Check that an instance runs with that --control");
    return stream;
}

std::unique_ptr<Listener> ListenAtPath(const std::string& path, Service service)
try
{
    const Protocol::endpoint endpoint = EndpointAt(path);
    std::error_code missing;
    if (const auto status = std::filesystem::symlink_status(path, missing); std::filesystem::is_socket(status))
    {
        ErrorCode error;
        Stream(0).socket.connect(endpoint, error);
        if (!error)
            throw Failure("Another instance answers at {}. Stop it, or choose another path.", path);
        if (error != asio::error::connection_refused)
            throw boost::system::system_error(error);
        unlink(path.c_str());
    }
    else if (std::filesystem::exists(status))
        throw Failure("{} exists, and is not a socket. Choose another path.", path);
    return std::make_unique<Acceptor>(endpoint, path, std::move(service));
}
catch (const boost::system::system_error& error)
{
    throw Failure("Cannot make the socket {}: {}. Check its folder and permissions.", path, error.code().message());
}

std::unique_ptr<Listener> ListenAtPort(const std::string& host, unsigned port, Service service)
try
{
    asio::io_context context;
    const auto found =
        asio::ip::tcp::resolver(context).resolve(host, std::to_string(port), asio::ip::resolver_base::numeric_service);
    return std::make_unique<Acceptor>(found.begin()->endpoint(), "", std::move(service));
}
catch (const boost::system::system_error& error)
{
    throw Failure("Cannot listen on port {} of {}: {}. Choose a free port from 1024 on, and an address of this host.",
                  port, host, error.code().message());
}

}
