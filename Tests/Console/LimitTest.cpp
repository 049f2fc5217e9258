// The limits of Docs/Limits.md that a running instance sets its clients, from both sides.

#include "Tests/Console/Served.h"
#include "Tests/Sanitizers/Sanitizers.h"

#include <fmt/core.h>

#include <list>

using namespace OpenNet::Test;

namespace
{

/// With 1 GiB of memory and two minutes of processor time.
struct CappedInstance : Served
{
    CappedInstance() : Served(fmt::format("--replay {}", Demo))
    {
        if (!Sanitized)
            REQUIRE_SUCCESS(Shell(fmt::format("prlimit --pid {} --data=1073741824 --cpu=120", process.Id())));
        Do({"Stop"});
    }
};

}

BOOST_FIXTURE_TEST_SUITE(Limits, CappedInstance)

BOOST_AUTO_TEST_CASE(AClientsLine)
{
    const std::string longest = "Adapter List" + std::string(8192 - 12, ' ');
    BOOST_TEST(Has(Do({longest}), Demo));
    BOOST_TEST(Ends(Attached(socket, {longest + ' '}), 1, "limit of 8192 bytes"));
    for (const std::string& rest : {std::string(" \n"), std::string(20000, ' ')})
    {
        const RawClient client(socket);
        client.Send("run " + longest + rest);
        BOOST_TEST(Has(client.Receive("fail\n"), "limit of 8192 bytes"));
    }
}

BOOST_AUTO_TEST_CASE(Clients)
{
    std::list<RawClient> clients;
    // One that has left may hold its place for a moment.
    const auto admit = [&] {
        clients.emplace_back(socket).Send("run Adapter List\n");
        const bool served = clients.back().Receive("ok\n").ends_with("ok\n");
        if (!served)
            clients.pop_back();
        return served;
    };
    while (clients.size() < 32)
        BOOST_REQUIRE(Eventually(admit));
    BOOST_TEST(Ends(Attached(socket, {"Stats"}), 1, "32 clients, its limit"));
    clients.pop_front();
    BOOST_TEST(Eventually(admit));
}

BOOST_AUTO_TEST_SUITE_END()
