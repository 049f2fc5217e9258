// A bridge blocks real clients by a list of names, which is replaced under traffic.
#include "Tests/Support/Job.h"
#include "Tests/Support/Network.h"

using namespace OpenNet::Test;

namespace
{

/// A client on the left, web and name servers on the right, and the tool between them.
struct NamedHosts
{
    explicit NamedHosts(const std::string& flags)
    {
        line.left.Address(1);
        line.right.Address(2);
        line.right.Do(
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test -keyout " +
            folder / "tls.pem" + " -out " + folder / "tls.pem");
        {
            const Namespace::Visit visit(line.right);
            web.emplace("python3 Tests/Live/download_server.py " + folder / "");
            dns.emplace("dnsmasq -d -C /dev/null --no-resolv --no-hosts --address=/#/192.0.2.2");
        }
        web->AwaitWords("Serving");
        dns->AwaitWords("started");
        const Namespace::Visit visit(line.middle);
        tool.emplace(fmt::format("{} run -i west -i east --drop-names {} --alerts {} --control {} {}",
                                 Program("OpenNet_Tool"), WriteList("list", "first.example"), folder / "alerts",
                                 folder / "control", flags));
        tool->AwaitRunning();
    }

    /// Writes a hosts file of 50,000 names, of which that is the last.
    std::string WriteList(const std::string& file, const std::string& name) const
    {
        std::string text;
        for (int i = 1; i < 50'000; ++i)
            text += fmt::format("0.0.0.0 host{}.example\n", i);
        std::filesystem::rename(folder.Write("new", text + "0.0.0.0 " + name), folder / file);
        return folder / file;
    }

    [[nodiscard]] bool Resolves(const std::string& name, const std::string& flags = "") const
    {
        return line.left.Shell("dig -r @192.0.2.2 +tries=1 +time=30 +short " + flags + " " + name).output ==
               "192.0.2.2\n";
    }

    /// Returns for how many of five clients the name works.
    [[nodiscard]] int ClientsServed(const std::string& name) const
    {
        const std::string curl = "curl -sSk --noproxy '*' -m 60 --connect-to ::192.0.2.2: ";
        int served = Resolves(name) + Resolves(name, "+tcp");
        for (const std::string& command : {curl + "http://" + name + ":8000", curl + "https://" + name + ":8443",
                                           "python3 Tests/Live/split_hello.py " + name})
            served += line.left.Shell(command).status == 0;
        return served;
    }

    [[nodiscard]] Outcome Command(const std::string& text) const
    {
        return Tool(fmt::format("attach {} -c '{}'", folder / "control", text));
    }

    Line line;
    Folder folder;
    std::optional<Process> web;
    std::optional<Process> dns;
    std::optional<Process> tool;
};

}

BOOST_AUTO_TEST_SUITE(
    LiveNames, *NeedsNamespaces() *
                   Needs("command -v curl && command -v dig && command -v dnsmasq && openssl version && python3 -V"))

BOOST_AUTO_TEST_CASE(AListedNameFailsAndANewListLosesNoPacket)
{
    NamedHosts hosts("--reject --reload");
    Process& tool = hosts.tool.value();
    BOOST_TEST(hosts.ClientsServed("www.first.example") == 0);
    BOOST_TEST(hosts.ClientsServed("notfirst.example") == 5);
    BOOST_TEST(hosts.line.left.Do("dig -r @192.0.2.2 host7.example").find("status: REFUSED") != std::string::npos);

    Process ping = hosts.line.left.Start("ping -q -i 0.005 -c 600 192.0.2.2");
    REQUIRE_SUCCESS(hosts.Command("Names Load " + hosts.WriteList("other", "second.example")));
    BOOST_TEST(hosts.Resolves("first.example"));
    BOOST_TEST(!hosts.Resolves("second.example"));
    BOOST_TEST(Ends(hosts.Command("Names Load " + hosts.folder.Write("bad", "a.example\nnot a name")), 1, "bad:2: "));
    BOOST_TEST(hosts.Command("Names Display").output.find("Names: 50000") != std::string::npos);
    REQUIRE_SUCCESS(hosts.Command("Names Rollback"));
    BOOST_TEST(!hosts.Resolves("first.example"));
    hosts.WriteList("list", "third.example");
    tool.Await([&] { return !hosts.Resolves("third.example"); });
    BOOST_TEST(ping.End(0).output.find("600 received") != std::string::npos);
    BOOST_TEST(hosts.ClientsServed("first.example") == 5);
    REQUIRE_SUCCESS(tool.End());
}

BOOST_AUTO_TEST_CASE(AHangUpReopensTheLogs)
{
    NamedHosts hosts("--reject");
    Process& tool = hosts.tool.value();
    const std::string log = hosts.folder / "alerts";
    BOOST_TEST(!hosts.Resolves("host1.example"));
    tool.Await([&] { return !ReadFile(log).empty(); });
    std::filesystem::rename(log, log + ".1");
    kill(tool.Id(), SIGHUP);
    tool.Await([&] { return std::filesystem::exists(log); });
    BOOST_TEST(!hosts.Resolves("host2.example"));
    REQUIRE_SUCCESS(tool.End());
    CHECK_COLUMN(ParseJsonLines(ReadFile(log + ".1")), "/alert/signature", R"(["host1.example"])");
    CHECK_COLUMN(ParseJsonLines(ReadFile(log)), "/alert/signature", R"(["host2.example"])");
}

BOOST_AUTO_TEST_SUITE_END()
