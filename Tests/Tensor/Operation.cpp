#include "Tests/Tensor/Fixtures.h"

#include <numeric>

using namespace OpenNet;
using namespace OpenNet::Test;
using Parameter = Operation::Parameter;

namespace
{

Ints Count(std::size_t count)
{
    Ints values(count);
    std::iota(values.begin(), values.end(), 0);
    return values;
}

/// Shows what the argument helpers pass.
class ArgumentProbe : public Operation
{
public:
    Status Configure(const Tensor* image)
    {
        mImage = image;
        return ConfigureKernel(TestKernels(), "Arguments", "-DTYPE=uchar -DWIDTH=4", {{out, O_OUT, 1}}, Window());
    }

    Status Run(const Window& window, void* queue) override
    {
        Window part;
        part[0] = {2, 6, 2};
        part[1] = {1, 3, 0};
        part[2] = {1, 2, 1};

        unsigned index = 0;
        Add2DTensorArgumentIf(false, index, mImage, part);
        Add1DTensorArgumentIf(true, index, &out, window);
        Add1DArrayArgument(index, mImage, {8, 100, 1000}, 3, part);
        Add2DTensorArgument(index, mImage, part);
        AddArgument(index, std::int64_t{7} << 32);
        BOOST_CHECK_EQUAL(index,
                          NUM_ARGUMENTS_PER_1D_TENSOR + NUM_ARGUMENTS_PER_1D_ARRAY + NUM_ARGUMENTS_PER_2D_TENSOR + 1);
        return Enqueue(window, queue);
    }

    Tensor out = MakeTensor({{9}, DataType::S32});

private:
    const Tensor* mImage = nullptr;
};

}

BOOST_AUTO_TEST_SUITE(Tensors)

BOOST_AUTO_TEST_CASE(TrailingOnesDoNotCountInTheRank)
{
    BOOST_CHECK_EQUAL(TensorShape(3, 14, 1).GetRank(), 2);
    BOOST_CHECK_EQUAL(TensorShape(1, 1, 2).GetRank(), 3);
    BOOST_CHECK_EQUAL(TensorShape(1).GetRank(), 1);
    BOOST_CHECK_EQUAL(TensorShape().GetElementQty(), 0);
    BOOST_CHECK_EQUAL(TensorShape(SIZE_MAX / 2, 3).GetElementQty(), SIZE_MAX);
}

BOOST_AUTO_TEST_CASE(PaddingSurroundsEachPlane)
{
    const TensorInfo info{{2, 1, 2}, DataType::U8, {}, {.mTop = 1, .mRight = 2, .mLeft = 1}};
    BOOST_CHECK_EQUAL(info.GetStride(1), 5);
    BOOST_CHECK_EQUAL(info.GetStride(2), 10);
    BOOST_CHECK_EQUAL(info.GetFirstElementOffset(), 6);

    const Tensor tensor = MakeTensor(info, Bytes{1, 2, 3, 4});
    Bytes all(info.GetSize());
    REQUIRE_OK(tensor.ReadBytes(0, all.data(), all.size()));
    BOOST_CHECK(Same(all, {0, 0, 0, 0, 0, 0, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 3, 4, 0, 0}));
    BOOST_CHECK(Same(ValuesOf<std::uint8_t>(tensor), {1, 2, 3, 4}));
}

BOOST_AUTO_TEST_CASE(BadTransfersAreRefused)
{
    Bytes bytes(8);
    Tensor tensor = MakeTensor({{2}, DataType::S32});
    CHECK_STATUS(tensor.Write(bytes.data(), 7), STATUS_INVALID_SIZE, "take 8 bytes, not 7");
    CHECK_STATUS(tensor.Read(nullptr, 8), STATUS_NOT_ALLOWED_NULL_ARGUMENT);
    CHECK_STATUS(tensor.ReadBytes(8, bytes.data(), 1), STATUS_INVALID_OFFSET);
    CHECK_STATUS(tensor.WriteBytes(4, bytes.data(), 5), STATUS_INVALID_SIZE);
    CHECK_STATUS(MakeTensor().Write(bytes.data(), 8), STATUS_INVALID_SHAPE, "no elements");
    CHECK_STATUS(MakeTensor({{1 << 16, 1 << 15}, DataType::U8}).Read(bytes.data(), 8), STATUS_INVALID_SHAPE,
                 "overflow an index");
    CHECK_STATUS(MakeTensor({{3}, DataType::QASYMM8, {{1, 2}}}).Read(bytes.data(), 3), STATUS_INVALID_SHAPE,
                 "2 scales");
    CHECK_STATUS(Tensor(nullptr, tensor.GetInfo()).Read(bytes.data(), 8), STATUS_PROCESSOR_NOT_SET);
    BOOST_CHECK(MakeTensor().GetBuffer() == nullptr);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(Operations)

BOOST_AUTO_TEST_CASE(HelpersPointWhereTheySay)
{
    const Tensor tensor = MakeTensor({{5, 4, 3, 2}, DataType::S32});
    const Tensor out = MakeTensor({{14}, DataType::S32});
    CustomKernel kernel;
    Configure(kernel, "Addresses", {{tensor, O_IN, 4}, {out, O_OUT, 1}}, Window(tensor.GetInfo().mShape));
    REQUIRE_OK(kernel.Run(kernel.GetWindow()));
    BOOST_CHECK(Same(ValuesOf<int>(out), {4, 44, 364, 364, 364, 0, 0, 0, 0, 320, 0, 32, 148, 220}));
}

BOOST_AUTO_TEST_CASE(TypeMacrosExpandTheirArguments)
{
    const Tensor in = MakeTensor({{4}, DataType::F32}, std::vector{-1.5F, 2.5F, 3.5F, 300.7F});
    const Tensor out = MakeTensor({{24}, DataType::S32});
    CustomKernel kernel;
    Configure(kernel, "TypeMacros", {{in, O_IN, 1}, {out, O_OUT, 1}}, Window());
    REQUIRE_OK(kernel.Run(kernel.GetWindow()));
    BOOST_CHECK(
        Same(ValuesOf<int>(out), {-1, 2, 3, 300, 0, 2, 3, 255, 0, 2, 4, 255, -2, 2, 3, 300, 0, 2, 2, 2, 5, 5, 5, 5}));
}

BOOST_AUTO_TEST_CASE(ArgumentsFollowTheWindow)
{
    const Tensor image = MakeTensor({{6, 3, 2}, DataType::S16, {}, {.mTop = 1, .mLeft = 1}});
    ArgumentProbe probe;
    REQUIRE_OK(probe.Configure(&image));
    REQUIRE_OK(probe.Run(probe.GetWindow(), nullptr));
    // y is broadcast, so it has no step and its start does not count.
    BOOST_CHECK(Same(ValuesOf<int>(probe.out), {8, 16, 2 * 8 + 1000, 2, 4, 14, 0, 16 + 2 * 2 + 56, 7}));

    REQUIRE_OK(probe.Configure(nullptr));
    CHECK_STATUS(probe.Run(probe.GetWindow(), nullptr), STATUS_NOT_ALLOWED_NULL_ARGUMENT, "an array argument is null");
}

BOOST_AUTO_TEST_CASE(EachRankHasItsArgumentHelper)
{
    struct Ranks : Operation
    {
        Status Run(const Window& window, void* queue) override
        {
            unsigned index = 0;
            Add4DTensorArgument(index, &tensor, window);
            BOOST_CHECK_EQUAL(index, NUM_ARGUMENTS_PER_4D_TENSOR);
            Add1DTensorArgument(index, &out, Window());
            Window grid = window;
            grid[2].end *= grid[3].end;
            return Enqueue(grid, queue);
        }

        using Operation::ConfigureKernel;
        Tensor tensor = MakeTensor({{5, 4, 3, 2}, DataType::S32});
        Tensor out = MakeTensor({{14}, DataType::S32});
    } ranks;
    REQUIRE_OK(ranks.ConfigureKernel(TestKernels(), "Addresses", "-DTYPE=uchar -DWIDTH=4",
                                     {{ranks.tensor, O_IN, 4}, {ranks.out, O_OUT, 1}},
                                     Window(ranks.tensor.GetInfo().mShape)));
    REQUIRE_OK(ranks.Run(ranks.GetWindow(), nullptr));
    BOOST_CHECK_EQUAL(ValuesOf<int>(ranks.out).at(2), 364);
    BOOST_CHECK(ranks.IsParallelisable() && ranks.GetBorderSize() == PaddingSize());
    ranks.SetTarget(Target::PORTABLE);
    BOOST_CHECK(ranks.GetTarget() == Target::PORTABLE);
}

BOOST_AUTO_TEST_CASE(RunCoversEachSliceOfAPartOfTheWindow)
{
    const TensorInfo info{{3, 2, 2, 3}, DataType::S32, {}, {1, 1, 1, 1}};
    const Tensor sum = MakeTensor(info);
    const Tensor term = MakeTensor({info.mShape, DataType::S32}, Count(36));
    CustomKernel kernel;
    Configure(kernel, "Add", {{sum, O_IN | O_OUT, 3}, {term, O_IN, 3}}, Window(info.mShape));
    Window part = kernel.GetWindow();
    part[0].start = 1;
    part[3].start = 1;
    REQUIRE_OK(kernel.Run(part));

    Ints expected = Count(36);
    for (int& value : expected)
        value = value % 3 >= 1 && value >= 12 ? value : 0;
    BOOST_CHECK(Same(ValuesOf<int>(sum), expected));

    part[1].end = 0;
    BOOST_CHECK(Operation::GwsFromWindow(part) == Operation::Range{});
    REQUIRE_OK(kernel.Run(part));
    BOOST_CHECK(Same(ValuesOf<int>(sum), expected));

    part[1].end = 3;
    CHECK_STATUS(kernel.Run(part), STATUS_INVALID_ARGUMENT, "dimension 1 of the window");
    part[1] = {0, 2, 2};
    CHECK_STATUS(kernel.Run(part), STATUS_INVALID_ARGUMENT, "dimension 1 of the window");
}

BOOST_AUTO_TEST_CASE(AWindowThatWouldMisaddressATensorIsRefused)
{
    const Tensor larger = MakeTensor({{4, 3}, DataType::S32});
    const Tensor planes = MakeTensor({{2, 2, 3}, DataType::S32});
    CustomKernel kernel;
    Configure(kernel, "Affine", {{larger, O_IN, 2}, {planes, O_OUT, 2}, Parameter(1), Parameter(0)}, Window({2, 2, 3}));
    Window part = kernel.GetWindow();
    CHECK_STATUS(kernel.Run(part), STATUS_INVALID_SHAPE, "Declare it with 3 dimensions");
    part[2].end = 1;
    CHECK_STATUS(kernel.Run(part), STATUS_OK);
    part[1].start = 1;
    CHECK_STATUS(kernel.Run(part), STATUS_INVALID_ARGUMENT, "has 3 elements and the full window 2");
}

BOOST_AUTO_TEST_CASE(AHintIsUsedOnlyWhereItFits)
{
    const Tensor out = MakeTensor({{6, 4}, DataType::S32});
    CustomKernel kernel;
    BOOST_CHECK_EQUAL(kernel.GetConfigId(), "no_config_id");
    Configure(kernel, "LocalSize", {{out, O_OUT, 2}}, Window({6, 4}));
    BOOST_CHECK_EQUAL(kernel.GetConfigId(), "LocalSize_6_4_1 -DTYPE=uchar -DWIDTH=4");
    BOOST_CHECK(kernel.GetLwsHint() == Operation::Range{});
    BOOST_CHECK(kernel.GetKernel() != nullptr);
    std::size_t largest = 0;
    REQUIRE_OK(kernel.GetMaxWorkgroupSize(&largest));
    BOOST_CHECK_GE(largest, 6);

    kernel.SetLwsHint({3, 2, 1});
    REQUIRE_OK(kernel.Run(kernel.GetWindow()));
    BOOST_CHECK_EQUAL(ValuesOf<int>(out).back(), 3002);
    for (const Operation::Range& hint : {Operation::Range{4, 1, 1}, {12, 1, 1}, {largest, largest, 1}})
    {
        kernel.SetLwsHint(hint);
        REQUIRE_OK(kernel.Run(kernel.GetWindow()));
        BOOST_CHECK_EQUAL(6 % (ValuesOf<int>(out).back() / 1000), 0);
    }
}

BOOST_AUTO_TEST_CASE(AnOperationMovesKeepsItsTensorsAndTakesAQueue)
{
    const Tensor out = MakeTensor({{4}, DataType::S32});
    CustomKernel moved;
    {
        const Tensor in = MakeTensor(out.GetInfo(), Count(4));
        CustomKernel kernel;
        Configure(kernel, "Affine", {{in, O_IN, 2}, {out, O_OUT, 2}, Parameter(3), Parameter(-1)}, Window({4}));
        moved = std::move(kernel);
    }
    const cl::CommandQueue queue = Internal::DeviceOf(TestProcessor())->MakeQueue();
    REQUIRE_OK(moved.Run(moved.GetWindow(), queue()));
    queue.finish();
    BOOST_CHECK(Same(ValuesOf<int>(out), {-1, 2, 5, 8}));
}

BOOST_AUTO_TEST_CASE(BadKernelsAreRefused)
{
    const Tensor tensor = MakeTensor({{4}, DataType::S32});
    const std::vector<Parameter> one{{tensor, O_OUT, 2}};
    CustomKernel kernel;
    CHECK_STATUS(kernel.Run(Window()), STATUS_CODE_NOT_SET, "Configure");
    BOOST_CHECK(kernel.GetKernel() == nullptr);

    SourceCode broken;
    CHECK_STATUS(kernel.Configure(broken, "K", "", one, Window()), STATUS_CODE_NOT_SET);
    REQUIRE_OK(broken.SetCode("kernel void K() { nonsense; }", 29));
    CHECK_STATUS(kernel.Configure(broken, "K", "", one, Window()), STATUS_OPEN_CL_ERROR, "nonsense");
    CHECK_STATUS(kernel.Configure(TestKernels(), "Absent", "-DTYPE=uchar -DWIDTH=4", one, Window()),
                 STATUS_INVALID_ARGUMENT, "no kernel named Absent");
    CHECK_STATUS(kernel.Configure(broken, "K", "", {Parameter(1)}, Window()), STATUS_INVALID_ARGUMENT,
                 "at least one tensor");
    CHECK_STATUS(kernel.Configure(broken, "K", "", {{tensor, O_IN, 5}}, Window()), STATUS_INVALID_ARGUMENT, "1 to 4");
    CHECK_STATUS(kernel.Configure(broken, "K", "", one, Window({4}, {0})), STATUS_INVALID_ARGUMENT,
                 "whole number of steps");

    Internal::ProcessorImpl other(Internal::FindDevices().at(0));
    const Tensor foreign(&other, tensor.GetInfo());
    CHECK_STATUS(kernel.Configure(broken, "K", "", {one[0], {foreign, O_IN, 1}}, Window()), STATUS_INVALID_PROCESSOR,
                 "parameter 1");

    Configure(kernel, "Affine", one, Window({4}));
    CHECK_STATUS(kernel.Run(kernel.GetWindow()), STATUS_UNBOUND_ARGUMENT, "takes 14 arguments, but was given 6");
}

BOOST_AUTO_TEST_SUITE_END()
