#include "Tests/Support/Network.h"

#include <fmt/core.h>
#include <pcap/pcap.h>

#include <fcntl.h>
#include <sched.h>

#include <array>
#include <future>

namespace OpenNet::Test
{

namespace
{

int OpenOwnNamespace()
{
    return open("/proc/thread-self/ns/net", O_RDONLY | O_CLOEXEC);
}

void CheckDownloads(const Namespace& client, const Namespace& server)
{
    static const Folder served;
    static const std::string hash =
        server.Do(fmt::format("head -c 100000000 /dev/urandom | tee {} | sha256sum", served / "file"));
    Process web = server.Start(fmt::format("python3 -u -m http.server --bind :: --directory {} 8000", served / ""));
    web.AwaitWords("Serving");
    for (const char* host : {"192.0.2.2", "[2001:db8::2]"})
        BOOST_TEST(client.Do(fmt::format("curl -sS --noproxy '*' -m 120 http://{}:8000/file | sha256sum", host)) ==
                   hash);
}

}

boost::unit_test::precondition NeedsNamespaces()
{
    return Needs("ethtool --version && unshare --net ip link add type veth");
}

Namespace::Visit::Visit(const Namespace& visited) : mHome(OpenOwnNamespace())
{
    if (setns(visited.mFile, CLONE_NEWNET) != 0)
        throw std::system_error(errno, std::generic_category(), "setns");
}

Namespace::Visit::~Visit()
{
    setns(mHome, CLONE_NEWNET);
    close(mHome);
}

Namespace::Namespace()
    : mFile(std::async(std::launch::async, [] { return unshare(CLONE_NEWNET) == 0 ? OpenOwnNamespace() : -1; }).get())
{
    Do("echo 1 >/proc/sys/net/ipv6/conf/default/disable_ipv6; ip link set lo up");
}

Namespace::~Namespace()
{
    close(mFile);
}

std::string Namespace::Path() const
{
    return fmt::format("/proc/{}/fd/{}", getpid(), mFile);
}

Outcome Namespace::Shell(const std::string& command) const
{
    const Visit visit(*this);
    return Test::Shell(command);
}

std::string Namespace::Do(const std::string& commands) const
{
    const Outcome outcome = Shell("set -e; " + commands);
    if (outcome.status != 0)
        throw std::runtime_error(fmt::format("{}: {}{}", commands, outcome.output, outcome.errors));
    return outcome.output;
}

Process Namespace::Start(const std::string& command) const
{
    const Visit visit(*this);
    return Process(command);
}

void Namespace::Connect(const std::string& name, const Namespace& other, const std::string& otherName) const
{
    Do(fmt::format("ip link add {} up type veth peer name {} netns {}", name, otherName, other.Path()));
    other.Do(fmt::format("ip link set {} up", otherName));
    AwaitUp(name);
    other.AwaitUp(otherName);
}

void Namespace::AwaitUp(const std::string& name) const
{
    BOOST_REQUIRE(Eventually([&] { return Do("ip link show " + name).find("state UP") != std::string::npos; }));
}

void Namespace::Address(unsigned host, const std::string& name) const
{
    Do(fmt::format("echo 0 >/proc/sys/net/ipv6/conf/{1}/accept_dad; echo 0 >/proc/sys/net/ipv6/conf/{1}/disable_ipv6; "
                   "ip address add 192.0.2.{0}/24 dev {1}; ip address add 2001:db8::{0}/64 dev {1} nodad",
                   host, name));
}

void Namespace::TurnOffloadsOff(const std::string& name) const
{
    Do(fmt::format("ethtool -K {} rx off tx off sg off tso off gso off gro off rxvlan off txvlan off "
                   "tx-udp-segmentation off",
                   name));
}

Line::Line()
{
    middle.Connect("west", left);
    middle.Connect("east", right);
}

Probe::Probe(const Namespace& inside, const std::string& name) : mHandle(nullptr, pcap_close)
{
    const Namespace::Visit visit(inside);
    std::array<char, PCAP_ERRBUF_SIZE> error{};
    mHandle.reset(pcap_create(name.c_str(), error.data()));
    pcap_set_timeout(mHandle.get(), 2);
    pcap_set_buffer_size(mHandle.get(), 64 << 20);
    if (pcap_activate(mHandle.get()) < 0 || pcap_setdirection(mHandle.get(), PCAP_D_IN) != 0 ||
        pcap_setnonblock(mHandle.get(), 1, error.data()) != 0)
        throw std::runtime_error(pcap_geterr(mHandle.get()));
}

void Probe::Send(const std::vector<std::string>& frames)
{
    for (const std::string& frame : frames)
        if (pcap_inject(mHandle.get(), frame.data(), frame.size()) < 0)
            throw std::runtime_error(pcap_geterr(mHandle.get()));
}

std::vector<std::string> Probe::Receive(std::size_t count)
{
    std::vector<std::string> frames;
    Eventually([&] {
        pcap_pkthdr* header = nullptr;
        for (const u_char* bytes = nullptr; pcap_next_ex(mHandle.get(), &header, &bytes) == 1;)
            frames.emplace_back(reinterpret_cast<const char*>(bytes), header->caplen);
        return frames.size() >= count;
    });
    return frames;
}

void CheckRealTraffic(const Namespace& first, const Namespace& second)
{
    for (const char* host : {"192.0.2.2", "2001:db8::2"})
    {
        // The first finds the neighbour; the others fill a frame, and take fragments.
        BOOST_CHECK_NO_THROW(first.Do(
            fmt::format("ping -c 1 -w 30 {0}; ping -c 5 -A -w 30 -s 1452 {0}; ping -c 2 -A -w 30 -s 9000 {0}", host)));
        Process server = second.Start("iperf3 --server --one-off --forceflush");
        server.AwaitWords("listening");
        BOOST_CHECK_NO_THROW(
            first.Do(fmt::format("timeout 120 iperf3 --client {} --bidir --parallel 2 --bytes 40M", host)));
    }
    CheckDownloads(first, second);
}

boost::unit_test::precondition NeedsTrafficPrograms()
{
    return Needs("ping -V && iperf3 --version && curl --version && python3 --version");
}

}
