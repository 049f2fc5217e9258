// Runs the Python package's own tests, and the examples of its page.
#include "Tests/Sanitizers/Sanitizers.h"
#include "Tests/Support/Manual.h"
#include "Tests/Support/Tool.h"

#include <fmt/core.h>

using namespace OpenNet::Test;

namespace
{

std::string Interpreter()
{
    return fmt::format("PYTHONPATH={} OPENNET_TOOL={} \"${{OPENNET_PYTHON:-python3}}\"", Program("../python"),
                       Program("OpenNet_Tool"));
}

}

BOOST_FIXTURE_TEST_SUITE(PythonPackage, Folder,
                         *NeedsNoSanitizer() *
                             Needs(Interpreter() + " -c 'import onnxruntime, pandas, pytest, scapy, skl2onnx'"))

BOOST_AUTO_TEST_CASE(ItsTestsPass)
{
    const Outcome outcome = Shell(Interpreter() + " -m pytest -q -p no:cacheprovider Tests/Python");
    BOOST_TEST(outcome.status == 0, outcome.output << outcome.errors);
}

BOOST_AUTO_TEST_CASE(TheExamplesRun)
{
    Write("train.py", CodeBlocks("Docs/Python.md", "python").at(0));
    Write("test_kernel.py", CodeBlocks("Docs/Python.md", "python").at(1));
    const Outcome outcome = Shell(fmt::format("cp {0} Kernels/Examples/block_port.cl {1} && cd {1} && {2} train.py && "
                                              "{2} -m pytest -q",
                                              Demo, *this / "", Interpreter()));
    REQUIRE_SUCCESS(outcome);
    BOOST_TEST(outcome.output.find("class   ssh") != std::string::npos, outcome.output);
}

BOOST_AUTO_TEST_SUITE_END()
