#include "Tests/Tensor/Perceptron.h"

#include <OpenNet/GEMMLowpMatrixMultiplyReshapedKernel.h>
#include <OpenNet/GEMMReshapeLHSMatrixKernel.h>

using namespace OpenNet;
using namespace OpenNet::Test;
using enum GEMMLowpOutputStageType;

namespace
{

/// Runs both forms twice, so that the second run finds stale bytes in the locals.
std::pair<KernelGroup, KernelGroup> CheckBothForms(Random& random, const Perceptron& network, const TensorShape& shape,
                                                   const PaddingSize& guards)
{
    std::pair groups(network.Declare(shape, true, guards), network.Declare(shape, false, guards));
    for (int run = 0; run < 2; ++run)
    {
        const Matrix input = RandomMatrix(random, shape, DataType::QASYMM8);
        const Bytes expected = network.Expected(input);
        for (KernelGroup* group : {&groups.first, &groups.second})
        {
            BOOST_TEST_INFO_SCOPE((group == &groups.first ? "merged" : "not merged"));
            Tensor output = MakeTensor(network.OutputInfo(shape, guards));
            FillWithPoison(output);
            REQUIRE_OK(group->SetArgument("In", input.Upload()));
            REQUIRE_OK(group->SetArgument("Out", output));
            REQUIRE_OK(group->Run());
            BOOST_CHECK(Same(ValuesOf<std::uint8_t>(output), expected));
            BOOST_CHECK(GuardsAreIntact(output));
        }
    }
    BOOST_CHECK_LT(groups.first.GetLaunchQty(), groups.second.GetLaunchQty());
    BOOST_CHECK_LT(groups.first.GetLocalSize(), groups.second.GetLocalSize());
    return groups;
}

std::string DisplayOf(const KernelGroup& group)
{
    std::string text(1 << 14, '\0');
    FILE* out = fmemopen(text.data(), text.size(), "w");
    CHECK_STATUS(group.Display(out), STATUS_OK);
    std::fclose(out);
    return text.substr(0, text.find('\0'));
}

}

BOOST_AUTO_TEST_SUITE(Merging)

BOOST_AUTO_TEST_CASE(AnyBlocksGiveTheSameBytesInFewerLaunches)
{
    Random random(13);
    const BlockPair blocks{{3, 8, 2, false, true}, {4, 8, 2, true, false}};
    const Perceptron network(random, 11, {{17, QUANTIZE_DOWN_FIXEDPOINT, true}, {5, QUANTIZE_DOWN_FLOAT}}, blocks);
    const auto [merged, plain] = CheckBothForms(random, network, {11, 7, 2}, random.Padding());
    BOOST_CHECK_EQUAL(merged.GetLaunchQty(), 4);
    BOOST_CHECK_EQUAL(plain.GetLaunchQty(), 7);

    const std::string shown = DisplayOf(merged);
    for (const char* words :
         {"Launches: 4", "Multiply0 + Stage0 + Reshape1: gemmlowp_mm", "Product0: local S32, no memory",
          "Lhs1: local QASYMM8, 576 bytes in buffer", "In: in QASYMM8, 154 bytes"})
        BOOST_CHECK_MESSAGE(shown.find(words) != std::string::npos, words << " is not in\n" << shown);
}

BOOST_AUTO_TEST_CASE(ACallIsNotMergedWhereThatWouldShow)
{
    Random random(14);
    const BlockPair blocks = BestBlocks();
    const Matrix a = RandomMatrix(random, {5, 3}, DataType::QASYMM8);
    const Matrix b = RandomMatrix(random, {5, 5}, DataType::QASYMM8_SIGNED);
    const Tensor input = a.Upload();
    const Tensor rhs = Reshape(b.Upload(), blocks.rhs);
    Tensor lhs = MakeTensor();
    Tensor product = MakeTensor();
    Tensor output = MakeTensor();
    GEMMReshapeLHSMatrixKernel reshape;
    GEMMLowpMatrixMultiplyReshapedKernel multiply;
    GEMMLowpOutputStageKernel stage;
    REQUIRE_OK(reshape.Configure(&input, &lhs, blocks.lhs));
    REQUIRE_OK(multiply.Configure(&lhs, &rhs, &product, blocks.lhs, blocks.rhs, {3, 5, 5}));
    REQUIRE_OK(stage.Configure(&product, {}, &output, {3, 5, 5}, {}));

    // The caller sees the product; or the multiply's input is overwritten before the stage.
    for (const bool productIsShown : {true, false})
    {
        KernelGraph graph;
        KernelGroup group;
        REQUIRE_OK(graph.OpenKernelGroup("G"));
        REQUIRE_OK(graph.UserKernel("Reshape", reshape));
        REQUIRE_OK(graph.UserKernel("Multiply", multiply));
        REQUIRE_OK(graph.UserKernel("Stage", stage));
        REQUIRE_OK(graph.CloseKernelGroup());
        std::vector calls{UserKernelCall("Reshape", LOC_GROUP, {C_Arg("In"), C_Arg("Lhs")}),
                          UserKernelCall("Multiply", LOC_GROUP, {C_Arg("Lhs"), C_Arg("Rhs"), C_Arg("Product")}),
                          UserKernelCall("Stage", LOC_GROUP, {C_Arg("Product"), C_Arg("Out")})};
        if (!productIsShown)
            calls.insert(calls.end() - 1, UserKernelCall("Reshape", LOC_GROUP, {C_Arg("Zeros"), C_Arg("Lhs")}));
        REQUIRE_OK(graph.UserKernelGroup(
            "G",
            {TCArg(a.type, "In"), TCArg(a.type, "Zeros"), TCArg(b.type, "Rhs"), TCArg(DataType::S32, "Out"),
             TCLocal(a.type, "Lhs"),
             productIsShown ? TCArg(DataType::S32, "Product") : TCLocal(DataType::S32, "Product")},
            calls, &group));
        BOOST_CHECK_EQUAL(group.GetLaunchQty(), calls.size());
        FillWithPoison(output);
        REQUIRE_OK(group.SetArgument("In", input));
        REQUIRE_OK(group.SetArgument("Zeros", MakeTensor(input.GetInfo())));
        REQUIRE_OK(group.SetArgument("Rhs", rhs));
        REQUIRE_OK(group.SetArgument("Out", output));
        if (productIsShown)
            REQUIRE_OK(group.SetArgument("Product", product));
        REQUIRE_OK(group.Run());
        BOOST_CHECK(Same(ValuesOf<int>(output), Product(a, b)));
        BOOST_CHECK(Same(ValuesOf<int>(product), Product(a, b)));
    }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(TunedMerging)

BOOST_AUTO_TEST_CASE(TheBestBlocksGiveTheSameBytesInFewerLaunches)
{
    Random random(15);
    const bool tuned = Internal::DeviceOf(TestProcessor())->BestGemmPath() != Internal::GemmPath::Portable;
    for (int round = 0; round < Rounds(tuned ? 24 : 4); ++round)
    {
        BOOST_TEST_INFO_SCOPE("round " << round);
        const auto size = [&] {
            return random.Flip() ? random.Among({16, 48, 128}) + random.Size(0, 2) - 1 : random.Size(1, 140);
        };
        const std::size_t width = size();
        const Perceptron::Layer last = std::array<Perceptron::Layer, 4>{
            {{size(), NONE, true},
             {size(), QUANTIZE_DOWN_FIXEDPOINT},
             {size(), QUANTIZE_DOWN_FLOAT},
             {size(), DEQUANTIZE}}}.at(round % 4);
        const Perceptron network(random, width,
                                 {{size(), QUANTIZE_DOWN_FLOAT}, {size(), QUANTIZE_DOWN_FIXEDPOINT, true}, last},
                                 BestBlocks());
        const auto [merged, plain] = CheckBothForms(random, network, {width, size(), random.Size(1, 2)},
                                                    random.Flip() ? random.Padding() : PaddingSize{1, 4, 1, 4});
        // One reshape, the three multiplies, and the sums of rows.
        BOOST_CHECK_EQUAL(merged.GetLaunchQty(), last.asymmetric ? 6 : 5);
    }
}

BOOST_AUTO_TEST_SUITE_END()
