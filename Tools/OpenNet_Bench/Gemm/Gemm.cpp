#include "Texts.h"
#include "Tools/OpenNet_Bench/ChosenDevice.h"
#include "Tools/OpenNet_Bench/Gemm/Peers.h"
#include "Tools/OpenNet_Bench/Process.h"
#include "Tools/OpenNet_Bench/Workloads.h"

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
        Check(GEMM_GetBestBlocks(processor, &lhsInfo, &rhsInfo));
        Check(mA.Write(operands.a.data(), operands.a.size()));
        Check(mB.Write(operands.b.data(), operands.b.size()));
        Check(mReshapeLhs.Configure(&mA, &mLhs, lhsInfo));
        Check(mReshapeRhs.Configure(&mB, &mRhs, rhsInfo));
        Check(mMultiply.Configure(&mLhs, &mRhs, &mProduct, lhsInfo, rhsInfo, {operands.m, operands.n, operands.k}));
        Measure(1, true);
    }

    double Measure(int runs, bool reshapeRhs)
    {
        return Rate(mOperands, runs, [&] {
            for (int run = 0; run < runs; ++run)
            {
                if (reshapeRhs)
                    Check(mReshapeRhs.Run(mReshapeRhs.GetWindow()));
                Check(mReshapeLhs.Run(mReshapeLhs.GetWindow()));
                Check(mMultiply.Run(mMultiply.GetWindow()));
            }
            std::int32_t waitedFor = 0;
            Check(mProduct.ReadBytes(0, &waitedFor, sizeof(waitedFor)));
        });
    }

    std::size_t Verify() const
    {
        std::vector<std::int32_t> product(mOperands.m * mOperands.n);
        Check(mProduct.Read(product.data(), product.size() * sizeof(product[0])));
        if (!IsProduct(mOperands, product))
            throw std::runtime_error(fmt::format("The product of {} is wrong.", mMultiply.GetConfigId()));
        return product.size();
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
    PeerSamples rates = {};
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

}

// All three pack both operands in the time taken, on one thread.
std::vector<Row> RunC3(const Settings& settings)
{
    const ChosenDevice device(settings);
    constexpr double Giga = 1e9;
    std::vector<Row> rows;
    for (const auto [m, n, k] : {std::array{1024, 1024, 1024}, {4096, 256, 256}, {1024, 1024, 1504}})
    {
        const Operands operands = RandomOperands(m, n, k);
        OurMultiply ours(device.processor, operands);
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
                    peer.rates.Add(Rate(operands, 1, [&] { peer.multiply(peer.product.data()); }) / Giga);
            }
        }

        const std::size_t verified = ours.Verify();
        for (const Peer& peer : peers)
            rows.push_back(
                {.workload = "C3",
                 .what = fmt::format("int8 GEMM {}x{}x{}", m, n, k),
                 .unit = "GOPS",
                 .value = Median(rates),
                 .peer = peer.name + (!peer.multiply || IsProduct(operands, peer.product) ? "" : " (inexact)"),
                 .peerValue = peer.rates.Middle(),
                 .target = peer.target,
                 .verified = verified});
    }
    return rows;
}

// The RHS is laid out beforehand, for both.
std::vector<Row> RunG6(const Settings& settings)
{
    const ChosenDevice device(settings);
    constexpr int Size = 4096;
    const int runs = device.info.mFlags.mGpu ? 50 : 1;
    constexpr double Tera = 1e12;
    const Operands operands = RandomOperands(Size, Size, Size);
    OurMultiply ours(device.processor, operands);
    std::vector<double> rates(Rounds);
    std::ranges::generate(rates, [&] { return ours.Measure(runs, false) / Tera; });
    return {{.workload = "G6",
             .what = "int8 GEMM 4096x4096x4096 to int32",
             .unit = "TOPS",
             .value = Median(rates),
             .peer = "cuBLASLt",
             .peerValue = PythonPeer(CublasLtText, {}).Ask(fmt::format("{} {} {}", Size, Rounds, runs)),
             .target = 0.6,
             .verified = ours.Verify()}};
}

}
