#include "Tests/Fuzz/Targets/Targets.h"

#include <boost/test/unit_test.hpp>

#include <algorithm>

using namespace OpenNet::Fuzz;

struct Isolated
{
    Isolated() { Isolate(); }
};

BOOST_TEST_GLOBAL_FIXTURE(Isolated);

// Seeds that were all refused would leave a fuzzer at the front door.
BOOST_AUTO_TEST_CASE(EachTargetAcceptsManyOfItsSeeds)
{
    for (const Target& target : AllTargets())
        BOOST_TEST_CONTEXT(target.name)
        {
            const Inputs seeds = target.seeds();
            BOOST_TEST(std::ranges::count_if(seeds, target.run) > std::ssize(seeds) / 2);
        }
}

BOOST_AUTO_TEST_CASE(FindingsStayMended)
{
    for (const Target& target : AllTargets())
        for (const std::string& input : ReadFolder("Tests/Fuzz/Findings/" + std::string(target.name)))
            BOOST_TEST_CONTEXT(target.name << ", " << input.size() << " bytes")
            {
                BOOST_CHECK_NO_THROW(target.run(input));
            }
}
