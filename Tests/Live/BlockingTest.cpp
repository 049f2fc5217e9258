// A bridge blocks real SSH by its class, and breaks no other connection.
#include "Tests/Support/Network.h"
#include "Tests/Support/Tool.h"

#include <fmt/core.h>

#include <atomic>
#include <thread>

using namespace OpenNet::Test;

namespace
{

constexpr std::array BlockingPolicies = {"--drop-class ssh --reject", "--keep-class http,tls,dns --reject"};

/// The servers' keys and files. Any segment of the text, taken alone, reads as SSH.
const Folder& ServedFiles()
{
    static const Folder folder;
    static const Outcome made = Shell(
        fmt::format("cd {} && yes SSH-2.0-OpenSSH_9.2p1 | head -c 300000 >text && cp text held && head -c 300000 "
                    "/dev/urandom >random && "
                    "echo hello >small && dropbearkey -t ed25519 -f ssh.key && openssl req -x509 -newkey ec -pkeyopt "
                    "ec_paramgen_curve:prime256v1 -nodes -subj /CN=test -keyout tls.pem -out tls.pem",
                    folder / ""));
    REQUIRE_SUCCESS(made);
    return folder;
}

/// A client on the left, and web and SSH servers on the right.
struct Hosts
{
    Hosts(const Namespace& left, const Namespace& right)
        : client(left), web(right.Start("python3 Tests/Live/download_server.py " + ServedFiles() / "")),
          ssh(right.Start("dropbear -F -E -s -p 4430 -r " + ServedFiles() / "ssh.key" + " -P " + scratch / "pid"))
    {
        std::filesystem::remove(ServedFiles() / "go");
        web.AwaitWords("Serving");
        ssh.AwaitWords("Not backgrounding");
    }

    /// The login fails in any case, and what it says tells how far it got.
    [[nodiscard]] Outcome LogIn() const
    {
        return client.Shell("timeout 60 ssh -F none -p 4430 -o BatchMode=yes -o StrictHostKeyChecking=no -o "
                            "UserKnownHostsFile=/dev/null -o PubkeyAuthentication=no nobody@192.0.2.2");
    }

    /// Each download has a connection of its own.
    [[nodiscard]] Process StartDownloads() const
    {
        std::string command = "curl -sSk --noproxy '*' -m 60 --parallel --parallel-max 4 --output-dir " + scratch / "";
        for (unsigned i = 0; i < 100; ++i)
            command += fmt::format(" {}/{} -o {}", i % 2 == 0 ? "http://192.0.2.2:8000" : "https://192.0.2.2:8443",
                                   Names.at(i % 3), i);
        return client.Start(command);
    }

    void CheckBlocksOnlySsh() const
    {
        Process downloads = StartDownloads();
        BOOST_TEST(Ends(LogIn(), 255, "Connection reset"));
        BOOST_TEST(Ends(downloads.End(0), 0));
        unsigned whole = 0;
        for (unsigned i = 0; i < 100; ++i)
        {
            whole += ReadFile(scratch / std::to_string(i)) == ReadFile(ServedFiles() / Names.at(i % 3));
            std::filesystem::remove(scratch / std::to_string(i));
        }
        BOOST_TEST(whole == 100);
    }

    void StartHeldDownload()
    {
        const Namespace::Visit visit(client);
        held.emplace("curl -sS --noproxy '*' -m 300 http://192.0.2.2:8000/held -o " + scratch / "held");
        web.AwaitWords("Holding");
    }

    void CheckHeldDownloadGoesOn()
    {
        ServedFiles().Write("go", "");
        BOOST_TEST(Ends(held.value().End(0), 0));
        BOOST_TEST((ReadFile(scratch / "held") == ReadFile(ServedFiles() / "held")));
    }

    static constexpr std::array Names = {"text", "random", "small"};
    const Namespace& client;
    Folder scratch;
    Process web;
    Process ssh;
    std::optional<Process> held;
};

/// The tool with the classifier, once its packets move.
struct Classifying : Process
{
    Classifying(const Namespace& middle, const std::string& flags) : Classifying(Namespace::Visit(middle), flags) {}

    Classifying(const Namespace::Visit& /*inside*/, const std::string& flags)
        : Process(fmt::format("{} run -m Models/protocols.onnx {}", Program("OpenNet_Tool"), flags))
    {
        AwaitRunning();
    }
};

/// One download starts through an earlier run of the tool, which tracks no flows.
void CheckOnInterfaces(const std::string& flags, bool offloads)
{
    const Line line;
    for (const auto& [inside, name] :
         {std::pair(&line.left, "eth0"), {&line.middle, "west"}, {&line.middle, "east"}, {&line.right, "eth0"}})
        if (!offloads)
            inside->TurnOffloadsOff(name);
    line.left.Address(1);
    line.right.Address(2);
    Hosts hosts(line.left, line.right);
    Classifying plain(line.middle, "-i west -i east");
    BOOST_TEST(Ends(hosts.LogIn(), 255, "Permission denied"));
    hosts.StartHeldDownload();
    REQUIRE_SUCCESS(plain.End());

    const std::string control = hosts.scratch / "control";
    Classifying tool(line.middle, fmt::format("-i west -i east --flows --control {} {}", control, flags));
    hosts.CheckBlocksOnlySsh();

    // The same network under another hash takes the model's place while the downloads run.
    const std::string other = hosts.scratch.Write("other.onnx", ReadFile("Models/protocols.onnx") + "\x32\x01x");
    std::atomic<bool> hasEnded = false;
    std::thread swaps([&] {
        for (bool back = false; !hasEnded; back = !back)
            Tool(fmt::format("attach {} -c 'Model {}'", control, back ? "Rollback" : "Load " + other));
    });
    tool.Await([&] {
        return Tool(fmt::format("attach {} -c Stats", control)).output.find("other.onnx") != std::string::npos;
    });
    hosts.CheckBlocksOnlySsh();
    hasEnded = true;
    swaps.join();

    hosts.CheckHeldDownloadGoesOn();
    BOOST_TEST(Ends(tool.End(), 0, "1 TCP flow was first seen after the handshake"));
}

}

BOOST_AUTO_TEST_SUITE(Blocking,
                      *NeedsNamespaces() *
                          Needs("command -v curl && command -v dropbear && ssh -V && openssl version && python3 -V"))

BOOST_AUTO_TEST_CASE(OnInterfacesWithOffloadsWithoutThemAndWithFourQueues)
{
    for (const std::string policy : BlockingPolicies)
        BOOST_TEST_CONTEXT(policy)
        {
            CheckOnInterfaces(policy, true);
            CheckOnInterfaces(policy, false);
            CheckOnInterfaces(policy + " --queues 4", true);
        }
}

BOOST_AUTO_TEST_CASE(OnDpdkTaps, *Needs("test -w /dev/net/tun"))
{
    for (const std::string policy : BlockingPolicies)
    {
        const Line line;
        line.left.Address(1);
        line.right.Address(2);
        Hosts hosts(line.left, line.right);
        const std::string join = "for side in west east; do ip link set $side master $side-bridge; done";
        line.middle.Do(
            "for side in west east; do ip link add $side-bridge up type bridge; done; ip link set west master "
            "east-bridge; ip link set east master east-bridge");
        hosts.StartHeldDownload();
        line.middle.Do(join);

        Classifying tool(line.middle,
                         "--dpdk net_tap0,iface=west-tap --dpdk net_tap1,iface=east-tap --flows " + policy);
        line.middle.Do("for side in west east; do ip link set $side-tap up master $side-bridge; done");
        line.left.Do("ping -c 1 -w 30 192.0.2.2");
        hosts.CheckBlocksOnlySsh();
        hosts.CheckHeldDownloadGoesOn();
        BOOST_TEST(Ends(tool.End(), 0, "flow_rejects"));
    }
}

BOOST_AUTO_TEST_CASE(WithoutFlowsAPolicyWarnsOnce)
{
    const Line line;
    const Outcome outcome = Classifying(line.middle, "-i west -i east --drop-class ssh").End();
    BOOST_TEST(Ends(outcome, 0, "can stall innocent TCP"));
    BOOST_TEST(outcome.errors.find("can stall") == outcome.errors.rfind("can stall"));
    BOOST_TEST(Classifying(line.middle, "-i west -i east --drop-class ssh --flows").End().errors.find("can stall") ==
               std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
