// Answers, against ONNX Runtime's and ONNX's own.

#include "OpenNet/Model/Lowering.h"
#include "OpenNet/Model/Onnx/Reader.h"
#include "OpenNet/Model/Runtime/BatchInference.h"
#include "OpenNet/Model/Runtime/Network.h"
#include "Tests/Model/Models.h"
#include "Tests/Support/TestProcessor.h"

#include <cmath>
#include <cstring>
#include <regex>

using namespace OpenNet;
using namespace OpenNet::Test;
namespace Neural = Internal::Neural;

namespace
{

constexpr const char* ConformanceCases = "/usr/share/libonnx-testdata/data/node";
constexpr const char* Python = "\"${OPENNET_PYTHON:-python3}\"";

/// ONNX Runtime's float sums can round to the next quantisation step, so a few outputs may be that little off.
void CheckFixtures(const std::string& folder, double leastEqualShare)
{
    for (const std::string& path : Fixtures(folder))
        BOOST_TEST_CONTEXT(path)
        {
            Model model;
            REQUIRE_OK(model.Load(path.c_str()));
            const Expected expected(path, model);
            const std::vector<float> output = Run(model, expected.input);

            const auto [least, most] = std::minmax_element(expected.output.begin(), expected.output.end());
            const float range = *most - *least;
            std::size_t equal = 0;
            std::size_t close = 0;
            for (std::size_t i = 0; i < output.size(); ++i)
            {
                equal += std::abs(output[i] - expected.output[i]) <= range * 1e-6F ? 1 : 0;
                close += std::abs(output[i] - expected.output[i]) <= range * 0.01F ? 1 : 0;
            }
            BOOST_TEST(range > 0);
            BOOST_TEST(close == output.size());
            BOOST_TEST(static_cast<double>(equal) / output.size() >= leastEqualShare);
        }
}

std::vector<float> RunWhole(const Neural::Graph& graph, const std::string& input, const std::string& outputName)
{
    const Neural::Network network(Neural::LowerWholeTensor(graph, outputName));
    BOOST_REQUIRE_EQUAL(network.InputSize(), input.size());
    std::vector<float> output(network.OutputSize());
    if (!output.empty())
        Neural::BatchInference(network, Internal::DeviceOf(TestProcessor()), 1).Run(input.data(), 1, output.data());
    return output;
}

boost::test_tools::assertion_result HasGpu(boost::unit_test::test_unit_id /*test*/)
{
    return Internal::DeviceOf(TestProcessor())->IsGpu();
}

}

BOOST_AUTO_TEST_SUITE(Reference)

BOOST_AUTO_TEST_CASE(NetworksFromPyTorch)
{
    CheckFixtures("Networks", 0.97);
}

BOOST_AUTO_TEST_CASE(EveryOperator)
{
    CheckFixtures("Operators", 0.995);
}

BOOST_AUTO_TEST_CASE(OnnxConformanceCases, *Needs(std::string("test -d ") + ConformanceCases))
{
    unsigned count = 0;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(ConformanceCases))
    {
        const std::string name = entry.path().filename();
        if (!name.starts_with("test_slice") && !name.starts_with("test_qlinear") && name != "test_matmulinteger" &&
            !name.starts_with("test_quantizelinear") && !name.starts_with("test_dequantizelinear"))
            continue;
        // Newer releases of ONNX add cases for types, and for scales by block, that the reader refuses. Their cases of
        // int8 products wrap around, where the standard and ONNX Runtime saturate.
        if (std::ranges::any_of(std::array{"e4m3", "e5m2", "int4", "int16", "float16", "blocked", "_int8_"},
                                [&](const char* part) { return name.find(part) != std::string::npos; }))
            continue;
        ++count;
        BOOST_TEST_CONTEXT(name)
        {
            const ConformanceCase test(entry.path());
            const Neural::Graph graph = Neural::ReadOnnx(test.model, {});
            const std::vector<float>& expected = test.outputs.begin()->second;
            BOOST_TEST(RunWhole(graph, test.input, "") == expected, boost::test_tools::per_element());

            // Where the input is bytes, the public API can give it too.
            if (graph.inputType == Neural::Type::Uint8)
            {
                Model model;
                REQUIRE_OK(Load(model, test.model));
                BOOST_TEST(Run(model, test.input) == expected, boost::test_tools::per_element());
            }
        }
    }
    BOOST_TEST(count >= 16U);
}

BOOST_AUTO_TEST_CASE(OnnxConformanceCasesInFloats, *Needs(std::string("test -d ") + ConformanceCases))
{
    const std::regex chosen(
        "test_((abs|elu|erf|exp|expand|gelu|gru|layer_normalization|leakyrelu|log|logsoftmax|lstm|max|min|neg|"
        "pow|prelu|tile|reduce_l2|reciprocal|reduce_sum|split|sqrt|sum|tanh|where|equal|greater|less|not|and|or|matmul|"
        "gemm|conv|basic_conv)"
        "(_.*|[234]d)?|(constant|edge|reflect|wrap)_pad.*|ai_onnx_ml_array_feature_extractor)");
    // These have other operators, types that the reader refuses, arithmetic in integers, or an empty input.
    const std::regex leftOut(".*(expanded|square|sequence|empty_set|string|float16|float64|_u?int[0-9]+$|types_int|"
                             "types_float$|where_long|zero_size).*");
    unsigned count = 0;
    for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(ConformanceCases))
    {
        const std::string name = entry.path().filename();
        if (!std::regex_match(name, chosen) || std::regex_match(name, leftOut))
            continue;
        ++count;
        const ConformanceCase test(entry.path());
        for (const auto& [outputName, expected] : test.outputs)
        {
            BOOST_TEST_INFO_SCOPE(name << ", " << outputName);
            std::vector<float> output;
            BOOST_CHECK_NO_THROW(output = RunWhole(Neural::ReadOnnx(test.model, {}), test.input, outputName));
            BOOST_TEST(std::ranges::equal(
                output, expected, [](float a, float b) { return std::abs(a - b) <= 1e-6F + 1e-4F * std::abs(b); }));
        }
    }
    BOOST_TEST(count >= 130U);
}

BOOST_AUTO_TEST_CASE(DefaultExports)
{
    for (const std::string& path : Fixtures("Exports"))
        BOOST_TEST_CONTEXT(path)
        {
            Model model;
            REQUIRE_OK(model.Load(path.c_str()));
            const Expected expected(path, model);
            const auto [least, most] = std::ranges::minmax(expected.output);
            const float tolerance = 1e-5F * (most - least);
            BOOST_TEST(tolerance > 0);
            BOOST_TEST(std::ranges::equal(Run(model, expected.input), expected.output,
                                          [&](float a, float b) { return std::abs(a - b) <= tolerance; }));
        }
}

BOOST_AUTO_TEST_CASE(ClassesOfRealPayloads,
                     *Needs(fmt::format("test -d \"$OPENNET_TEST_DATA\" && {} -c 'import onnx, onnxruntime'", Python)))
{
    const Folder folder;
    std::vector<std::string> paths = Fixtures("Networks");
    paths.emplace_back(Classifier);
    for (const std::string& path : paths)
        BOOST_TEST_CONTEXT(path)
        {
            Model model;
            REQUIRE_OK(model.Load(path.c_str()));
            const std::string rows = folder / std::to_string(model.GetInputSize());
            const Outcome outcome = Shell(fmt::format(
                "(test -f '{1}' || {0} Tools/Training/export_payloads.py '{2}' {3} '{1}') && "
                "{0} Tests/Model/Fixtures/reference.py '{4}' '{1}' '{5}'",
                Python, rows, TestData("corpus/test").string(), model.GetInputSize(), path, folder / "classes"));
            BOOST_REQUIRE_MESSAGE(outcome.status == 0, outcome.errors);

            const std::vector<float> output = Run(model, ReadFile(rows));
            const std::string classes = ReadFile(folder / "classes");
            const std::size_t rowQty = classes.size() / 2;
            BOOST_REQUIRE(rowQty > 1000 && output.size() == rowQty * model.GetOutputSize());
            std::size_t different = 0;
            std::size_t nearTies = 0;
            for (std::size_t row = 0; row < rowQty; ++row)
            {
                const float* scores = &output[row * model.GetOutputSize()];
                if (std::max_element(scores, scores + model.GetOutputSize()) - scores == classes[2 * row])
                    continue;
                ++different;
                nearTies += classes[2 * row + 1];
            }
            BOOST_TEST_MESSAGE(path << ": " << different << " of " << rowQty << " classes differ");
            BOOST_TEST(nearTies == different);
            BOOST_TEST(different * 1000 <= rowQty);
        }
}

BOOST_AUTO_TEST_CASE(SameBitsOnGpuAndCpu, *boost::unit_test::precondition(HasGpu))
{
    const std::vector<cl::Device> devices = Internal::FindDevices();
    const auto cpu = std::find_if(devices.begin(), devices.end(), [](const cl::Device& device) {
        return (device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_CPU) != 0;
    });
    BOOST_REQUIRE_MESSAGE(cpu != devices.end(), "this test needs PoCL beside the GPU");
    Internal::ProcessorImpl other(*cpu);

    std::vector<std::string> paths = Fixtures("Networks");
    for (const char* folder : {"Operators", "Exports"})
        std::ranges::copy(Fixtures(folder), std::back_inserter(paths));
    paths.emplace_back(Classifier);
    for (const std::string& path : paths)
    {
        Model model;
        REQUIRE_OK(model.Load(path.c_str()));
        // As floats, random bytes hold every kind of number, and NaN. The fixture's own rows are more usual ones.
        const std::string rows = (path != Classifier ? Expected(path, model).input : "") + RandomRows(model, 2001);
        const std::vector<float> onGpu = Run(model, rows);
        const std::vector<float> onCpu = Run(model, rows, &other);
        BOOST_TEST(std::memcmp(onGpu.data(), onCpu.data(), onGpu.size() * sizeof(float)) == 0, path << " differs");
    }
}

BOOST_AUTO_TEST_SUITE_END()
