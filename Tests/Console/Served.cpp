#include "Tests/Console/Served.h"

#include <fmt/core.h>

#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/un.h>

namespace OpenNet::Test
{

boost::test_tools::assertion_result Has(const std::string& text, const std::string& words)
{
    boost::test_tools::assertion_result result(text.find(words) != std::string::npos);
    result.message() << "'" << words << "' in:\n" << text;
    return result;
}

Outcome Script(const std::string& commands)
{
    const Folder folder;
    return Tool("script " + folder.Write("script", commands));
}

Outcome Attached(const std::string& socket, const std::vector<std::string>& commands)
{
    std::string call = "attach " + socket;
    for (const std::string& command : commands)
        call += fmt::format(" -c '{}'", command);
    return Tool(call);
}

MarkFiles::MarkFiles()
{
    Write("mark.cl", ReadFile("Tests/Console/mark.cl"));
    Write("table", "nn");
    SetVersion("1");
}

std::string MarkFiles::Flags() const
{
    return fmt::format("--replay {} -k {} -D STEP=2 --buffer 1={}", Demo, *this / "mark.cl", *this / "table");
}

// A replay takes all the time that it is given, so it gets only what is spare.
Served::Served(const std::string& flags)
    : process(fmt::format("nice '{}' run --control {} {}", Program("OpenNet_Tool"), socket, flags))
{
    process.Await([this] { return Attached(socket, {"Display"}).status == 0; });
}

std::string Served::Do(const std::vector<std::string>& commands) const
{
    const Outcome outcome = Attached(socket, commands);
    REQUIRE_SUCCESS(outcome);
    return outcome.output;
}

std::string Served::Reason() const
{
    const std::string trace = Do({"Trace 1"});
    const std::size_t start = trace.find("dropped: ") + 9;
    return trace.substr(start, trace.find('\n') - start);
}

unsigned Served::Port() const
{
    const std::string said = process.Errors();
    return std::stoul(said.substr(said.find("on port ") + 8));
}

std::string Served::Metrics() const
{
    return Shell(fmt::format("curl -sS --noproxy '*' -m 60 http://127.0.0.1:{}/metrics", Port())).output;
}

RawClient::RawClient(const std::string& socket) : mSocket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0))
{
    sockaddr_un address{AF_UNIX, {}};
    socket.copy(address.sun_path, sizeof(address.sun_path) - 1);
    BOOST_REQUIRE(connect(mSocket, reinterpret_cast<sockaddr*>(&address), sizeof(address)) == 0);
}

RawClient::RawClient(unsigned port) : mSocket(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0))
{
    sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
    BOOST_REQUIRE(connect(mSocket, reinterpret_cast<sockaddr*>(&address), sizeof(address)) == 0);
}

RawClient::~RawClient()
{
    close(mSocket);
}

void RawClient::Send(const std::string& bytes) const
{
    send(mSocket, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
}

std::string RawClient::Receive(const std::string& words) const
{
    std::string received;
    BOOST_TEST(Eventually([&] {
        std::array<char, 65536> chunk{};
        const ssize_t size = recv(mSocket, chunk.data(), chunk.size(), MSG_DONTWAIT);
        received.append(chunk.data(), std::max<ssize_t>(size, 0));
        return size == 0 || (size < 0 && errno != EAGAIN) || received.find(words) != std::string::npos;
    }));
    return received;
}

}
