// The Model class, and results that are known without a reference.

#include "OpenNet/Model/Runtime/BatchInference.h"
#include "OpenNet/Model/Snapshot.h"
#include "Tests/Model/Models.h"
#include "Tests/Support/TestProcessor.h"

#include <cmath>
#include <cstring>
#include <numeric>
#include <thread>

using namespace OpenNet;
using namespace OpenNet::Test;
using boost::test_tools::per_element;
using Floats = std::vector<float>;

namespace
{

constexpr const char* PassThrough = "(float[N, 3] x) => (float y) { y = Identity(x) }";

bool Shows(const Model& model, const std::string& words)
{
    const std::string text = Displayed(model);
    BOOST_TEST_INFO(text);
    return text.find(words) != std::string::npos;
}

}

BOOST_AUTO_TEST_SUITE(Models)

BOOST_AUTO_TEST_CASE(BeforeALoad)
{
    Model model;
    float number = 0;
    BOOST_TEST(model.GetInputSize() + model.GetOutputSize() == 0U);
    BOOST_CHECK(model.GetLabel(0) == nullptr);
    CHECK_STATUS(model.SetLabels("a"), STATUS_MODEL_NOT_LOADED);
    CHECK_STATUS(model.Display(stdout), STATUS_MODEL_NOT_LOADED);
    CHECK_STATUS(model.Run(TestProcessor(), "", 1, &number), STATUS_MODEL_NOT_LOADED);
    CHECK_STATUS(model.Run(nullptr, "", 1, &number), STATUS_NOT_ALLOWED_NULL_ARGUMENT);
    CHECK_STATUS(model.Load(nullptr), STATUS_NOT_ALLOWED_NULL_ARGUMENT);
    CHECK_STATUS(model.Load(nullptr, 1), STATUS_NOT_ALLOWED_NULL_ARGUMENT);
    BOOST_CHECK_THROW(Internal::SnapshotOf(model), Internal::Error);
}

BOOST_AUTO_TEST_CASE(TheClassifierKnowsItsProtocols)
{
    Model model;
    REQUIRE_OK(model.Load(Classifier));
    CHECK_STATUS(model.Load("LICENSE"), STATUS_INVALID_MODEL);
    BOOST_TEST(model.GetOutputSize() == 15U);

    for (auto [label, payload] : std::initializer_list<std::pair<std::string, std::string>>{
             {"http", "GET /index.html HTTP/1.1\r\nHost: example.org\r\nAccept: */*\r\n\r\n"},
             {"ssh", "SSH-2.0-OpenSSH_9.2p1 Debian-2\r\n"},
             {"smtp", "EHLO mail.example.org\r\n"}})
    {
        payload.resize(model.GetInputSize());
        const Floats scores = Run(model, payload);
        BOOST_TEST(model.GetLabel(std::max_element(scores.begin(), scores.end()) - scores.begin()) == label);
        BOOST_TEST(std::abs(std::accumulate(scores.begin(), scores.end(), 0.0) - 1) < 1e-6);
    }
}

BOOST_AUTO_TEST_CASE(Labels)
{
    Model model;
    REQUIRE_OK(Load(model, Compile(PassThrough)));
    BOOST_TEST(model.GetLabel(2) == "2");
    BOOST_CHECK(model.GetLabel(3) == nullptr);

    REQUIRE_OK(model.SetLabels("a, vidéo ,c\n"));
    CHECK_STATUS(model.SetLabels("a,b"), STATUS_INVALID_ARGUMENT, "2 labels were given for 3 outputs");
    for (const char* labels : {"a,,c", "a,b,a", "a,b\033,c", "a,\xff,c", "a,\xc0\x80,c", "a,b,\xe2\x82"})
        CHECK_STATUS(model.SetLabels(labels), STATUS_INVALID_ARGUMENT, "cannot be a label");
    BOOST_TEST(model.GetLabel(1) == "vidéo");

    REQUIRE_OK(Load(model, Compile(PassThrough, R"(metadata_props { key: "labels" value: "x,y,z" })")));
    CHECK_STATUS(Load(model, Compile(PassThrough, R"(metadata_props { key: "labels" value: "x" })")),
                 STATUS_INVALID_MODEL, "1 labels");
    BOOST_TEST(model.GetLabel(2) == "z");
}

BOOST_AUTO_TEST_CASE(InputScale)
{
    Model model;
    REQUIRE_OK(Load(model, Compile(PassThrough)));
    BOOST_TEST(Run(model, "\x03\x07\xff") == (Floats{3.0F / 255, 7.0F / 255, 1}), per_element());
    const Internal::ModelSnapshot before = Internal::SnapshotOf(model);

    Model::Config config{};
    REQUIRE_OK(model.GetConfig(&config));
    config.mInputScale = 0.5F;
    config.mInputFrom = Model::INPUT_FROM_IP;
    REQUIRE_OK(model.SetConfig(config));
    BOOST_TEST(Run(model, "\x03\x07\xff") == (Floats{1.5, 3.5, 127.5}), per_element());
    BOOST_TEST(Shows(model, "the first 3 bytes of the IP packet, as float (byte * 0.5)"));
    BOOST_CHECK(Internal::SnapshotOf(model).function != before.function);
    BOOST_TEST(Internal::SnapshotOf(model).inputFrom == Model::INPUT_FROM_IP);

    const std::string integers = Compile("(int64[N, 3] x) => (int64 y) { y = Identity(x) }");
    CHECK_STATUS(Load(model, integers), STATUS_INVALID_ARGUMENT, "takes the bytes as they are");
    config.mInputScale = 1.0F / 255;
    REQUIRE_OK(model.SetConfig(config));
    REQUIRE_OK(Load(model, integers));
    REQUIRE_OK(model.SetConfig(config));
    config.mInputScale = 0.5F;
    CHECK_STATUS(model.SetConfig(config), STATUS_INVALID_ARGUMENT, "takes the bytes as they are");
    BOOST_TEST(Run(model, "\x03\x07\xff") == (Floats{3, 7, 255}), per_element());

    for (const float scale : {0.0F, -1.0F, NAN, INFINITY})
    {
        config.mInputScale = scale;
        CHECK_STATUS(model.SetConfig(config), STATUS_INVALID_ARGUMENT, "positive");
    }
}

BOOST_AUTO_TEST_CASE(MetadataGivesWhatTheProgramHasNotChosen)
{
    const auto with = [](const char* from, const char* scale) {
        return Compile(
            PassThrough,
            fmt::format(
                R"(metadata_props {{ key: "input_from" value: "{}" }} metadata_props {{ key: "input_scale" value: "{}" }})",
                from, scale));
    };
    Model model;
    REQUIRE_OK(Load(model, with(" ip", "2")));
    BOOST_TEST(Shows(model, "IP packet, as float (byte * 2)"));
    REQUIRE_OK(model.SetConfig({Model::INPUT_FROM_IP, 0.5F}));
    REQUIRE_OK(Load(model, with("frame", "3")));
    BOOST_TEST(Shows(model, "frame, as float (byte * 0.5)"));
    CHECK_STATUS(Load(model, with("flow", "1")), STATUS_INVALID_MODEL, "input_from is \"flow\"");
    for (const char* scale : {"", "0", "1,5", "nan"})
        CHECK_STATUS(Load(model, with("ip", scale)), STATUS_INVALID_MODEL, "not a positive number");
}

BOOST_AUTO_TEST_CASE(OneOfSeveralOutputsIsChosen)
{
    const std::string file = Compile("(uint8[N, 2] x) => (float a, float b, float c) { a = Cast<to = 1>(x) b = "
                                     "ReduceSum<axes = [1]>(a) c = Sin(a) }");
    Model model;
    REQUIRE_OK(model.SelectOutput("b"));
    REQUIRE_OK(Load(model, file));
    CHECK_STATUS(model.SelectOutput("d"), STATUS_INVALID_ARGUMENT, "Its outputs are: a, b, c.");
    CHECK_STATUS(model.SelectOutput("c"), STATUS_NOT_SUPPORTED, "Sin");
    BOOST_TEST(Run(model, "\x01\x02") == Floats{3}, per_element());
    REQUIRE_OK(model.SelectOutput("a"));
    BOOST_TEST(Run(model, "\x01\x02") == (Floats{1, 2}), per_element());
}

BOOST_AUTO_TEST_CASE(WhatIsNotQuantizedRunsInFloats)
{
    for (const auto& [nodes, expected] : std::initializer_list<std::pair<const char*, Floats>>{
             {"y = MatMul(a, c)", {0.5F + 2 * 0.25F}},
             {"b = DequantizeLinear(w, s) d = Softmax<axis = 1>(a) y = MatMul(d, b)", {3 + 4}},
             {"b = Transpose<perm = [0, 2, 1]>(a) y = MatMul(b, a)", {1, 2, 2, 4}},
             {"b = Transpose<perm = [0, 2, 1]>(c3) y = MatMul(b, a)", {3, 6, 5, 10}},
             {"b = MatMul(a, c) y = QuantizeLinear(b, s)", {1}}})
        BOOST_TEST_CONTEXT(nodes)
        {
            Model model;
            REQUIRE_OK(Load(model, Compile("(uint8[N, 1, 2] x) => (float y) <float s = {1}, float[2, 1] c = {0.5, "
                                           "0.25}, float[1, 1, 2] c3 = {3, 5}, "
                                           "int8[2, 1] w = {3, 4}> { a = DequantizeLinear(x, s) " +
                                           std::string(nodes) + " }")));
            BOOST_TEST(Run(model, "\x01\x02") == expected, per_element());
        }
}

BOOST_AUTO_TEST_CASE(TiesGoToEven)
{
    // In a table, in a multiply's output stage, and in a step of floats.
    for (const char* nodes : {"a = Cast<to = 1>(x) y = QuantizeLinear(a, two, odd)",
                              "y = QLinearMatMul(x, one, zero, w, one, zero, two, odd)",
                              "a = Cast<to = 1>(x) b = ReduceMean<axes = [1]>(a) y = QuantizeLinear(b, two, odd)"})
    {
        Model model;
        REQUIRE_OK(
            Load(model, Compile(fmt::format("(uint8[N, 1] x) => (uint8 y) <float one = {{1}}, float two = {{2}}, "
                                            "uint8 zero = {{0}}, uint8 odd = {{1}}, uint8[1, 1] w = {{1}}> {{ {} }}",
                                            nodes))));
        BOOST_TEST(Run(model, "\x01\x03\x05") == (Floats{1, 3, 3}), per_element());
    }
}

BOOST_AUTO_TEST_CASE(SumsDoNotSaturate)
{
    Model model;
    REQUIRE_OK(
        Load(model, Compile("(uint8[N, 4] x) => (int32 y) <int8[4, 2] w = {127, -128, 127, -128, 127, -128, 127, "
                            "-128}> { y = MatMulInteger(x, w) }")));
    BOOST_TEST(Run(model, "\xff\xff\xff\xff") == (Floats{4 * 255 * 127, 4 * 255 * -128}), per_element());
}

BOOST_AUTO_TEST_CASE(AClipToOneValueHolds)
{
    Model model;
    REQUIRE_OK(
        Load(model, Compile("(uint8[N, 1] x) => (uint8 y) <float s = {1}, float five = {5}, uint8[1, 1] w = {1}> "
                            "{ a = DequantizeLinear(x, s) b = DequantizeLinear(w, s) c = MatMul(a, b) "
                            "d = Clip(c, five, five) y = QuantizeLinear(d, s) }")));
    BOOST_TEST(Run(model, "\x01\x09") == (Floats{5, 5}), per_element());
}

BOOST_AUTO_TEST_CASE(AFixedFirstAxisIsABatchUnlessTheGraphCrossesIt)
{
    Model model;
    REQUIRE_OK(Load(model, Compile("(float[4, 3] x) => (float y) { y = Softmax(x) }")));
    BOOST_TEST(model.GetInputSize() == 3U);
    REQUIRE_OK(Load(model, Compile("(float[4, 3] x) => (float y) { y = Transpose(x) }")));
    BOOST_TEST(model.GetInputSize() == 12U);
    BOOST_TEST(Shows(model, "[4, 3] has no batch axis"));
}

BOOST_AUTO_TEST_CASE(AConstantRepeatedForAFixedBatchCountsOnce)
{
    for (const auto& [nodes, expected] : std::initializer_list<std::pair<const char*, Floats>>{
             {"y = Add(a, c)", {11, 22}},
             {"y = Sub(c, a)", {9, 18}},
             {"b = DequantizeLinear(w, s) y = Gemm(a, b, c)", {13, 24}},
             {"b = DequantizeLinear(stack, s) d = Unsqueeze(a, one) y = MatMul(d, b)", {11}}})
        BOOST_TEST_CONTEXT(nodes)
        {
            Model model;
            REQUIRE_OK(Load(model, Compile("(uint8[2, 2] x) => (float y) <float s = {1}, int64[1] one = {1}, "
                                           "float[2, 2] c = {10, 20, 10, 20}, int8[2, 2] w = {1, 2, 1, 1}, "
                                           "int8[2, 2, 1] stack = {3, 4, 3, 4}> { a = DequantizeLinear(x, s) " +
                                           std::string(nodes) + " }")));
            BOOST_REQUIRE_EQUAL(model.GetInputSize(), 2U);
            BOOST_TEST(Run(model, "\x01\x02") == expected, per_element());
        }
}

BOOST_AUTO_TEST_CASE(MicrosoftsQuantizeAndDequantizeAreAliases)
{
    Model model;
    REQUIRE_OK(Load(model, Compile("(uint8[N, 2] x) => (uint8 y) <float s = {3}, float t = {2}, uint8 z = {1}> { "
                                   "a = com.microsoft.DequantizeLinear(x, s, z) "
                                   "y = com.microsoft.QuantizeLinear(a, t, z) }")));
    BOOST_TEST(Run(model, "\x03\x05") == (Floats{4, 7}), per_element());
}

BOOST_AUTO_TEST_CASE(AsymmetricWeightsRunAtTheirGreatestDepth)
{
    const std::string weights = R"(graph { initializer { name: "w" dims: [33025, 1] data_type: 2 raw_data: ")" +
                                std::string(33025, '\xff') + "\" } }";
    // The slice leaves a gap, which must not count towards the depth.
    Model model;
    REQUIRE_OK(Load(model, Compile("(uint8[N, 33040] x) => (int32 y) <int64[1] one = {1}, int64[1] end = {33026}> "
                                   "{ a = Slice(x, one, end, one) y = MatMulInteger(a, w) }",
                                   weights)));
    BOOST_TEST(Run(model, std::string(33040, '\xff')) == Floats{static_cast<float>(33025 * 255 * 255)}, per_element());
}

BOOST_AUTO_TEST_CASE(AFinalArgMaxIsThePacketsClass)
{
    Model model;
    REQUIRE_OK(Load(model, Compile("(uint8[N, 3] x) => (int64 y) { a = ArgMax<axis = 1>(x) y = Cast<to = 7>(a) }")));
    BOOST_TEST(Run(model, "\x01\x09\x02") == (Floats{1, 9, 2}), per_element());
    BOOST_TEST(Shows(model, "3 classes; the score is a logit, and the class stands for the final ArgMax"));
}

BOOST_AUTO_TEST_CASE(DisplayShowsWhatWasMerged)
{
    Model model;
    REQUIRE_OK(model.Load("Tests/Model/Fixtures/Networks/perceptron_qdq.onnx"));
    BOOST_TEST(Shows(model, "the first 48 bytes of the payload, as float (byte / 255)"));
    BOOST_TEST(Shows(model, "the score is a probability"));
    BOOST_TEST(Shows(model, "0, 1, 2, 3, 4, 5\n"));
    BOOST_TEST(Shows(model, "3,024 multiply-adds"));
    BOOST_TEST(Shows(model, "merged into 4 steps"));
    BOOST_TEST(Shows(model, "\", QuantizeLinear, DequantizeLinear\n"));
}

BOOST_AUTO_TEST_CASE(ARowsAnswerDoesNotDependOnItsBatch)
{
    Model model;
    REQUIRE_OK(model.Load("Tests/Model/Fixtures/Networks/residual_qdq.onnx"));
    const std::string rows = RandomRows(model, 700);
    const Floats all = Run(model, rows);
    for (const std::size_t count : {1, 31, 257})
    {
        const Floats last(all.end() - count * model.GetOutputSize(), all.end());
        BOOST_TEST(Run(model, rows.substr(rows.size() - count * model.GetInputSize())) == last, per_element());
    }
}

BOOST_AUTO_TEST_CASE(RowsOnTheProcessor)
{
    constexpr unsigned RowQty = 300;
    Processor* processor = TestProcessor();
    for (const char* path : {Classifier, "Tests/Model/Fixtures/Operators/qgemm.onnx"})
    {
        Model model;
        REQUIRE_OK(model.Load(path));
        const std::string rows = RandomRows(model, RowQty);
        Floats scores(RowQty * model.GetOutputSize());
        UserBuffer* input = processor->AllocateUserBuffer(rows.size());
        UserBuffer* output = processor->AllocateUserBuffer(scores.size() * sizeof(float));
        REQUIRE_OK(input->Write(0, rows.data(), rows.size()));
        REQUIRE_OK(model.Run(processor, input, RowQty, output));
        REQUIRE_OK(output->Read(0, scores.data(), scores.size() * sizeof(float)));
        BOOST_TEST(scores == Run(model, rows), per_element());

        REQUIRE_OK(model.Run(processor, input, 0, output));
        CHECK_STATUS(model.Run(processor, input, RowQty + 1, output), STATUS_INVALID_SIZE, "301 rows");
        CHECK_STATUS(model.Run(processor, input, 1, input), STATUS_INVALID_ARGUMENT, "overwrite");
        Internal::ProcessorImpl other(Internal::DeviceOf(processor)->Handle());
        CHECK_STATUS(model.Run(&other, input, 1, output), STATUS_INVALID_PROCESSOR);
        input->Delete();
        output->Delete();
    }
}

BOOST_AUTO_TEST_CASE(RunnersOfASnapshotWorkSideBySide)
{
    constexpr unsigned RowQty = 100;
    Internal::ModelSnapshot snapshot;
    std::string rows;
    Floats expected;
    {
        Model model;
        REQUIRE_OK(model.Load("Tests/Model/Fixtures/Networks/convolutional_qdq.onnx"));
        rows = RandomRows(model, RowQty);
        expected = Run(model, rows);
        snapshot = Internal::SnapshotOf(model);
    }

    std::vector<Floats> results(3, Floats(expected.size()));
    {
        std::vector<std::jthread> threads;
        threads.reserve(results.size());
        for (Floats& result : results)
            threads.emplace_back([&] {
                Internal::Neural::BatchInference inference(*snapshot.function, Internal::DeviceOf(TestProcessor()),
                                                           RowQty);
                for (int round = 0; round < 20; ++round)
                    inference.Run(rows.data(), RowQty, result.data());
            });
    }
    for (const Floats& result : results)
        BOOST_TEST(result == expected, per_element());
}

BOOST_AUTO_TEST_CASE(ALargeNetworkTakesFewerRows)
{
    Model model;
    REQUIRE_OK(Load(model, Compile("(float[N, 1, 60000] x) => (float y) { a = AveragePool<kernel_shape = [2]>(x) "
                                   "b = Softmax(a) y = GlobalMaxPool(b) }")));
    const unsigned rows = Internal::SnapshotOf(model).function->MaxRows(*Internal::DeviceOf(TestProcessor()));
    BOOST_TEST(rows >= 1U);
    BOOST_TEST(rows * std::size_t{2} * 60000 * sizeof(float) <= std::size_t{1} << 30);
}

BOOST_AUTO_TEST_SUITE_END()
