#include "Tests/Tensor/Reference.h"

#include <OpenNet/GEMMLowpMatrixMultiplyReshapedKernel.h>
#include <OpenNet/GEMMReshapeLHSMatrixKernel.h>
#include <OpenNet/GEMMReshapeRHSMatrixKernel.h>

using namespace OpenNet;
using namespace OpenNet::Test;
using Multiply = GEMMLowpMatrixMultiplyReshapedKernel;

namespace
{

constexpr DataType Unsigned = DataType::QASYMM8;
constexpr DataType Signed = DataType::QASYMM8_SIGNED;
const Bytes Twelve{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};

/// The layout's formula, with p across the lines and q along k.
Bytes LayOut(const Matrix& matrix, bool isLhs, std::size_t b, std::size_t k0, std::size_t group, bool transpose,
             bool interleave)
{
    const std::size_t lines = matrix.shape[isLhs ? 1 : 0];
    const std::size_t k = matrix.shape[isLhs ? 0 : 1];
    const std::size_t width = b * k0 * group * ((k + k0 - 1) / k0);
    const std::size_t height = ((lines + b - 1) / b + group - 1) / group;
    Bytes result(width * height * matrix.BatchQty());
    for (std::size_t batch = 0; batch < matrix.BatchQty(); ++batch)
        for (std::size_t p = 0; p < lines; ++p)
            for (std::size_t q = 0; q < k; ++q)
            {
                const std::size_t i = p % b;
                const std::size_t j = q % k0;
                const std::size_t u = p / b % group;
                const std::size_t delta = transpose != isLhs
                                              ? (interleave ? i * k0 * group + u * k0 + j : u * b * k0 + i * k0 + j)
                                              : (interleave ? j * b * group + u * b + i : u * b * k0 + j * b + i);
                result[(batch * height + p / b / group) * width + q / k0 * b * k0 * group + delta] =
                    isLhs ? matrix.At(batch, p, q) : matrix.At(batch, q, p);
            }
    return result;
}

std::string KernelNameOf(Operation& operation)
{
    auto* const kernel = static_cast<cl_kernel>(operation.GetKernel());
    BOOST_REQUIRE_MESSAGE(kernel != nullptr, Status_GetLastMessage());
    return cl::Kernel(kernel, true).getInfo<CL_KERNEL_FUNCTION_NAME>();
}

struct Problem
{
    Problem(const Matrix& a, const Matrix& b, const BlockPair& blocks, const PaddingSize& padding = {}, int depth3d = 0,
            const PaddingSize& inputPadding = {})
        : lhs(Reshape(a.Upload(padding), blocks.lhs, inputPadding)),
          rhs(Reshape(b.Upload(padding), blocks.rhs, inputPadding)), output(MakeTensor({.mPadding = padding})),
          expected(Product(a, b))
    {
        const GEMMReshapeInfo sizes(a.shape[1], b.shape[0], a.shape[0], 1, 1, depth3d);
        REQUIRE_OK(multiply.Configure(&lhs, &rhs, &output, blocks.lhs, blocks.rhs, sizes));
    }

    void Check()
    {
        BOOST_TEST_INFO_SCOPE(multiply.GetConfigId());
        RunInto(multiply, output);
        BOOST_CHECK(Same(ValuesOf<int>(output), expected));
    }

    Tensor lhs;
    Tensor rhs;
    Tensor output;
    Ints expected;
    Multiply multiply;
};

/// A whole number of tiles, or one off it.
std::size_t NearTiles(Random& random, std::size_t tile, int maxTiles)
{
    return tile * random.Size(1, maxTiles) + random.Size(0, 2) - 1;
}

bool HasTunedMultiply()
{
    return Internal::DeviceOf(TestProcessor())->BestGemmPath() != Internal::GemmPath::Portable;
}

}

BOOST_AUTO_TEST_SUITE(Gemm)

BOOST_AUTO_TEST_CASE(WorkedExample)
{
    const Matrix a{{3, 4}, Unsigned, Twelve};
    const Matrix b{{4, 3}, Unsigned, Twelve};
    Problem plain(a, b, {{2, 2, 2, false, false}, {2, 2, 2, true, false}});
    BOOST_CHECK(plain.lhs.GetInfo().mShape == TensorShape(16, 1));
    BOOST_CHECK(Same(ValuesOf<std::uint8_t>(plain.lhs), {1, 2, 4, 5, 7, 8, 10, 11, 3, 0, 6, 0, 9, 0, 12, 0}));
    BOOST_CHECK(Same(ValuesOf<std::uint8_t>(plain.rhs), {1, 5, 2, 6, 3, 7, 4, 8, 9, 0, 10, 0, 11, 0, 12, 0}));

    Problem woven(a, b, {{2, 2, 2, false, true}, {2, 2, 2, true, true}});
    BOOST_CHECK(Same(ValuesOf<std::uint8_t>(woven.lhs), {1, 2, 7, 8, 4, 5, 10, 11, 3, 0, 9, 0, 6, 0, 12, 0}));
    BOOST_CHECK(Same(ValuesOf<std::uint8_t>(woven.rhs), {1, 5, 3, 7, 2, 6, 4, 8, 9, 0, 11, 0, 10, 0, 12, 0}));
    woven.Check();
    Ints firstRow = ValuesOf<int>(woven.output);
    firstRow.resize(4);
    BOOST_CHECK(Same(firstRow, {38, 44, 50, 56}));
    BOOST_CHECK_EQUAL(KernelNameOf(woven.multiply), "gemmlowp_mm_reshaped_lhs_nt_rhs_t");
}

BOOST_AUTO_TEST_CASE(ReshapesFollowTheFormula)
{
    Random random(3);
    for (int round = 0; round < Rounds(60); ++round)
    {
        BOOST_TEST_INFO_SCOPE("round " << round);
        auto [lhs, rhs] = round % 3 == 0 ? BestBlocks() : RandomBlocks(random);
        if (round % 3 != 0)
            std::tie(lhs.transpose, rhs.transpose) = std::pair(random.Flip(), random.Flip());
        const PaddingSize padding = random.Flip() ? random.Padding() : PaddingSize();
        const PaddingSize guards = random.Flip() ? random.Padding() : PaddingSize{1, 16, 1, 16};

        Matrix a = RandomMatrix(random, {random.Size(1, 50), random.Size(1, 15), random.Size(1, 3), random.Size(1, 2)},
                                Unsigned);
        const bool as3d = random.Flip();
        const Tensor left = Reshape(a.Upload(padding), lhs, guards, as3d);
        if (as3d)
            a.shape = {a.shape[0], a.shape[1] * a.shape[2], a.shape[3]};
        BOOST_CHECK(
            Same(ValuesOf<std::uint8_t>(left), LayOut(a, true, lhs.m0, lhs.k0, lhs.v0, lhs.transpose, lhs.interleave)));

        const Matrix b = RandomMatrix(random, {random.Size(1, 40), random.Size(1, 20), random.Size(1, 2)}, Signed);
        BOOST_CHECK(Same(ValuesOf<std::uint8_t>(Reshape(b.Upload(padding), rhs, guards)),
                         LayOut(b, false, rhs.n0, rhs.k0, rhs.h0, rhs.transpose, rhs.interleave)));
    }
}

BOOST_AUTO_TEST_CASE(RandomBlocksMatchAPlainProduct)
{
    Random random(4);
    for (int round = 0; round < Rounds(10); ++round)
    {
        const BlockPair blocks = RandomBlocks(random);
        const int depth3d = round % 5 == 4 ? 3 : 0;
        const std::size_t m = NearTiles(random, blocks.lhs.m0, 4) * std::max(depth3d, 1);
        const std::size_t n = NearTiles(random, blocks.rhs.n0, 4);
        const std::size_t k = NearTiles(random, blocks.lhs.k0, 3);
        // In turn: one batch; one RHS for all; a sliding RHS with a plane to spare; one that starts over; 3-D.
        const auto [z, w, planes] =
            std::array<std::array<std::size_t, 3>, 5>{{{1, 1, 1}, {3, 1, 1}, {2, 1, 3}, {2, 2, 2}, {2, 1, 2}}}.at(
                round % 5);
        Problem problem(RandomMatrix(random, {k, m, z, w}, RandomSign(random)),
                        RandomMatrix(random, {n, k, planes}, RandomSign(random)), blocks, random.Padding(), depth3d,
                        random.Padding());
        BOOST_CHECK(problem.output.GetInfo().mShape ==
                    (depth3d == 0 ? TensorShape(n, m, z, w) : TensorShape(n, m / 3, 3, z)));
        problem.Check();
    }
}

BOOST_AUTO_TEST_CASE(APartOfTheWindowFillsThatPartAlone)
{
    Random random(5);
    const BlockPair blocks = BestBlocks();
    const std::size_t m = 3 * blocks.lhs.m0 - 1;
    const std::size_t n = 3 * blocks.rhs.n0 - 1;
    Problem problem(RandomMatrix(random, {9, m, 3}, Unsigned), RandomMatrix(random, {n, 9, 3}, Signed), blocks);
    Window part = problem.multiply.GetWindow();
    BOOST_CHECK(part == Window({n + 1, m + 1, 3}, {blocks.rhs.n0, blocks.lhs.m0}));
    part[0].start = blocks.rhs.n0;
    part[1] = {blocks.lhs.m0, 2 * std::size_t{blocks.lhs.m0}, blocks.lhs.m0};
    part[2].start = 1;
    FillWithPoison(problem.output);
    REQUIRE_OK(problem.multiply.Run(part));
    for (std::size_t i = 0; i < problem.expected.size(); ++i)
        if (i % n < part[0].start || i / n % m / blocks.lhs.m0 != 1 || i < n * m)
            problem.expected[i] = PoisonInt;
    BOOST_CHECK(Same(ValuesOf<int>(problem.output), problem.expected));

    part[0].start = 1;
    CHECK_STATUS(problem.multiply.Run(part), STATUS_INVALID_ARGUMENT, "dimension 0 of the window");
}

BOOST_AUTO_TEST_CASE(Refusals)
{
    struct Call
    {
        TensorInfo lhs{{16, 2}, Unsigned};
        TensorInfo rhs{{16, 2}, Signed};
        TensorInfo output;
        GEMMLHSMatrixInfo lhsInfo{4, 4, 1, false};
        GEMMRHSMatrixInfo rhsInfo{4, 4, 1};
        GEMMReshapeInfo sizes{6, 5, 3};
    };
    const auto with = [](const auto& change) {
        Call call;
        change(call);
        return Multiply::Validate(&call.lhs, &call.rhs, &call.output, call.lhsInfo, call.rhsInfo, call.sizes);
    };
    const Call good;
    CHECK_STATUS(with([](Call& c) { c.output = {{5, 6}, DataType::S32}; }), STATUS_OK);
    CHECK_STATUS(Multiply::Validate(&good.lhs, nullptr, &good.output, good.lhsInfo, good.rhsInfo, good.sizes),
                 STATUS_NOT_ALLOWED_NULL_ARGUMENT, "input1 is null");
    CHECK_STATUS(with([](Call& c) { c.lhs.mType = DataType::U8; }), STATUS_INVALID_SHAPE, "input0 is U8");
    CHECK_STATUS(with([](Call& c) { c.lhs.mShape[4] = 2; }), STATUS_INVALID_SHAPE, "rank must be at most 4");
    CHECK_STATUS(with([](Call& c) { c.rhs.mShape[3] = 2; }), STATUS_INVALID_SHAPE, "rank must be at most 3");
    CHECK_STATUS(with([](Call& c) { c.lhsInfo.transpose = true; }), STATUS_INVALID_ARGUMENT,
                 "input0 must not be transposed");
    CHECK_STATUS(with([](Call& c) { c.rhsInfo.transpose = false; }), STATUS_INVALID_ARGUMENT,
                 "input1 must be transposed");
    CHECK_STATUS(with([](Call& c) { c.rhsInfo.k0 = 8; }), STATUS_INVALID_ARGUMENT, "must be equal");
    for (const unsigned bad : {1, 5, 32})
    {
        CHECK_STATUS(with([=](Call& c) { c.lhsInfo.k0 = c.rhsInfo.k0 = bad; }), STATUS_INVALID_ARGUMENT, "input0's k0");
        CHECK_STATUS(with([=](Call& c) { c.rhsInfo.n0 = bad; }), STATUS_INVALID_ARGUMENT, "input1's n0");
    }
    for (const unsigned bad : {1, 9})
        CHECK_STATUS(with([=](Call& c) { c.lhsInfo.m0 = bad; }), STATUS_INVALID_ARGUMENT, "input0's m0");
    CHECK_STATUS(with([](Call& c) { c.lhsInfo.v0 = 0; }), STATUS_INVALID_ARGUMENT, "input0's v0");
    CHECK_STATUS(with([](Call& c) { c.rhsInfo.h0 = 0; }), STATUS_INVALID_ARGUMENT, "input1's h0");
    CHECK_STATUS(with([](Call& c) { c.sizes = {9, 5, 3}; }), STATUS_INVALID_SHAPE, "input0 is [16, 2]");
    CHECK_STATUS(with([](Call& c) { c.sizes = {6, 4, 3}; }), STATUS_INVALID_SHAPE, "input1 is [16, 2]");
    CHECK_STATUS(with([](Call& c) { c.sizes = {6, -5, 3}; }), STATUS_INVALID_SHAPE, "positive");
    CHECK_STATUS(with([](Call& c) { c.output = {{6, 5}, DataType::S32}; }), STATUS_INVALID_SHAPE, "output is [6, 5]");
    CHECK_STATUS(with([](Call& c) { c.output = {{5, 6}, Unsigned}; }), STATUS_INVALID_SHAPE, "must be S32");
    CHECK_STATUS(with([](Call& c) { c.sizes = {6, 5, 3, 1, 1, 4}; }), STATUS_INVALID_SHAPE, "divisor of m");
    CHECK_STATUS(with([](Call& c) {
                     c.sizes = {6, 5, 3, 1, 1, 3};
                     c.lhs.mShape[3] = 2;
                 }),
                 STATUS_INVALID_SHAPE, "3-D output");
    CHECK_STATUS(with([](Call& c) {
                     c.lhs.mShape[2] = 3;
                     c.rhs.mShape[2] = 2;
                 }),
                 STATUS_INVALID_SHAPE, "only 2 planes");
    CHECK_STATUS(with([](Call& c) {
                     c.sizes = {1 << 15, 1 << 14, 3};
                     c.lhs.mShape[1] = 1 << 13;
                     c.rhs.mShape[1] = 1 << 12;
                 }),
                 STATUS_INVALID_SHAPE, "overflow an index");
    CHECK_STATUS(with([](Call& c) { c.sizes = {6, 5, 65794}; }), STATUS_INVALID_SHAPE, "limit 65793");
    CHECK_STATUS(with([](Call& c) {
                     c.sizes = {6, 5, 33026};
                     c.rhs.mType = Unsigned;
                 }),
                 STATUS_INVALID_SHAPE, "limit 33025");
    CHECK_STATUS(with([](Call& c) {
                     c.sizes = {6, 5, 131072};
                     c.lhs.mType = Signed;
                 }),
                 STATUS_INVALID_SHAPE, "limit 131071");

    const TensorInfo floats{{3, 6}, DataType::F32};
    CHECK_STATUS(GEMMReshapeLHSMatrixKernel::Validate(&floats, &good.output, good.lhsInfo), STATUS_INVALID_SHAPE,
                 "input is F32");
    CHECK_STATUS(GEMMReshapeLHSMatrixKernel::Validate(&good.lhs, &good.output, {}), STATUS_INVALID_ARGUMENT, "m0 is 1");
    CHECK_STATUS(GEMMReshapeRHSMatrixKernel::Validate(&good.rhs, &good.rhs, good.rhsInfo), STATUS_INVALID_SHAPE,
                 "must be [16, 4]");
    CHECK_STATUS(GEMMReshapeRHSMatrixKernel::Validate(&good.rhs, &good.output, {16, 16, UINT32_MAX}),
                 STATUS_INVALID_SHAPE, "overflow an index");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(TunedGemm)

BOOST_AUTO_TEST_CASE(TheBestBlocksMatchAPlainProduct)
{
    Random random(6);
    const BlockPair blocks = BestBlocks();
    // The portable kernel is built for each shape.
    for (int round = 0; round < Rounds(HasTunedMultiply() ? 60 : 4); ++round)
    {
        const int depth3d = round % 6 == 5 ? 2 : 0;
        const auto size = [&](std::size_t tile) {
            return random.Flip() ? NearTiles(random, tile, 2) : random.Size(1, 150);
        };
        const std::size_t m = size(std::size_t{blocks.lhs.m0} * blocks.lhs.v0) * std::max(depth3d, 1);
        const std::size_t n = size(std::size_t{blocks.rhs.n0} * blocks.rhs.h0);
        const std::size_t k = size(random.Among({16, 32, 64, 96}));
        const std::size_t batches = random.Size(1, 2);
        PaddingSize padding = random.Flip() ? random.Padding() : PaddingSize{1, 4, 1, 4};
        if (depth3d != 0)
            padding.mTop = padding.mBottom = 0;
        Problem problem(RandomMatrix(random, {k, m, batches}, RandomSign(random)),
                        RandomMatrix(random, {n, k, random.Flip() ? batches : 1}, RandomSign(random)), blocks, padding,
                        depth3d);
        BOOST_CHECK_EQUAL(KernelNameOf(problem.multiply) != "gemmlowp_mm_reshaped_lhs_nt_rhs_t", HasTunedMultiply());
        problem.Check();
    }
}

BOOST_AUTO_TEST_CASE(LongAndWideOperands)
{
    Random random(7);
    for (const auto [m, n, k] : {std::array<std::size_t, 3>{7, 131, 4099}, {13, 300, 2048}, {400'000, 2, 3}})
        Problem(RandomMatrix(random, {k, m}, Unsigned), RandomMatrix(random, {n, k}, Signed), BestBlocks()).Check();
}

BOOST_AUTO_TEST_CASE(TheLargestSumsAreExact)
{
    for (const auto& [left, right, k] :
         {std::tuple{Unsigned, Unsigned, 33025UL}, {Unsigned, Signed, 65793UL}, {Signed, Signed, 131071UL}})
    {
        const auto extreme = [](const TensorShape& shape, DataType type) {
            return Matrix{shape, type, Bytes(shape.GetElementQty(), type == Unsigned ? 255 : 128)};
        };
        Problem problem(extreme({k, 2}, left), extreme({3, k}, right), BestBlocks());
        BOOST_CHECK_GT(std::abs(problem.expected[0]), INT32_MAX - 65025);
        problem.Check();
        problem.multiply.SetTarget(Target::PORTABLE);
        BOOST_CHECK_EQUAL(KernelNameOf(problem.multiply), "gemmlowp_mm_reshaped_lhs_nt_rhs_t");
        problem.Check();
    }
}

BOOST_AUTO_TEST_CASE(OperandsAtAnyAlignment)
{
    Random random(8);
    Problem(RandomMatrix(random, {37, 9}, Unsigned), RandomMatrix(random, {19, 37}, Signed), BestBlocks(), {}, 0,
            {1, 2, 0, 3})
        .Check();
}

BOOST_AUTO_TEST_SUITE_END()
