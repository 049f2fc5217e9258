// Models at the limits of Docs/Limits.md, and small ones that ask for much.

#include "Tests/Model/Models.h"
#include "Tests/Sanitizers/Sanitizers.h"

#include <fmt/core.h>

#include <sys/resource.h>

#include <ctime>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

/// While it lives, the process may take 1.5 GiB more memory and a minute more of processor time.
class ResourceCap
{
public:
    ResourceCap()
    {
        getrlimit(RLIMIT_DATA, &mData);
        getrlimit(RLIMIT_CPU, &mTime);
        if (Sanitized)
            return;
        const std::string status = ReadFile("/proc/self/status");
        const rlim_t used = std::stoul(status.substr(status.find("VmData:") + 7)) << 10;
        const rlimit data{used + (rlim_t{3} << 29), mData.rlim_max};
        const rlimit time{static_cast<rlim_t>(std::clock() / CLOCKS_PER_SEC + 60), mTime.rlim_max};
        BOOST_REQUIRE(setrlimit(RLIMIT_DATA, &data) == 0 && setrlimit(RLIMIT_CPU, &time) == 0);
    }

    ResourceCap(const ResourceCap&) = delete;
    ResourceCap& operator=(const ResourceCap&) = delete;

    ~ResourceCap()
    {
        setrlimit(RLIMIT_DATA, &mData);
        setrlimit(RLIMIT_CPU, &mTime);
    }

    Model model;

private:
    rlimit mData{};
    rlimit mTime{};
};

constexpr const char* SmallestGraph = "(float[N, 4] x) => (float y) { y = Relu(x) }";

/// That many nodes in a row.
std::string ChainOf(int length, const char* operation)
{
    std::string nodes;
    for (int i = 0; i < length; ++i)
        nodes += fmt::format("a{} = {}(a{}) ", i + 1, operation, i);
    return Compile(fmt::format("(float[N, 4] a0) => (float a{}) {{ {} }}", length, nodes));
}

}

BOOST_FIXTURE_TEST_SUITE(Limits, ResourceCap)

BOOST_AUTO_TEST_CASE(TheFile)
{
    // Field 6 of a model is its documentation. The length here takes four bytes.
    std::string file = Compile(SmallestGraph) + '\x32';
    const std::size_t length = (256 << 20) - file.size() - 4;
    for (int shift = 0; shift < 28; shift += 7)
        file += static_cast<char>((length >> shift & 127) | (shift < 21 ? 128 : 0));
    file.resize((256 << 20) + 1, 'x');
    REQUIRE_OK(model.Load(file.data(), file.size() - 1));
    CHECK_STATUS(model.Load(file.data(), file.size()), STATUS_INVALID_MODEL, "past the limit of 268435456");
}

BOOST_AUTO_TEST_CASE(InputsAndOutputs)
{
    REQUIRE_OK(Load(model, Compile("(float[N, 65536] x) => (float y) { y = Relu(x) }")));
    BOOST_TEST((model.GetInputSize() == 65536 && model.GetOutputSize() == 65536));
    CHECK_STATUS(Load(model, Compile("(float[N, 32769] x) => (float y) { y = Concat<axis = 1>(x, x) }")),
                 STATUS_INVALID_MODEL, "outputs are past the limit of 65536");
}

BOOST_AUTO_TEST_CASE(NodesAndSteps)
{
    REQUIRE_OK(Load(model, ChainOf(4096, "Relu")));
    CHECK_STATUS(Load(model, ChainOf(4097, "Relu")), STATUS_INVALID_MODEL, "nodes are past the limit of 4096");
    REQUIRE_OK(Load(model, ChainOf(512, "Softmax")));
    CHECK_STATUS(Load(model, ChainOf(513, "Softmax")), STATUS_INVALID_MODEL, "steps are past the limit of 512");
}

BOOST_AUTO_TEST_CASE(ASmallFileThatDeclaresAHugeTensor)
{
    const auto declare = [&](const char* fields) {
        return Load(model,
                    Compile(SmallestGraph, fmt::format(R"(graph {{ initializer {{ name: "c" {} }} }})", fields)));
    };
    CHECK_STATUS(declare("dims: [1048576, 1048576] data_type: 1"), STATUS_INVALID_MODEL, "limit of 67108864");
    CHECK_STATUS(declare("dims: 67108864 data_type: 7"), STATUS_INVALID_MODEL, "but it has 0");
    CHECK_STATUS(declare("dims: 67108864 data_type: 7 data_location: EXTERNAL"), STATUS_INVALID_MODEL,
                 "with the external data are past the limit of 268435456");
}

BOOST_AUTO_TEST_CASE(ASmallFileWhoseConstantsDoubleOverAndOver)
{
    std::string nodes;
    for (int i = 0; i < 40; ++i)
        nodes += fmt::format("c{1} = Concat<axis = 0>(c{0}, c{0}) ", i, i + 1);
    CHECK_STATUS(
        Load(model, Compile("(float[N, 4] x) => (float y) <uint8[1] c0 = {1}> { a = Cast<to = 1>(c40) y = Add(x, a) " +
                            nodes + "}")),
        STATUS_INVALID_MODEL, "past the limit");
}

BOOST_AUTO_TEST_SUITE_END()
