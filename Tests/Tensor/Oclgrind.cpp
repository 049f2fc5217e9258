#include "Tests/Support/Environment.h"

using namespace OpenNet::Test;

// The suites whose cases are small enough to interpret. Between them they run every portable kernel.
BOOST_AUTO_TEST_CASE(OclgrindFindsNoBadAccessOrRace, *Needs("command -v oclgrind"))
{
    const Folder folder;
    const std::string log = folder / "oclgrind.log";
    const Outcome outcome = Shell("oclgrind --data-races --log " + log + ' ' + Program("OpenNet_TestTensor") +
                                  " --run_test=Operations,Slices,Gemm,OutputStage,Merging,Groups,Manual");
    BOOST_CHECK_MESSAGE(outcome.status == 0, outcome.output << outcome.errors);
    BOOST_CHECK_NE(outcome.output.find("device: Oclgrind"), std::string::npos);
    BOOST_CHECK_EQUAL(ReadFile(log), "");
}
