#include "Tests/Tensor/Fixtures.h"

#include <OpenNet/StridedSliceKernel.h>

#include <numeric>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

struct Cuts
{
    Ints starts;
    Ints ends;
    Ints strides;
    int beginMask = 0;
    int endMask = 0;
    int shrinkMask = 0;

    Status Configure(StridedSliceKernel& slice, const Tensor& input, Tensor& output) const
    {
        return slice.Configure(&input, &output, starts, ends, strides, beginMask, endMask, shrinkMask);
    }

    [[nodiscard]] Status Validate(const TensorInfo& input, const TensorInfo& output = {}) const
    {
        return StridedSliceKernel::Validate(&input, &output, starts, ends, strides, beginMask, endMask, shrinkMask);
    }
};

/// The indices that NumPy takes from a dimension, found by walking.
Ints Walk(const Cuts& cuts, std::size_t i, int size)
{
    if (i >= cuts.starts.size())
        return {0};
    const int stride = cuts.strides[i];
    const auto wrap = [&](int index) { return index < 0 ? index + size : index; };
    int at = (cuts.beginMask >> i & 1) != 0 ? (stride > 0 ? 0 : size - 1) : wrap(cuts.starts[i]);
    if ((cuts.shrinkMask >> i & 1) != 0)
        return at >= 0 && at < size ? Ints{at} : Ints();
    at = stride > 0 ? std::max(at, 0) : std::min(at, size - 1);
    const int end = wrap(cuts.ends[i]);
    Ints taken;
    for (; at >= 0 && at < size && ((cuts.endMask >> i & 1) != 0 || (stride > 0 ? at < end : at > end)); at += stride)
        taken.push_back(at);
    return taken;
}

/// Empty where the slice is to be refused.
std::pair<TensorShape, Bytes> Reference(const Cuts& cuts, const TensorInfo& info, const Bytes& input)
{
    std::array<Ints, 4> taken;
    TensorShape shape{1};
    for (std::size_t i = 0, kept = 0; i < taken.size(); ++i)
    {
        taken.at(i) = Walk(cuts, i, static_cast<int>(info.mShape[i]));
        if ((cuts.shrinkMask >> i & 1) == 0)
            shape[kept++] = taken.at(i).size();
    }
    const std::size_t size = DataType_GetSize(info.mType);
    Bytes output;
    for (const int w : taken[3])
        for (const int z : taken[2])
            for (const int y : taken[1])
                for (const int x : taken[0])
                    std::copy_n(&input[(((w * info.mShape[2] + z) * info.mShape[1] + y) * info.mShape[0] + x) * size],
                                size, std::back_inserter(output));
    return {shape, output};
}

Cuts RandomCuts(Random& random, const TensorShape& shape)
{
    Cuts cuts;
    for (std::size_t i = 0; i < shape.GetRank(); ++i)
    {
        const int reach = static_cast<int>(shape[i]) + 2;
        cuts.starts.push_back(random.Between(-reach, reach));
        cuts.ends.push_back(random.Between(-reach, reach));
        cuts.strides.push_back(random.Among({1, 1, 1, 2, 3, -1, -2}));
        cuts.beginMask |= (random.Between(0, 2) == 0 ? 1 : 0) << i;
        cuts.endMask |= (random.Flip() ? 1 : 0) << i;
        cuts.shrinkMask |= (random.Between(0, 5) == 0 ? 1 : 0) << i;
    }
    return cuts;
}

Tensor Counting(const TensorShape& shape)
{
    Bytes values(shape.GetElementQty());
    std::iota(values.begin(), values.end(), 0);
    return MakeTensor({shape, DataType::QASYMM8, {{0.5F}, {3}}}, values);
}

void CheckSlice(const TensorShape& from, const Cuts& cuts, const TensorShape& shape, const Bytes& expected)
{
    const Tensor input = Counting(from);
    Tensor output = MakeTensor();
    StridedSliceKernel slice;
    REQUIRE_OK(cuts.Configure(slice, input, output));
    BOOST_CHECK(output.GetInfo() == (TensorInfo{shape, DataType::QASYMM8, {{0.5F}, {3}}}));
    RunInto(slice, output);
    BOOST_CHECK(Same(ValuesOf<std::uint8_t>(output), expected));
}

}

BOOST_AUTO_TEST_SUITE(Slices)

BOOST_AUTO_TEST_CASE(WorkedExample)
{
    CheckSlice({6, 4}, {{1, -1}, {6, 0}, {2, -2}, 0, 2}, {3, 2}, {19, 21, 23, 7, 9, 11});
}

BOOST_AUTO_TEST_CASE(AKeptDimensionUsesItsOwnStride)
{
    CheckSlice({4, 6}, {{1, 0}, {2, 6}, {1, 2}, 0, 0, 1}, {3}, {1, 9, 17});
    CheckSlice({4, 6}, {{1, 0}, {2, 6}, {2, 1}, 0, 0, 1}, {6}, {1, 5, 9, 13, 17, 21});
}

BOOST_AUTO_TEST_CASE(ShortListsAndHugeStrides)
{
    // The mask bits past the lists' ends are ignored, so y is taken whole.
    CheckSlice({3, 2}, {{INT32_MAX}, {INT32_MIN}, {INT32_MIN}, 2, 2}, {1, 2}, {2, 5});
    CheckSlice({3, 2}, {{-1, 1}, {}, {}, 0, 0, 3}, {1}, {5});
}

BOOST_AUTO_TEST_CASE(RandomSlicesMatchAPlainWalk)
{
    constexpr std::array Types{DataType::U8,      DataType::S8,  DataType::QASYMM8, DataType::QASYMM8_SIGNED,
                               DataType::U16,     DataType::S16, DataType::F16,     DataType::QASYMM16,
                               DataType::QSYMM16, DataType::U32, DataType::S32,     DataType::F32};
    Random random(1);
    int refused = 0;
    for (int round = 0; round < Rounds(Types.size());)
    {
        // Every other case takes the vector path, with a length of a whole number of vectors or one off it.
        const DataType type = Types.at(round % Types.size());
        const bool vectors = round % 2 == 0;
        const std::size_t length = 32 / DataType_GetSize(type) + random.Size(0, 2) - 1;
        const TensorInfo info{
            {length + 1, random.Size(1, 5), random.Size(1, 4), random.Size(1, 3)}, type, {}, random.Padding()};
        Cuts cuts = RandomCuts(random, info.mShape);
        if (vectors)
        {
            cuts.starts[0] = cuts.strides[0] = 1;
            cuts.beginMask &= ~1;
            cuts.endMask |= 1;
            cuts.shrinkMask &= ~1;
        }
        const Bytes bytes = random.SomeBytes(info.mShape.GetElementQty() * DataType_GetSize(type));
        const auto [shape, expected] = Reference(cuts, info, bytes);
        if (expected.empty())
        {
            BOOST_CHECK_NE(cuts.Validate(info), STATUS_OK);
            ++refused;
            continue;
        }

        BOOST_TEST_INFO_SCOPE("round " << round++);
        const Tensor input = MakeTensor(info, bytes);
        Tensor output = MakeTensor({shape, type, {}, random.Padding()});
        StridedSliceKernel slice;
        REQUIRE_OK(cuts.Configure(slice, input, output));
        BOOST_CHECK(!vectors || slice.GetWindow()[0].step * DataType_GetSize(type) == 16);
        RunInto(slice, output);
        BOOST_CHECK(Same(ValuesOf<std::uint8_t>(output), expected));
    }
    BOOST_CHECK_GT(refused, 0);
}

BOOST_AUTO_TEST_CASE(RandomBoundsResolveLikeNumPy)
{
    Random random(2);
    for (int round = 0; round < Rounds(3000); ++round)
    {
        const TensorInfo info{{random.Size(1, 5), random.Size(1, 3), random.Size(1, 2)}, DataType::U8};
        const Cuts cuts = RandomCuts(random, info.mShape);
        const auto [shape, expected] = Reference(cuts, info, Bytes(info.GetSize()));
        BOOST_TEST_INFO("round " << round);
        BOOST_CHECK_EQUAL(cuts.Validate(info, {shape, DataType::U8}) == STATUS_OK, !expected.empty());
    }
}

BOOST_AUTO_TEST_CASE(APartOfTheWindowFillsThatPartAlone)
{
    const Tensor input = Counting({4, 3, 3, 3});
    Tensor output = MakeTensor();
    StridedSliceKernel slice;
    const Cuts cuts{{-1, 0, 0, 0}, {0, 3, 3, 3}, {-1, 1, 1, 1}, 0, 1};
    REQUIRE_OK(cuts.Configure(slice, input, output));
    FillWithPoison(output);
    Window part = slice.GetWindow();
    part[0] = part[1] = part[2] = part[3] = {1, 3, 1};
    REQUIRE_OK(slice.Run(part));

    Bytes expected = Reference(cuts, input.GetInfo(), ValuesOf<std::uint8_t>(input)).second;
    for (std::size_t i = 0; i < expected.size(); ++i)
        if (i % 4 == 0 || i % 4 == 3 || i / 4 % 3 == 0 || i / 12 % 3 == 0 || i / 36 == 0)
            expected[i] = Poison;
    BOOST_CHECK(Same(ValuesOf<std::uint8_t>(output), expected));
}

BOOST_AUTO_TEST_CASE(ColumnParametersFollowTheirColumns)
{
    const Tensor input = MakeTensor({{3, 2}, DataType::QASYMM8, {{1, 2, 3}, {7}}});
    Tensor output = MakeTensor();
    StridedSliceKernel slice;
    REQUIRE_OK(slice.Configure(&input, &output, {2}, {0}, {-1}));
    BOOST_CHECK(output.GetInfo().mQuantization == (QuantizationInfo{{3, 2}, {7}}));
}

BOOST_AUTO_TEST_CASE(TheInstalledFileBuildsAlone)
{
    Internal::Device& device = *Internal::DeviceOf(TestProcessor());
    const Internal::BuildResult result =
        device.Build("#include \"slice_ops.cl\"",
                     "-IKernels/Tensor -DDATA_TYPE=float -DSRC_DEPTH=1 -DDST_DEPTH=1 -DSTART_0=1 -DSTRIDE_0=1 "
                     "-DSTART_1=2 -DSTRIDE_1=1 -DSHRINK_1 -DVEC_SIZE=4 -DLAST_ACCESSED_X=3");
    BOOST_REQUIRE_MESSAGE(result.program() != nullptr, result.log);
    BOOST_CHECK_EQUAL(Internal::MakeKernel(result.program, "strided_slice").getInfo<CL_KERNEL_NUM_ARGS>(), 20);
}

BOOST_AUTO_TEST_CASE(Refusals)
{
    const TensorInfo five{{5}, DataType::U8};
    const Cuts all;
    CHECK_STATUS(StridedSliceKernel::Validate(nullptr, &five, {}, {}, {}), STATUS_NOT_ALLOWED_NULL_ARGUMENT,
                 "input is null");
    CHECK_STATUS(StridedSliceKernel::Validate(&five, nullptr, {}, {}, {}), STATUS_NOT_ALLOWED_NULL_ARGUMENT,
                 "output is null");
    CHECK_STATUS(all.Validate({{5}}), STATUS_INVALID_SHAPE, "input has an unknown type");
    CHECK_STATUS(all.Validate({{1, 1, 1, 1, 2}, DataType::U8}), STATUS_INVALID_SHAPE, "rank must be at most 4");
    CHECK_STATUS(all.Validate({{1 << 15, 1 << 14}, DataType::F32}), STATUS_INVALID_SHAPE, "overflow an index");
    CHECK_STATUS(all.Validate(five, {{4}, DataType::U8}), STATUS_INVALID_SHAPE, "output is [4]");
    CHECK_STATUS(all.Validate(five, {{5}, DataType::S8}), STATUS_INVALID_SHAPE, "output is S8");
    CHECK_STATUS((Cuts{{0, 0}, {}, {}}.Validate(five)), STATUS_INVALID_ARGUMENT, "input [5] has rank 1");
    CHECK_STATUS((Cuts{{}, {}, {0}}.Validate(five)), STATUS_INVALID_ARGUMENT, "stride of input's dimension 0 is zero");
    CHECK_STATUS((Cuts{{7}, {9}, {1}}.Validate(five)), STATUS_INVALID_SHAPE, "output empty");
    CHECK_STATUS((Cuts{{-9}, {-9}, {-1}}.Validate(five)), STATUS_INVALID_SHAPE, "output empty");
    CHECK_STATUS((Cuts{{5}, {}, {}, 0, 0, 1}.Validate(five)), STATUS_INVALID_INDEX, "shrink index 5");
    CHECK_STATUS((Cuts{{5}, {}, {}, 1, 0, 1}.Validate(five)), STATUS_OK);

    Tensor tensor = MakeTensor(five);
    StridedSliceKernel slice;
    CHECK_STATUS(all.Configure(slice, tensor, tensor), STATUS_INVALID_ARGUMENT, "in place");
    CHECK_STATUS(slice.Run(slice.GetWindow()), STATUS_CODE_NOT_SET);
}

BOOST_AUTO_TEST_SUITE_END()
