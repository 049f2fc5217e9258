#include "OpenNet/Tensor/GroupRows.h"
#include "Tests/Support/Environment.h"
#include "Tests/Tensor/Examples/Examples.h"
#include "Tests/Tensor/Reference.h"

using namespace OpenNet;
using namespace OpenNet::Test;
using enum DataType;

BOOST_AUTO_TEST_SUITE(Manual)

BOOST_AUTO_TEST_CASE(GroupedConvolution)
{
    Random random(19);
    const Matrix image = RandomMatrix(random, {8, 8, 6}, QASYMM8);
    const Matrix filter = RandomMatrix(random, {3, 3, 2, 9}, QASYMM8_SIGNED);
    const Ints bias = random.SomeInts(9, 50'000, 100'000);
    std::vector<float> scales;
    for (const int divisor : random.SomeInts(9, 500, 1000))
        scales.push_back(1.0F / static_cast<float>(divisor));

    Bytes expected;
    for (std::size_t channel = 0; channel < 9; ++channel)
        for (std::size_t at = 0; at < 36; ++at)
        {
            int sum = bias[channel];
            for (std::size_t tap = 0; tap < 18; ++tap)
                sum += image.At(channel / 3 * 2 + tap / 9, at / 6 + tap / 3 % 3, at % 6 + tap % 3) *
                       filter.At(channel * 2 + tap / 9, tap / 3 % 3, tap % 3);
            expected.push_back(Saturate(RoundFloat(sum, scales[channel]), {}));
        }

    KernelGroup group = Examples::GroupedConvolution(TestProcessor(), 3);
    const Tensor output = MakeTensor({{6, 6, 9}, U8});
    REQUIRE_OK(group.SetArgument("In", image.Upload()));
    REQUIRE_OK(group.SetArgument("Filter", filter.Upload()));
    REQUIRE_OK(group.SetArgument("Bias", MakeTensor({{9}, S32}, bias)));
    REQUIRE_OK(group.SetArgument("Scale", MakeTensor({{9}, F32}, scales)));
    REQUIRE_OK(group.SetArgument("Out", output));
    REQUIRE_OK(group.Run());
    BOOST_CHECK(Same(ValuesOf<std::uint8_t>(output), expected));
}

BOOST_AUTO_TEST_CASE(PayloadDistance)
{
    constexpr std::size_t Rows = 256;
    Random random(20);
    const Matrix weights = RandomMatrix(random, {2, 16}, QASYMM8_SIGNED);
    const Matrix payloads = RandomMatrix(random, {64, Rows}, QASYMM8);
    Matrix distances{{16, Rows}, QASYMM8, {}};
    for (std::size_t i = 0; i < 16 * Rows; ++i)
        distances.bytes.push_back(std::abs(payloads.At(0, i / 16, i % 16) - payloads.At(0, i / 16, 32 + i % 16)));
    const Ints expected = Product(distances, weights);

    KernelGroup group = Examples::PayloadDistance(TestProcessor(), Rows, {weights.bytes.begin(), weights.bytes.end()});
    const Tensor scores = MakeTensor({{2, Rows}, S32});
    REQUIRE_OK(group.SetArgument("Payloads", payloads.Upload()));
    REQUIRE_OK(group.SetArgument("Scores", scores));
    REQUIRE_OK(group.Run());
    BOOST_CHECK(Same(ValuesOf<int>(scores), expected));

    // As an adapter runs it, on a batch of 3: the rows beyond the first tile are not computed.
    const auto& device = Internal::DeviceOf(TestProcessor());
    const auto runner = Internal::RowFunctionOf(group)->MakeRunner(device, Rows);
    const cl::CommandQueue queue = device->MakeQueue();
    Ints batch(2 * Rows, PoisonInt);
    Internal::WriteBuffer(queue, runner->Input().buffer, 0, 3 * 64, payloads.bytes.data());
    Internal::WriteBuffer(queue, runner->Output().buffer, 0, 4 * batch.size(), batch.data());
    runner->Enqueue(queue, 3);
    Internal::ReadBuffer(queue, runner->Output().buffer, 0, 4 * batch.size(), batch.data());
    BOOST_CHECK(Same(Ints(batch.begin(), batch.begin() + 6), Ints(expected.begin(), expected.begin() + 6)));
    BOOST_CHECK_EQUAL(batch.back(), PoisonInt);
}

BOOST_AUTO_TEST_CASE(ThePageShowsTheCodeThatIsTested)
{
    const std::string page = ReadFile("Docs/KernelGroups.md");
    for (const auto& [file, from] : {std::pair{"GroupedConvolution.cpp", "OpenNet::KernelGroup"},
                                     {"PayloadDistance.cpp", "OpenNet::KernelGroup"},
                                     {"Examples.cl", "#include"}})
    {
        const std::string code = ReadFile(std::string("Tests/Tensor/Examples/") + file);
        BOOST_CHECK_MESSAGE(page.find(code.substr(code.find(from))) != std::string::npos,
                            "the page's copy of " << file << " is out of date");
    }
}

BOOST_AUTO_TEST_SUITE_END()
