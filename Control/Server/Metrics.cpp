// prometheus-cpp's own server is not used: it changes the process's handling of SIGPIPE, and a client that hangs holds
// one of its few threads.
#include "Control/Server/Metrics.h"

#include "Control/Common/Text.h"
#include "Control/Reports/Report.h"

#include <sstream>

namespace OpenNet::Console
{

namespace
{

std::string Response(std::string_view status, const std::string& body, bool withBody = true)
{
    return fmt::format("HTTP/1.1 {}\r\nContent-Type: text/plain; version=0.0.4; charset=utf-8\r\nContent-Length: {}\r\n"
                       "Allow: GET, HEAD\r\nConnection: close\r\n\r\n{}",
                       status, body.size(), withBody ? body : "");
}

/// The request's first line, once its head has ended (RFC 9112, 2.1).
std::string ReadHead(Connection& connection)
{
    using namespace std::chrono;
    const auto deadline = steady_clock::now() + seconds(5);
    std::string first;
    for (unsigned count = 0; count < 100; ++count)
    {
        const auto line = connection.ReadLine(duration_cast<milliseconds>(deadline - steady_clock::now()));
        if (!line)
            break;
        if (line->empty())
        {
            connection.KeepPlace();
            return first;
        }
        first = count == 0 ? *line : first;
    }
    throw Disconnected("The request did not end.");
}

std::string AnswerScrape(Instance& instance, const std::string& request)
{
    std::string method;
    std::string target;
    std::istringstream(request) >> method >> target;
    if (method != "GET" && method != "HEAD")
        return Response("405 Method Not Allowed", "Use GET /metrics.\n");
    if (target.substr(0, target.find('?')) != "/metrics")
        return Response("404 Not Found", "The metrics are at /metrics.\n", method == "GET");
    try
    {
        return Response("200 OK", Report(instance).Metrics(), method == "GET");
    }
    catch (const std::exception& error)
    {
        return Response("500 Internal Server Error", Printable(MessageOf(error)) + '\n', method == "GET");
    }
}

}

MetricsAddress::MetricsAddress(const std::string& text)
{
    const std::size_t colon = text.rfind(':');
    port = ToNumber("The port in [HOST:]PORT", text.substr(colon + 1), 0U, 65535U);
    if (colon != std::string::npos && colon != 0)
        host = text.front() == '[' && text[colon - 1] == ']' ? text.substr(1, colon - 2) : text.substr(0, colon);
}

std::unique_ptr<Listener> ServeMetrics(Instance& instance, const MetricsAddress& address)
{
    return ListenAtPort(
        address.host, address.port,
        {[&instance](Connection& connection) { connection.Write(AnswerScrape(instance, ReadHead(connection))); }, 32,
         8192, Response("503 Service Unavailable", "Too many scrapes are under way.\n")});
}

}
