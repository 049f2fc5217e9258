#pragma once

#include "Tests/Support/Check.h"
#include "Tests/Support/TestProcessor.h"

#include <OpenNet/CustomKernel.h>
#include <OpenNet/SourceCode.h>

#include <random>

namespace OpenNet::Test
{

using Bytes = std::vector<std::uint8_t>;
using Ints = std::vector<std::int32_t>;

/// The same numbers with every standard library, which the distributions do not promise.
class Random
{
public:
    explicit Random(unsigned seed) : mEngine(seed) {}

    /// Both bounds are included.
    int Between(std::int64_t low, std::int64_t high) { return static_cast<int>(low + mEngine() % (high - low + 1)); }
    std::size_t Size(int low, int high) { return Between(low, high); }
    bool Flip() { return Between(0, 1) == 1; }

    template <typename T>
    T Among(std::initializer_list<T> choices)
    {
        return choices.begin()[Between(0, choices.size() - 1)];
    }

    /// A quarter of them are the extremes of one sign or the other.
    Bytes SomeBytes(std::size_t count);
    Ints SomeInts(std::size_t count, std::int64_t low, std::int64_t high);
    /// At least 1 on each side.
    PaddingSize Padding();

private:
    std::mt19937 mEngine;
};

Tensor MakeTensor(const TensorInfo& info = {});

template <typename T>
Tensor MakeTensor(const TensorInfo& info, const std::vector<T>& values)
{
    Tensor tensor = MakeTensor(info);
    REQUIRE_OK(tensor.Write(values.data(), values.size() * sizeof(T)));
    return tensor;
}

template <typename T>
std::vector<T> ValuesOf(const Tensor& tensor)
{
    const TensorInfo& info = tensor.GetInfo();
    std::vector<T> values(info.mShape.GetElementQty() * DataType_GetSize(info.mType) / sizeof(T));
    REQUIRE_OK(tensor.Read(values.data(), values.size() * sizeof(T)));
    return values;
}

constexpr std::uint8_t Poison = 0xA5;
constexpr auto PoisonInt = static_cast<std::int32_t>(0xA5A5A5A5);

/// Fills the elements and the padding, which then serves as guard bytes.
void FillWithPoison(Tensor& tensor);
bool GuardsAreIntact(const Tensor& tensor);

/// Runs the whole window over a poisoned output, and checks its guards.
void RunInto(Operation& operation, Tensor& output);

/// A kernel of `Kernels.cl`.
void Configure(CustomKernel& kernel, const char* name, const std::vector<Operation::Parameter>& parameters,
               const Window& window);
const SourceCode& TestKernels();

/// Names the first difference.
template <typename T>
boost::test_tools::assertion_result Same(const std::vector<T>& actual, const std::vector<T>& expected)
{
    boost::test_tools::assertion_result result(actual == expected);
    if (actual.size() != expected.size())
        result.message() << actual.size() << " elements, not " << expected.size();
    else if (const auto [mine, theirs] = std::ranges::mismatch(actual, expected); mine != actual.end())
        result.message() << "element " << mine - actual.begin() << " is " << +*mine << ", not " << +*theirs;
    return result;
}

/// How many random cases to try: `usual`, times OPENNET_TEST_ROUNDS if that is set.
int Rounds(int usual);

}
