#include "Tools/OpenNet_Bench/Gemm/Peers.h"

#if __has_include(<gemmlowp/public/gemmlowp.h>)

#include <gemmlowp/public/gemmlowp.h>

#include <memory>

OpenNet::Bench::PeerMultiply OpenNet::Bench::MakeGemmlowp(const Operands& operands)
{
    // It takes unsigned bytes with an offset, and is fastest with k adjacent in both operands and a result by columns.
    // So it gets the transposed problem, and B transposed beforehand.
    constexpr int Offset = 128;
    const int m = operands.m;
    const int n = operands.n;
    const int k = operands.k;
    std::vector<std::uint8_t> weights(operands.b.size());
    for (int q = 0; q < k; ++q)
        for (int column = 0; column < n; ++column)
            weights[column * k + q] = operands.b[q * n + column] + Offset;

    const auto context = std::make_shared<gemmlowp::GemmContext>();
    context->set_max_num_threads(1);
    return [=, &operands](std::int32_t* product) {
        using gemmlowp::MapOrder;
        const gemmlowp::MatrixMap<const std::uint8_t, MapOrder::RowMajor> left(weights.data(), n, k);
        const gemmlowp::MatrixMap<const std::uint8_t, MapOrder::ColMajor> right(operands.a.data(), k, m);
        gemmlowp::MatrixMap<std::int32_t, MapOrder::ColMajor> result(product, n, m);
        gemmlowp::GemmWithOutputPipeline<std::uint8_t, std::int32_t, gemmlowp::DefaultL8R8BitDepthParams>(
            context.get(), left, right, &result, -Offset, 0, std::tuple<>());
    };
}

#else

OpenNet::Bench::PeerMultiply OpenNet::Bench::MakeGemmlowp(const Operands& /*operands*/)
{
    return {};
}

#endif
