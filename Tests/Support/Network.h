#pragma once

#include "Tests/Support/Process.h"

#include <memory>
#include <vector>

struct pcap;

namespace OpenNet::Test
{

/// Skips a test without the privilege to make network namespaces, or without `ip` and `ethtool`.
boost::unit_test::precondition NeedsNamespaces();

/// A network namespace of the test's own, which goes with the object and what runs in it. Its loopback is up, and IPv6
/// is off, so that its interfaces send nothing unasked.
class Namespace
{
public:
    /// Keeps the calling thread inside, with the threads and processes that it starts meanwhile.
    class Visit
    {
    public:
        explicit Visit(const Namespace& visited);
        Visit(const Visit&) = delete;
        Visit& operator=(const Visit&) = delete;
        ~Visit();

    private:
        int mHome;
    };

    Namespace();
    Namespace(const Namespace&) = delete;
    Namespace& operator=(const Namespace&) = delete;
    ~Namespace();

    /// For `ip link set ... netns`.
    [[nodiscard]] std::string Path() const;

    [[nodiscard]] Outcome Shell(const std::string& command) const;
    /// Throws unless every command succeeds. Returns their output.
    std::string Do(const std::string& commands) const;
    [[nodiscard]] Process Start(const std::string& command) const;

    /// Makes a veth pair from `name` to the other's `otherName`, and waits until it is up.
    void Connect(const std::string& name, const Namespace& other, const std::string& otherName = "eth0") const;
    void AwaitUp(const std::string& name) const;
    /// Gives an interface 192.0.2.HOST/24 and 2001:db8::HOST/64.
    void Address(unsigned host, const std::string& name = "eth0") const;
    void TurnOffloadsOff(const std::string& name) const;

private:
    int mFile = -1;
};

/// Two hosts, each with an `eth0` that has no address yet. The wires end at the middle's `west` and `east`.
struct Line
{
    Line();

    Namespace left;
    Namespace middle;
    Namespace right;
};

/// Sends and captures on an interface, through libpcap.
class Probe
{
public:
    explicit Probe(const Namespace& inside, const std::string& name = "eth0");

    void Send(const std::vector<std::string>& frames);
    /// What has come in, once that is at least `count` frames or a minute has passed.
    std::vector<std::string> Receive(std::size_t count);

private:
    std::unique_ptr<pcap, void (*)(pcap*)> mHandle;
};

/// Checks ping, iperf3 and a download of 100 MB between hosts 1 and 2, over IPv4 and IPv6.
void CheckRealTraffic(const Namespace& first, const Namespace& second);
/// Skips a test without the programs for that.
boost::unit_test::precondition NeedsTrafficPrograms();

}
