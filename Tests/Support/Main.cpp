#include <boost/test/results_collector.hpp>
#include <boost/test/tree/traverse.hpp>
#include <boost/test/tree/visitor.hpp>
#include <boost/test/unit_test.hpp>
#include <fmt/core.h>

#include <cstdlib>

namespace
{

namespace test = boost::unit_test;

/// By itself, or with a suite that it is in.
bool IsSkipped(const test::test_unit& unit)
{
    return test::results_collector.results(unit.p_id).p_skipped ||
           (unit.p_parent_id != test::INV_TEST_UNIT_ID &&
            IsSkipped(test::framework::get(unit.p_parent_id, test::TUT_SUITE)));
}

struct Tally : test::test_tree_visitor
{
    using test::test_tree_visitor::visit;

    void visit(const test::test_case& one) override
    {
        const test::test_results& results = test::results_collector.results(one.p_id);
        if (IsSkipped(one))
        {
            fmt::print("skipped: {}\n", one.full_name());
            ++skipped;
        }
        else
            ++(results.passed() && results.p_assertions_passed != 0 ? passed : failed);
    }

    unsigned passed = 0;
    unsigned failed = 0;
    unsigned skipped = 0;
};

}

int main(int argc, char** argv)
{
    // Boost.Test's signal handlers would displace the one by which PoCL survives a division by zero.
    setenv("BOOST_TEST_CATCH_SYSTEM_ERRORS", "no", 0);
    // Its colours spill into the next line, which scripts read.
    setenv("BOOST_TEST_COLOR_OUTPUT", "no", 0);
    struct Summary : test::test_observer
    {
        bool anyFailed = false;

        // After Boost's own observers, one of which holds an uninitialised flag until it has been started.
        int priority() override { return 100; }

        void test_finish() override
        {
            Tally tally;
            test::traverse_test_tree(test::framework::master_test_suite(), tally);
            anyFailed = tally.failed != 0;
            fmt::print("{} passed, {} failed, {} skipped\n", tally.passed, tally.failed, tally.skipped);
        }
    };
    static Summary summary;
    const int status = test::unit_test_main(
        [] {
            test::framework::register_observer(summary);
            return true;
        },
        argc, argv);
    // Boost.Test passes a test that has asserted nothing.
    return status == 0 && summary.anyFailed ? EXIT_FAILURE : status;
}
