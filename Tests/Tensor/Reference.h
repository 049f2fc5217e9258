#pragma once

#include "Tests/Tensor/Fixtures.h"

#include <OpenNet/GEMMLowpOutputStageKernel.h>

namespace OpenNet::Test
{

/// Batches of 8-bit matrices, row by row.
struct Matrix
{
    TensorShape shape;
    DataType type;
    Bytes bytes;

    [[nodiscard]] int At(std::size_t batch, std::size_t row, std::size_t column) const;
    [[nodiscard]] std::size_t BatchQty() const { return shape[2] * shape[3]; }
    [[nodiscard]] Tensor Upload(const PaddingSize& padding = {}) const
    {
        return MakeTensor({shape, type, {}, padding}, bytes);
    }
};

Matrix RandomMatrix(Random& random, const TensorShape& shape, DataType type);
DataType RandomSign(Random& random);

/// The sum of (a - za)(b - zb), where `zb` is empty or has an entry for each column. The planes of `b` start over.
Ints Product(const Matrix& a, const Matrix& b, int za = 0, const Ints& zb = {});

/// The two quantising stages, before the zero point and the bounds, from their definitions.
std::int64_t FixedPoint(std::int64_t sum, std::int64_t multiplier, int shift);
std::int64_t RoundFloat(std::int32_t sum, float multiplier);
std::uint8_t Saturate(std::int64_t rounded, const GEMMLowpOutputStageInfo& info);

struct BlockPair
{
    GEMMLHSMatrixInfo lhs;
    GEMMRHSMatrixInfo rhs;
};

BlockPair BestBlocks();
BlockPair RandomBlocks(Random& random);

/// Runs a reshape, into guard bytes if there is padding.
Tensor Reshape(const Tensor& input, const GEMMLHSMatrixInfo& info, const PaddingSize& padding = {},
               bool inputIs3d = false);
Tensor Reshape(const Tensor& input, const GEMMRHSMatrixInfo& info, const PaddingSize& padding = {});

}
