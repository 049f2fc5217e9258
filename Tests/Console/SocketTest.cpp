#include "Tests/Console/Served.h"

#include <fmt/core.h>

#include <list>

using namespace OpenNet::Test;

BOOST_AUTO_TEST_CASE(TheSocketIsPrivateAndOutlastsACrash)
{
    namespace fs = std::filesystem;
    Served served(fmt::format("--replay {} --metrics 0", Demo));
    BOOST_TEST((fs::status(served.socket).permissions() == (fs::perms::owner_read | fs::perms::owner_write)));
    const std::string kept = served.folder.Write("kept", "mine");
    const auto run = [&](const std::string& flags) {
        return Tool(fmt::format("run -r {} -w {} {}", Demo, kept, flags));
    };
    BOOST_TEST(Ends(run("--control " + served.socket), 1, "Another instance answers"));
    BOOST_TEST(Ends(run("--control " + kept), 1, "is not a socket"));
    BOOST_TEST(Ends(run("--control /" + std::string(200, 'x')), 1, "1 to 107 bytes"));
    BOOST_TEST(Ends(run(fmt::format("--metrics {}", served.Port())), 1, "already in use"));
    BOOST_TEST(ReadFile(kept) == "mine");
    served.Do({"Stats"});

    served.process.End(SIGKILL);
    BOOST_TEST(Ends(Attached(served.socket, {"Stats"}), 1, "Cannot attach"));
    REQUIRE_SUCCESS(run("--control " + served.socket));
    BOOST_TEST(!fs::exists(served.socket));
}

BOOST_AUTO_TEST_CASE(BadClientsDisturbNobody)
{
    const MarkFiles files;
    Served served(files.Flags() + " --metrics 0");
    std::string flood;
    while (flood.size() < 100000)
        flood += "run Kernel Display\nrun UserBuffer Dump\nrun Stats json\n";

    const RawClient silent(served.socket);
    const RawClient halfLine(served.socket);
    halfLine.Send("run Sto");
    const RawClient deaf(served.socket);
    deaf.Send(flood);
    const RawClient deafTracer(served.socket);
    deafTracer.Send("run Trace 10000\nrun Stats watch 0.1\n");
    RawClient(served.socket).Send("run Trace 5 tcp port 9\n");
    RawClient(served.socket).Send("run Stop");
    const RawClient silentScraper(served.Port());
    for (const std::string& rubbish : {ReadFile(Demo).substr(0, 5000) + "\n\n", std::string(20000, 'x')})
    {
        const RawClient client(served.socket);
        client.Send(rubbish);
        BOOST_TEST(client.Receive().find("ok\n") == std::string::npos);
        const RawClient scraper(served.Port());
        scraper.Send(rubbish);
        BOOST_TEST(scraper.Receive().find("200 OK") == std::string::npos);
    }

    files.SetVersion("2");
    served.Do({"Kernel Load " + files / "mark.cl", "UserBuffer Clear"});
    BOOST_TEST(served.Reason() == "second");
    BOOST_TEST(Has(served.Metrics(), "opennet_running 1"));

    std::list<RawClient> crowd;
    while (crowd.size() < 80)
    {
        crowd.emplace_back(served.socket);
        crowd.emplace_back(served.Port()).Send("GET /metrics HTTP/1.1\r\n");
    }
    served.Do({"Stats"});
    BOOST_TEST(Has(served.Metrics(), "opennet_running 1"));
    crowd.clear();

    std::string answer;
    while (crowd.size() < 40 && answer.find("fail\n") == std::string::npos)
    {
        crowd.emplace_back(served.socket).Send("run Adapter List\n");
        answer = crowd.back().Receive("ok\n");
    }
    BOOST_TEST(Has(answer, "32 clients"));
    crowd.clear();
    served.process.Await([&] { return Attached(served.socket, {"Stats"}).status == 0; });
    BOOST_TEST(served.process.End().status == 0);
}

BOOST_AUTO_TEST_CASE(NamesStayText, *Needs("promtool --version"))
{
    const Folder folder;
    const std::string name = "=cmd|\"a\",\\b\x1b[2J\xc2\x9b\xff\nfake 1";
    Served served(fmt::format("--replay {} -k '{}' -m {} --metrics 0 --labels {}", Demo,
                              folder.Write(name, ReadFile("Kernels/Examples/policy.cl")), ShippedModel,
                              folder.Write("labels", "a\"\\{}é,b,c,d,e,f,g,h,i,j,k,l,m,n,o")));
    const std::string shown =
        served.Do({"Display", "Stats", "Stats watch 0.1 1", "Kernel List", "Stats csv", "Stats json"});
    BOOST_TEST(shown.find_first_of("\x1b\x9b\xff") == std::string::npos);
    BOOST_TEST(Has(shown, R"(/=cmd|""a"",\b\x1b[2J\xc2\x9b\xff\x0afake 1",)"));
    BOOST_TEST(served.Stats()["kernels"][0]["name"] == folder / "=cmd|\"a\",\\b\x1b[2J\u009b\ufffd\nfake 1");

    const std::string metrics = served.Metrics();
    BOOST_TEST(Has(metrics, R"(class="a\"\\{}é")"));
    BOOST_TEST(metrics.find("\nfake") == std::string::npos);
    REQUIRE_SUCCESS(Shell("promtool check metrics <" + folder.Write("metrics", metrics)));

    BOOST_TEST(Has(served.Do({"Kernel Forward Create =1+1", "Adapter SetInputFilter =1+1", "Stats csv"}),
                   ",kernel,0,'=1+1,packets,"));
}

BOOST_AUTO_TEST_CASE(AttachWorksFromAnyFolder)
{
    const Served served(fmt::format("--replay {}", Demo));
    const std::string attach = fmt::format("{} attach {} -c", Program("OpenNet_Tool"), served.socket);
    REQUIRE_SUCCESS(
        Shell(fmt::format("mkdir {0} && cd {0} && rmdir {0} && {1} Stats", served.folder / "gone", attach)));
    REQUIRE_SUCCESS(Shell(fmt::format("mkdir '{0}' && cd '{0}' && {1} 'Trace 1 to t.pcap' && test -s t.pcap",
                                      served.folder / "a\nb", attach)));
}

BOOST_AUTO_TEST_CASE(ATraceIsSavedWhenItsInstanceEnds)
{
    const Folder folder;
    Served served(fmt::format("--replay {}", Demo));
    Process tracer(fmt::format("{} attach {} -c 'Trace 1 tcp port 9 to {}'", Program("OpenNet_Tool"), served.socket,
                               folder / "t.pcap"));
    tracer.Await([&] { return !std::filesystem::is_empty(folder / ""); });
    BOOST_TEST(served.process.End().status == 0);
    BOOST_TEST(std::filesystem::exists(folder / "t.pcap"));
}
