#include "Tests/Tensor/Reference.h"

#include <OpenNet/GEMMReshapeLHSMatrixKernel.h>
#include <OpenNet/GEMMReshapeRHSMatrixKernel.h>

#include <cmath>

namespace OpenNet::Test
{

int Matrix::At(std::size_t batch, std::size_t row, std::size_t column) const
{
    const std::uint8_t byte = bytes[(batch * shape[1] + row) * shape[0] + column];
    return type == DataType::QASYMM8 ? byte : static_cast<std::int8_t>(byte);
}

Matrix RandomMatrix(Random& random, const TensorShape& shape, DataType type)
{
    return {shape, type, random.SomeBytes(shape.GetElementQty())};
}

DataType RandomSign(Random& random)
{
    return random.Flip() ? DataType::QASYMM8 : DataType::QASYMM8_SIGNED;
}

Ints Product(const Matrix& a, const Matrix& b, int za, const Ints& zb)
{
    Ints product;
    for (std::size_t batch = 0; batch < a.BatchQty(); ++batch)
        for (std::size_t row = 0; row < a.shape[1]; ++row)
            for (std::size_t column = 0; column < b.shape[0]; ++column)
            {
                const std::size_t plane = batch % b.BatchQty();
                std::int32_t sum = 0;
                for (std::size_t q = 0; q < a.shape[0]; ++q)
                    sum += (a.At(batch, row, q) - za) * (b.At(plane, q, column) - (zb.empty() ? 0 : zb[column]));
                product.push_back(sum);
            }
    return product;
}

std::int64_t FixedPoint(std::int64_t sum, std::int64_t multiplier, int shift)
{
    // A long double holds all of these exactly.
    const long double scaled =
        std::clamp<long double>(std::ldexp(sum * 1.0L, std::max(-shift, 0)), INT32_MIN, INT32_MAX);
    const long double high = std::min<long double>(std::floor(std::ldexp(scaled * multiplier, -31) + 0.5L), INT32_MAX);
    return std::llround(std::ldexp(high, -std::max(shift, 0)));
}

std::int64_t RoundFloat(std::int32_t sum, float multiplier)
{
    return std::llrint(std::clamp(static_cast<float>(sum) * multiplier, -1e9F, 1e9F));
}

std::uint8_t Saturate(std::int64_t rounded, const GEMMLowpOutputStageInfo& info)
{
    const int lowest = info.mOutputType == DataType::QASYMM8 ? 0 : -128;
    const std::int64_t value = std::clamp<std::int64_t>(rounded + info.mOutputZeroPoint, lowest, lowest + 255);
    return info.mMin == info.mMax ? value : std::clamp<std::int64_t>(value, info.mMin, info.mMax);
}

BlockPair BestBlocks()
{
    BlockPair blocks;
    REQUIRE_OK(GEMM_GetBestBlocks(TestProcessor(), &blocks.lhs, &blocks.rhs));
    return blocks;
}

BlockPair RandomBlocks(Random& random)
{
    const unsigned k0 = random.Among({2U, 3U, 4U, 8U, 16U});
    return {{random.Among({2U, 3U, 4U, 5U, 6U, 7U, 8U}), k0, random.Among({1U, 2U, 3U}), false, random.Flip()},
            {random.Among({2U, 3U, 4U, 8U, 16U}), k0, random.Among({1U, 2U, 3U}), true, random.Flip()}};
}

Tensor Reshape(const Tensor& input, const GEMMLHSMatrixInfo& info, const PaddingSize& padding, bool inputIs3d)
{
    Tensor output = MakeTensor({.mPadding = padding});
    GEMMReshapeLHSMatrixKernel reshape;
    REQUIRE_OK(reshape.Configure(&input, &output, info, inputIs3d));
    RunInto(reshape, output);
    return output;
}

Tensor Reshape(const Tensor& input, const GEMMRHSMatrixInfo& info, const PaddingSize& padding)
{
    Tensor output = MakeTensor({.mPadding = padding});
    GEMMReshapeRHSMatrixKernel reshape;
    REQUIRE_OK(reshape.Configure(&input, &output, info));
    RunInto(reshape, output);
    return output;
}

}
