#include "Tools/OpenNet_Bench/Gemm/Gemm.h"

#include "CublasLtPeer.h"
#include "Tools/OpenNet_Bench/Gemm/Peers.h"

#include <OpenNet/GEMMLowpMatrixMultiplyReshapedKernel.h>
#include <OpenNet/GEMMReshapeLHSMatrixKernel.h>
#include <OpenNet/GEMMReshapeRHSMatrixKernel.h>

#include <fmt/core.h>

#include <chrono>
#include <random>

namespace OpenNet::Bench
{

namespace
{

constexpr int Rounds = 15;

void Must(Status status)
{
    if (status != STATUS_OK)
        throw std::runtime_error(Status_GetLastMessage());
}

Operands RandomOperands(int m, int n, int k)
{
    std::mt19937 random(m + n + k);
    Operands operands{m, n, k, std::vector<std::uint8_t>(m * k), std::vector<std::int8_t>(k * n)};
    std::ranges::generate(operands.a, std::ref(random));
    std::ranges::generate(operands.b, std::ref(random));
    return operands;
}

/// Freivalds' check: C x = A (B x) for a random x, modulo 2^64. It covers every element at the cost of reading them.
bool IsProduct(const Operands& operands, const std::vector<std::int32_t>& product)
{
    const auto times = [](const auto& matrix, const std::vector<std::uint64_t>& vector) {
        std::vector<std::uint64_t> result(matrix.size() / vector.size());
        for (std::size_t row = 0; row < result.size(); ++row)
            for (std::size_t i = 0; i < vector.size(); ++i)
                result[row] += static_cast<std::int64_t>(matrix[row * vector.size() + i]) * vector[i];
        return result;
    };
    std::vector<std::uint64_t> x(operands.n);
    std::ranges::generate(x, std::mt19937_64());
    return times(product, x) == times(operands.a, times(operands.b, x));
}

/// Operations a second, for one multiply in each of `runs` runs.
template <typename Body>
double Rate(const Operands& operands, int runs, Body&& body)
{
    const auto start = std::chrono::steady_clock::now();
    body();
    const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;
    return 2.0 * operands.m * operands.n * operands.k * runs / seconds.count();
}

class OurMultiply
{
public:
    OurMultiply(Processor* processor, const Operands& operands)
        : mOperands(operands), mA(processor, {TensorShape(operands.k, operands.m), DataType::QASYMM8}),
          mB(processor, {TensorShape(operands.n, operands.k), DataType::QASYMM8_SIGNED}), mLhs(processor),
          mRhs(processor), mProduct(processor)
    {
        GEMMLHSMatrixInfo lhsInfo;
        GEMMRHSMatrixInfo rhsInfo;
        Must(GEMM_GetBestBlocks(processor, &lhsInfo, &rhsInfo));
        Must(mA.Write(operands.a.data(), operands.a.size()));
        Must(mB.Write(operands.b.data(), operands.b.size()));
        Must(mReshapeLhs.Configure(&mA, &mLhs, lhsInfo));
        Must(mReshapeRhs.Configure(&mB, &mRhs, rhsInfo));
        Must(mMultiply.Configure(&mLhs, &mRhs, &mProduct, lhsInfo, rhsInfo, {operands.m, operands.n, operands.k}));
        Measure(1, true);
    }

    double Measure(int runs, bool reshapeRhs)
    {
        return Rate(mOperands, runs, [&] {
            for (int run = 0; run < runs; ++run)
            {
                if (reshapeRhs)
                    Must(mReshapeRhs.Run(mReshapeRhs.GetWindow()));
                Must(mReshapeLhs.Run(mReshapeLhs.GetWindow()));
                Must(mMultiply.Run(mMultiply.GetWindow()));
            }
            std::int32_t waitedFor = 0;
            Must(mProduct.ReadBytes(0, &waitedFor, sizeof(waitedFor)));
        });
    }

    void Check() const
    {
        std::vector<std::int32_t> product(mOperands.m * mOperands.n);
        Must(mProduct.Read(product.data(), product.size() * sizeof(product[0])));
        if (!IsProduct(mOperands, product))
            throw std::runtime_error(fmt::format("The product of {} is wrong.", mMultiply.GetConfigId()));
    }

private:
    const Operands& mOperands;
    Tensor mA;
    Tensor mB;
    Tensor mLhs;
    Tensor mRhs;
    Tensor mProduct;
    GEMMReshapeLHSMatrixKernel mReshapeLhs;
    GEMMReshapeRHSMatrixKernel mReshapeRhs;
    GEMMLowpMatrixMultiplyReshapedKernel mMultiply;
};

struct Peer
{
    std::string name;
    PeerMultiply multiply;
    double target;
    std::vector<double> rates = {};
    std::vector<std::int32_t> product = {};
};

PeerMultiply GemmlowpIfItRuns(const Operands& operands)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") == 0)
        return {};
#endif
    return MakeGemmlowp(operands);
}

std::optional<double> MeasureCublasLt(int size, int runs)
{
    const std::string command =
        fmt::format("python3 - {} {} {} 2>/dev/null <<'END'\n{}END\n", size, Rounds, runs, CublasLtPeer);
    FILE* const output = popen(command.c_str(), "r");
    if (output == nullptr)
        return std::nullopt;
    double rate = 0;
    const bool read = std::fscanf(output, "%lf", &rate) == 1;
    return pclose(output) == 0 && read ? std::optional(rate) : std::nullopt;
}

}

std::vector<Row> RunC3(Processor* processor)
{
    constexpr double Giga = 1e9;
    std::vector<Row> rows;
    for (const auto [m, n, k] : {std::array{1024, 1024, 1024}, {4096, 256, 256}, {1024, 1024, 1504}})
    {
        const Operands operands = RandomOperands(m, n, k);
        OurMultiply ours(processor, operands);
        std::vector<double> rates;
        std::array peers{Peer{"gemmlowp", GemmlowpIfItRuns(operands), 1.25}, Peer{"oneDNN", MakeOneDnn(operands), 0}};

        // They take turns, so that a busy spell on the machine slows them all.
        for (int round = 0; round < Rounds; ++round)
        {
            rates.push_back(ours.Measure(1, true) / Giga);
            for (Peer& peer : peers)
            {
                peer.product.resize(m * n);
                if (peer.multiply)
                    peer.rates.push_back(Rate(operands, 1, [&] { peer.multiply(peer.product.data()); }) / Giga);
            }
        }

        ours.Check();
        for (const Peer& peer : peers)
            rows.push_back({"C3", fmt::format("int8 GEMM {}x{}x{}", m, n, k), "GOPS", Median(rates),
                            peer.name + (!peer.multiply || IsProduct(operands, peer.product) ? "" : " (inexact)"),
                            peer.multiply ? std::optional(Median(peer.rates)) : std::nullopt, peer.target});
    }
    return rows;
}

std::vector<Row> RunG6(Processor* processor)
{
    constexpr int Size = 4096;
    constexpr int Runs = 50;
    constexpr double Tera = 1e12;
    const Operands operands = RandomOperands(Size, Size, Size);
    OurMultiply ours(processor, operands);
    std::vector<double> rates(Rounds);
    std::ranges::generate(rates, [&] { return ours.Measure(Runs, false) / Tera; });
    ours.Check();
    return {{"G6", "int8 GEMM 4096x4096x4096 to int32", "TOPS", Median(rates), "cuBLASLt", MeasureCublasLt(Size, Runs),
             0.6}};
}

}
