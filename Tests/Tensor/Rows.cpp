#include "OpenNet/Tensor/GroupRows.h"
#include "Tests/Tensor/Perceptron.h"

#include <OpenNet/StridedSliceKernel.h>

#include <thread>

using namespace OpenNet;
using namespace OpenNet::Internal;
using namespace OpenNet::Test;
using enum GEMMLowpOutputStageType;

namespace
{

const std::shared_ptr<Device>& TheDevice()
{
    return DeviceOf(TestProcessor());
}

/// Poisons the output, runs the first rows, and returns the whole output.
Bytes RunRows(RowRunner& runner, const cl::CommandQueue& queue, const Bytes& input, unsigned rowQty,
              std::size_t outputSize)
{
    Bytes output(outputSize, Poison);
    WriteBuffer(queue, runner.Input().buffer, 0, input.size(), input.data());
    WriteBuffer(queue, runner.Output().buffer, 0, output.size(), output.data());
    runner.Enqueue(queue, rowQty);
    ReadBuffer(queue, runner.Output().buffer, 0, output.size(), output.data());
    return output;
}

Bytes First(const Bytes& bytes, std::size_t count)
{
    return {bytes.begin(), bytes.begin() + static_cast<std::ptrdiff_t>(count)};
}

}

BOOST_AUTO_TEST_SUITE(RowFunctions)

BOOST_AUTO_TEST_CASE(ASmallerBatchRunsOnTheFirstRowsAlone)
{
    constexpr std::size_t MaxRows = 300;
    Random random(16);
    const Perceptron network(
        random, 33, {{20, QUANTIZE_DOWN_FLOAT}, {18, QUANTIZE_DOWN_FIXEDPOINT, true}, {7, QUANTIZE_DOWN_FLOAT}},
        BestBlocks());
    for (const bool merge : {true, false})
    {
        const auto function = RowFunctionOf(network.Declare({33, MaxRows}, merge));
        BOOST_CHECK_EQUAL(function->InputSize(), 33);
        BOOST_CHECK_EQUAL(function->OutputSize(), 7);
        BOOST_CHECK_EQUAL(function->MaxRows(*TheDevice()), MaxRows);
        const auto runner = function->MakeRunner(TheDevice(), MaxRows);
        BOOST_CHECK_EQUAL(runner->Output().stride, 7);
        BOOST_CHECK_EQUAL(runner->OutputElement().type, "uchar");

        const cl::CommandQueue queue = TheDevice()->MakeQueue();
        for (const std::size_t rowQty : {1, 7, 128, 129, 300})
        {
            const Matrix input = RandomMatrix(random, {33, rowQty}, DataType::QASYMM8);
            const Bytes output = RunRows(*runner, queue, input.bytes, rowQty, 7 * MaxRows);
            BOOST_CHECK(Same(First(output, 7 * rowQty), network.Expected(input)));
            // No tile has more than 128 rows.
            for (std::size_t i = 7 * (rowQty + 127); i < output.size(); ++i)
                BOOST_REQUIRE_EQUAL(output[i], Poison);
        }
    }
}

BOOST_AUTO_TEST_CASE(RunnersWorkSideBySideWhileOthersAreMade)
{
    Random random(17);
    const Perceptron network(random, 64, {{64, QUANTIZE_DOWN_FLOAT}, {8, QUANTIZE_DOWN_FLOAT}}, BestBlocks());
    const auto function = RowFunctionOf(network.Declare({64, 100}, true));

    std::atomic<int> wrong = 0;
    {
        std::vector<std::jthread> threads;
        for (int i = 0; i < 3; ++i)
        {
            const Matrix input = RandomMatrix(random, {64, 100}, DataType::QASYMM8);
            threads.emplace_back([&, input, expected = network.Expected(input)](const std::stop_token& stop) {
                const auto runner = function->MakeRunner(TheDevice(), 100);
                const cl::CommandQueue queue = TheDevice()->MakeQueue();
                for (std::size_t run = 0; run < 100 || !stop.stop_requested(); ++run)
                {
                    const std::size_t rowQty = run % 100 + 1;
                    wrong += First(RunRows(*runner, queue, input.bytes, rowQty, 800), 8 * rowQty) !=
                                     First(expected, 8 * rowQty)
                                 ? 1
                                 : 0;
                }
            });
        }
        // The same programs on ever wider grids, as when a model is replaced.
        for (std::size_t rowQty = 1000; rowQty < 3000; rowQty += 100)
            BOOST_CHECK(RowFunctionOf(network.Declare({64, rowQty}, true))->MakeRunner(TheDevice(), rowQty) != nullptr);
    }
    BOOST_CHECK_EQUAL(wrong, 0);
}

BOOST_AUTO_TEST_CASE(RowsThatChangePlacesRunWhole)
{
    const Tensor input = MakeTensor({{2, 4}, DataType::U8});
    Tensor output = MakeTensor();
    StridedSliceKernel reverse;
    REQUIRE_OK(reverse.Configure(&input, &output, {0, 0}, {0, 0}, {1, -1}, 3, 3));
    KernelGraph graph;
    KernelGroup group;
    REQUIRE_OK(graph.OpenKernelGroup("G"));
    REQUIRE_OK(graph.UserKernel("Reverse", reverse));
    REQUIRE_OK(graph.CloseKernelGroup());
    REQUIRE_OK(graph.UserKernelGroup(
        "G", {TCArg(DataType::U8, "In"), TCArg(DataType::U8, "Out"), TCLocal(DataType::U8, "Back")},
        {UserKernelCall("Reverse", LOC_GROUP, {C_Arg("In"), C_Arg("Back")}),
         UserKernelCall("Reverse", LOC_GROUP, {C_Arg("Back"), C_Arg("Out")})},
        &group));
    const auto runner = RowFunctionOf(group)->MakeRunner(TheDevice(), 4);
    BOOST_CHECK(Same(First(RunRows(*runner, TheDevice()->MakeQueue(), {5, 6}, 1, 8), 2), {5, 6}));
}

BOOST_AUTO_TEST_CASE(AnInputThatNoCallTakesWholeIsRefused)
{
    // Two calls each take 2 columns of 4, so neither shows how long a payload is.
    const Tensor half = MakeTensor({{2, 8}, DataType::U8, {}, {.mRight = 2}});
    const Tensor wide = MakeTensor({{2, 8}, DataType::S32});
    CustomKernel widen;
    Configure(widen, "Widen", {{half, O_IN, 2}, {wide, O_OUT, 2}}, Window({2, 8}));
    KernelGraph graph;
    KernelGroup group;
    REQUIRE_OK(graph.OpenKernelGroup("G"));
    REQUIRE_OK(graph.UserKernel("Widen", widen));
    REQUIRE_OK(graph.CloseKernelGroup());
    REQUIRE_OK(graph.UserKernelGroup("G", {TCArg(DataType::U8, "In"), TCArg(DataType::S32, "Out")},
                                     {UserKernelCall("Widen", LOC_GROUP, {C_Arg("In"), C_Arg("Out")}),
                                      UserKernelCall("Widen", LOC_GROUP, {KG_ArgOper("In", '+', 2), C_Arg("Out")})},
                                     &group));
    CHECK_STATUS(Guard([&] { RowFunctionOf(group); }), STATUS_INVALID_SHAPE, "no call takes the whole of In");
}

BOOST_AUTO_TEST_CASE(ArgumentsAreTakenAsTheyStand)
{
    const Tensor bytes = MakeTensor({{3, 128}, DataType::U8, {}, {.mRight = 13}});
    const Tensor wide = MakeTensor({{3, 128}, DataType::S32, {{0.5F}, {9}}});
    const Tensor total = MakeTensor(wide.GetInfo());
    CustomKernel widen;
    CustomKernel affine;
    CustomKernel add;
    const Window window({3, 128});
    Configure(widen, "Widen", {{bytes, O_IN, 2}, {wide, O_OUT, 2}}, window);
    Configure(affine, "Affine", {{wide, O_IN, 2}, {wide, O_OUT, 2}, Operation::Parameter(0), Operation::Parameter(0)},
              window);
    Configure(add, "Add", {{total, O_IN | O_OUT, 3}, {wide, O_IN, 3}}, window);

    KernelGraph graph;
    KernelGroup group;
    CHECK_STATUS(Guard([&] { RowFunctionOf(group); }), STATUS_CODE_NOT_SET);
    REQUIRE_OK(graph.OpenKernelGroup("G"));
    REQUIRE_OK(graph.UserKernel("Widen", widen));
    REQUIRE_OK(graph.UserKernel("Affine", affine));
    REQUIRE_OK(graph.UserKernel("Add", add));
    REQUIRE_OK(graph.CloseKernelGroup());
    REQUIRE_OK(graph.UserKernelGroup(
        "G",
        {TCArg(DataType::S32, "Total"), TCArg(DataType::U8, "In"), TCArg(DataType::S32, "Out"),
         TCArg(DataType::S32, "Wide"), TCArg(HostType::INT_ARRAY, "Times")},
        {UserKernelCall("Widen", LOC_GROUP, {C_Arg("In"), C_Arg("Wide")}),
         UserKernelCall("Affine", LOC_GROUP, {C_Arg("Wide"), C_Arg("Out"), C_ArgIndirect("Times", 0), Imm(1)}),
         UserKernelCall("Add", LOC_GROUP, {C_Arg("Total"), C_Arg("Out")})},
        &group));
    CHECK_STATUS(Guard([&] { RowFunctionOf(group); }), STATUS_UNBOUND_ARGUMENT, "Total is not set");
    Ints times{10};
    REQUIRE_OK(group.SetArgument("Total", total));
    REQUIRE_OK(group.SetArgument("Times", times));
    CHECK_STATUS(Guard([&] { RowFunctionOf(group, 5); }), STATUS_INVALID_SHAPE, "each of 5 packets");
    const auto function = RowFunctionOf(group);
    times[0] = 0;
    group = KernelGroup();
    CHECK_STATUS(Guard([&] { (void)function->MakeRunner(TheDevice(), 129); }), STATUS_INVALID_SHAPE,
                 "declared for 128 rows");

    const auto runner = function->MakeRunner(TheDevice(), 128);
    BOOST_CHECK_EQUAL(runner->Input().stride, 16);
    BOOST_CHECK_EQUAL(runner->OutputElement().scale, 0.5F);
    BOOST_CHECK_EQUAL(runner->OutputElement().zeroPoint, 9);
    BOOST_CHECK(
        Same(RunRows(*runner, TheDevice()->MakeQueue(), {1, 2, 3}, 1, 12), {11, 0, 0, 0, 21, 0, 0, 0, 31, 0, 0, 0}));
    // Only that run has added to the shared tensor, and not in its last rows.
    BOOST_CHECK_EQUAL(ValuesOf<int>(total).front(), 11);
    BOOST_CHECK_EQUAL(ValuesOf<int>(total).back(), 0);
}

BOOST_AUTO_TEST_SUITE_END()
