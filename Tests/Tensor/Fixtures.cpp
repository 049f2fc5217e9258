#include "Tests/Tensor/Fixtures.h"

namespace OpenNet::Test
{

Bytes Random::SomeBytes(std::size_t count)
{
    Bytes bytes(count);
    for (std::uint8_t& byte : bytes)
        byte = Between(0, 3) == 0 ? Among({0, 127, 128, 255}) : Between(0, 255);
    return bytes;
}

Ints Random::SomeInts(std::size_t count, std::int64_t low, std::int64_t high)
{
    Ints values(count);
    for (std::int32_t& value : values)
        value = Between(low, high);
    return values;
}

PaddingSize Random::Padding()
{
    const auto side = [&] { return static_cast<unsigned>(Between(1, 4)); };
    return {side(), side(), side(), side()};
}

Tensor MakeTensor(const TensorInfo& info)
{
    return Tensor(TestProcessor(), info);
}

void FillWithPoison(Tensor& tensor)
{
    const Bytes poison(tensor.GetInfo().GetSize(), Poison);
    REQUIRE_OK(tensor.WriteBytes(0, poison.data(), poison.size()));
}

bool GuardsAreIntact(const Tensor& tensor)
{
    const TensorInfo& info = tensor.GetInfo();
    Bytes all(info.GetSize());
    REQUIRE_OK(tensor.ReadBytes(0, all.data(), all.size()));
    for (std::size_t at = 0; at < all.size(); ++at)
    {
        const std::size_t x = at % info.GetStride(1) / info.GetStride(0) - info.mPadding.mLeft;
        const std::size_t y = at % info.GetStride(2) / info.GetStride(1) - info.mPadding.mTop;
        if ((x >= info.mShape[0] || y >= info.mShape[1]) && all[at] != Poison)
            return false;
    }
    return true;
}

void RunInto(Operation& operation, Tensor& output)
{
    FillWithPoison(output);
    REQUIRE_OK(operation.Run(operation.GetWindow()));
    BOOST_CHECK(GuardsAreIntact(output));
}

const SourceCode& TestKernels()
{
    static SourceCode code;
    if (code.GetCode() == nullptr)
        REQUIRE_OK(code.SetCode("Tests/Tensor/Kernels.cl"));
    return code;
}

void Configure(CustomKernel& kernel, const char* name, const std::vector<Operation::Parameter>& parameters,
               const Window& window)
{
    REQUIRE_OK(kernel.Configure(TestKernels(), name, "-DTYPE=uchar -DWIDTH=4", parameters, window));
}

int Rounds(int usual)
{
    const char* factor = std::getenv("OPENNET_TEST_ROUNDS");
    return factor == nullptr ? usual : usual * std::stoi(factor);
}

}
