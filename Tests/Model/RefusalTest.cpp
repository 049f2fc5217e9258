// What Load must refuse, and in which words.

#include "Tests/Model/Models.h"

#include <fmt/core.h>

#include <sys/stat.h>

#include <random>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

Status Try(const std::string& graph, const std::string& patch = "")
{
    Model model;
    return Load(model, Compile(graph, patch));
}

/// Nodes that make `y` from `x`, which is floats of [N, 2, 4], from `q`, its bytes, or from `d`, those dequantised.
Status TryNodes(const std::string& nodes, const std::string& constants = "", const std::string& patch = "")
{
    return Try(
        fmt::format("(float[N, 2, 4] x) => (float y) <float s = {{0.5}}, uint8 z = {{3}}, int64[1] zero = {{0}}, "
                    "int64[1] one = {{1}}, uint8[4, 1] w = {{1, 2, 3, 4}} {} {}> "
                    "{{ q = QuantizeLinear(x, s, z) d = DequantizeLinear(q, s, z) {} }}",
                    constants.empty() ? "" : ",", constants, nodes),
        patch);
}

/// A model that adds four floats from another file.
std::string WithExternalData(const std::string& location, const std::string& more = "")
{
    return Compile("(float[N, 4] x) => (float y) { y = Add(x, c) }",
                   fmt::format(R"(graph {{ initializer {{ name: "c" dims: 4 data_type: 1 data_location: EXTERNAL
                                  external_data {{ key: "location" value: "{}" }} {} }} }})",
                               location, more));
}

constexpr Status NotSupported = STATUS_NOT_SUPPORTED;
constexpr Status Invalid = STATUS_INVALID_MODEL;

}

BOOST_AUTO_TEST_SUITE(Refusals)

BOOST_AUTO_TEST_CASE(FilesThatAreNoModels)
{
    const Folder folder;
    const std::string whole = ReadFile(Classifier);
    Model model;
    CHECK_STATUS(model.Load((folder / "none").c_str()), STATUS_CANNOT_OPEN_INPUT_FILE, "none");
    CHECK_STATUS(model.Load((folder / ".").c_str()), STATUS_CANNOT_READ_INPUT_FILE, "folder");
    CHECK_STATUS(model.Load(folder.Write("empty", "").c_str()), STATUS_EMPTY_INPUT_FILE, "empty");
    CHECK_STATUS(model.Load("LICENSE"), Invalid, "LICENSE: it is not an ONNX model");
    CHECK_STATUS(Load(model, whole.substr(0, whole.size() / 2)), Invalid, "cut short");

    std::filesystem::resize_file(folder.Write("large", ""), (256 << 20) + 1);
    CHECK_STATUS(model.Load((folder / "large").c_str()), STATUS_INPUT_FILE_TOO_LARGE, "256 MiB");
}

BOOST_AUTO_TEST_CASE(BrokenGraphs)
{
    CHECK_STATUS(TryNodes("a = Add(x, y) y = Relu(a)"), Invalid, "node \"a\" depends on a cycle");
    CHECK_STATUS(TryNodes("y = Relu(ghost)"), Invalid, "\"ghost\", which nothing defines");
    CHECK_STATUS(TryNodes("y = Relu(x) y = Relu(x)"), Invalid, "a second time");
    CHECK_STATUS(TryNodes("a = Relu(x)"), Invalid, "nothing defines the output");
    CHECK_STATUS(TryNodes("y = Relu(x, x)"), Invalid, "2 inputs");
    CHECK_STATUS(TryNodes("y = Add(x)"), Invalid, "input 1 is missing");
    CHECK_STATUS(TryNodes("y = Add(x, c)", "float[4] c = {1, 2, 3}"), Invalid, "needs 16 bytes, but it has 12");
    CHECK_STATUS(TryNodes("y = Add(x, c)", "float[3] c = {1, 2, 3}"), Invalid, "do not broadcast");
    CHECK_STATUS(TryNodes("y = Add(x, q)"), Invalid, "float and uint8");
    CHECK_STATUS(TryNodes("y = Softmax<axis = 3>(x)"), Invalid, "no axis 3");
    CHECK_STATUS(TryNodes("y = Softmax<axis = 1.5>(x)"), Invalid, "wrong type");
    CHECK_STATUS(TryNodes("y = Reshape(x, c)", "int64[2] c = {0, 7}"), Invalid, "cannot take the shape");
    CHECK_STATUS(TryNodes("y = Slice(x, zero, one, one, zero)"), Invalid, "a step is 0");
    CHECK_STATUS(TryNodes("y = MaxPool<kernel_shape = [5]>(x)"), Invalid, "longer than its input");
    CHECK_STATUS(TryNodes("y = MaxPool<kernel_shape = [2], strides = [0]>(x)"), Invalid, "strides");
    CHECK_STATUS(TryNodes("y = MatMulInteger(q, c)", "uint8[3, 1] c = {1, 2, 3}"), Invalid, "does not fit weights");
    CHECK_STATUS(TryNodes("y = QuantizeLinear(x, c, z)", "float c = {0}"), Invalid, "the scale 0");
    CHECK_STATUS(TryNodes("y = QuantizeLinear(x, c)", "float[3] c = {1, 2, 3}"), Invalid, "3 scales for axis 1");
    CHECK_STATUS(Try("(int64[N, 4] x) => (float y) <float[2] c = {1, 2}> { y = Gather(c, x) }"), Invalid, "needs 256");
}

BOOST_AUTO_TEST_CASE(NodesInAnyOrderAreSorted)
{
    REQUIRE_OK(TryNodes("y = Relu(a) a = Sigmoid(x)"));
}

BOOST_AUTO_TEST_CASE(UnsupportedOperatorsAreNamed)
{
    CHECK_STATUS(TryNodes("y = Sin(x)"), NotSupported, "node \"y\" (Sin): this operator is not supported");
    CHECK_STATUS(TryNodes("a = Sin(x) b = Sin(a) c = Add(b, q) y = Cos(c)"), NotSupported,
                 "node \"a\" (Sin), node \"y\" (Cos): these operators are not supported");
    CHECK_STATUS(TryNodes("y = other.Relu(x)"), NotSupported, "(other.Relu)");
    CHECK_STATUS(TryNodes("y, a, b = DynamicQuantizeLinear(x)"), NotSupported, "quantize_static instead");
    CHECK_STATUS(TryNodes("a = Transpose<perm = [0, 2, 1]>(q) y = MatMulInteger(q, a)"), NotSupported,
                 "constant weights");
    CHECK_STATUS(TryNodes("a = DequantizeLinear<axis = 0>(w, c) y = MatMul(d, a)", "float[4] c = {1, 2, 3, 4}"),
                 NotSupported, "by output channel");
    CHECK_STATUS(TryNodes("y = MatMulInteger(q, w, c)", "uint8[2] c = {1, 2}"), NotSupported, "activations by tensor");
    CHECK_STATUS(TryNodes("y = QuantizeLinear(x, d)"), NotSupported, "\"d\" depends on the packet");
    CHECK_STATUS(TryNodes("y, a = MaxPool<kernel_shape = [2]>(x)"), NotSupported, "only its first output");
    CHECK_STATUS(TryNodes("", "", R"(graph { node { name: "a\033[2J" op_type: "Sin" output: "y" } })"), NotSupported,
                 "\"a?[2J\"");
}

BOOST_AUTO_TEST_CASE(NoAttributeIsIgnored)
{
    CHECK_STATUS(TryNodes("y = Relu<alpha = 0.1>(x)"), NotSupported, "(Relu): its attribute \"alpha\"");
    CHECK_STATUS(TryNodes("y = QuantizeLinear<block_size = 2>(x, s, z)"), NotSupported, "block_size is 2");
    CHECK_STATUS(TryNodes("y = BatchNormalization<training_mode = 1>(x, c, c, c, c)", "float[2] c = {1, 2}"),
                 NotSupported, "training_mode");
    CHECK_STATUS(TryNodes("y = com.microsoft.QLinearGlobalAveragePool<channels_last = 1>(q, s, z, s, z)"), NotSupported,
                 "channels_last");
    CHECK_STATUS(TryNodes("y = Constant<value_string = \"a\">()"), NotSupported, "value_string");
    CHECK_STATUS(TryNodes("a = Flatten(x) y = ArgMax<axis = 1, select_last_index = 1>(a)"), NotSupported,
                 "select_last_index");
}

BOOST_AUTO_TEST_CASE(UnsupportedTypesAndShapes)
{
    CHECK_STATUS(TryNodes("y = Cast<to = 10>(x)"), NotSupported, "float16");
    CHECK_STATUS(TryNodes("y = QuantizeLinear(x, s, c)", "int16 c = {0}"), NotSupported, "\"c\" has the type int16");
    CHECK_STATUS(TryNodes("y = QuantizeLinear<output_dtype = 22>(x, s)"), NotSupported, "int4");
    CHECK_STATUS(Try("(double[N, 4] x) => (double y) { y = Relu(x) }"), NotSupported, "double");
    CHECK_STATUS(Try("(float[N, L] x) => (float y) { y = Relu(x) }"), NotSupported, "no fixed size");
    CHECK_STATUS(Try("(float[N, 4] x, float[N, 4] b) => (float y) { y = Add(x, b) }"), NotSupported, "2 inputs");
    CHECK_STATUS(Try("(float[N, 4] x) => (float y, float b) { y = Relu(x) b = Relu(x) }"), NotSupported, "2 outputs");
    CHECK_STATUS(TryNodes("y = Relu(s)"), NotSupported, "does not depend on the input");
    CHECK_STATUS(TryNodes("y = Slice(x, one, zero, one)"), NotSupported, "output is empty");
}

BOOST_AUTO_TEST_CASE(PacketsStayApart)
{
    for (const char* nodes :
         {"y = Softmax<axis = 0>(x)", "y = ReduceMean(x)", "y = Transpose(x)", "y = Concat<axis = 0>(x, x)",
          "y = Slice(x, zero, one)", "y = Gather(x, zero)", "y = Flatten<axis = 0>(x)", "y = Unsqueeze(x, zero)",
          "a = Unsqueeze(x, one) y = Add(x, a)", "a = Transpose<perm = [1, 0, 2]>(x) y = Add(x, a)",
          "a = Transpose(x) b = Softmax(a) y = Transpose(b)", "a = Flatten(x) b = Transpose(a) y = MatMul(a, b)",
          "a = Flatten(x) y = Gemm<transB = 1>(a, a)", "a = Transpose<perm = [1, 0, 2]>(x) y = Flatten<axis = 2>(a)",
          "a, y = Split(x)", "a = Shape<end = 1>(x) b = Cast<to = 1>(a) y = Div(x, b)"})
        BOOST_TEST_CONTEXT(nodes)
        {
            CHECK_STATUS(TryNodes(nodes), NotSupported, "could depend on other packets");
        }
    CHECK_STATUS(TryNodes("y = Add(x, c)", "float[2, 1, 1] c = {1, 2}"), NotSupported, "other packets");
    CHECK_STATUS(TryNodes("y = Reshape(x, c)", "int64[2] c = {1, -1}"), NotSupported, "other packets");
}

BOOST_AUTO_TEST_CASE(AFixedBatchIsNotTakenForOnePacket)
{
    for (const std::string nodes :
         {"y = Softmax<axis = 0>(x)", "y = Add(x, c)", "a = Transpose(x) b = Softmax(a) y = Transpose(b)"})
        CHECK_STATUS(Try("(float[2, 3] x) => (float y) <float[2, 1] c = {1, 2}> { " + nodes + " }"), NotSupported,
                     "each of its 2 rows: export it with an open batch");
}

BOOST_AUTO_TEST_CASE(FilesThatWouldSwellAreNotParsed)
{
    const auto field = [](char number, const std::string& content) {
        std::string bytes(1, static_cast<char>(number << 3 | 2));
        std::size_t size = content.size();
        for (; size > 127; size >>= 7)
            bytes += static_cast<char>(size | 128);
        return bytes + static_cast<char>(size) + content;
    };
    const auto withGraph = [&](const std::string& graph) {
        Model model;
        return Load(model, field(7, graph));
    };

    // Initializers, a field that the schema does not have, and the sizes of a tensor.
    for (const char number : {'\5', '\3'})
    {
        std::string empties;
        for (int i = 0; i < 1 << 19; ++i)
            empties += field(number, "");
        CHECK_STATUS(withGraph(empties), Invalid, "entries in the file are past the limit");
    }
    CHECK_STATUS(withGraph(field(5, field(1, std::string((1 << 24) + 1, '\1')))), Invalid, "numbers outside raw data");

    // A graph in an attribute of a node, over and over.
    std::string nested;
    for (int i = 0; i < 1000; ++i)
        nested = field(1, field(5, field(6, nested)));
    CHECK_STATUS(withGraph(nested), Invalid, "damaged");
}

BOOST_AUTO_TEST_CASE(Limits)
{
    CHECK_STATUS(Try("(float[N, 65537] x) => (float y) { y = Relu(x) }"), Invalid, "limit of 65536");
    CHECK_STATUS(Try("(float[N, 4611686018427387904, 4] x) => (float y) { y = Relu(x) }"), Invalid, "past the limit");
    CHECK_STATUS(TryNodes("y = MaxPool<kernel_shape = [30000], pads = [29999, 29999]>(x)"), Invalid, "past the limit");
    CHECK_STATUS(
        TryNodes("y = Relu(x)", "", R"(graph { initializer { name: "c" dims: [99999, 99999] data_type: 1 } })"),
        Invalid, "tensor \"c\"");

    const auto chain = [](int length, const std::string& link) {
        std::string nodes = "a0 = Softmax(x) ";
        for (int i = 0; i < length; ++i)
            nodes += fmt::format(fmt::runtime("a{1} = " + link + ' '), i, i + 1);
        return TryNodes(nodes + fmt::format("y = Relu(a{})", length));
    };
    CHECK_STATUS(chain(4096, "Relu(a{0})"), Invalid, "nodes are past the limit");
    CHECK_STATUS(chain(600, "Softmax(a{0})"), Invalid, "steps are past the limit");
    CHECK_STATUS(chain(40, "Concat<axis = 1>(a{0}, a{0})"), Invalid, "past the limit");
    CHECK_STATUS(Try("(float[N, 1, 8192] x) => (float y) { a = Transpose<perm = [0, 2, 1]>(x) y = Add(x, a) }"),
                 Invalid, "(Add): 268435456 bytes for each packet");

    std::string parts = "x";
    for (int i = 1; i < 300; ++i)
        parts += ", x";
    REQUIRE_OK(TryNodes(fmt::format("y = Concat<axis = 1>({})", parts)));
    CHECK_STATUS(TryNodes(fmt::format("y = Concat<axis = 1>({0}, {0})", parts)), Invalid, "(Concat): 600 parts");
    CHECK_STATUS(TryNodes(fmt::format("a = Concat<axis = 1>({0}) y = Concat<axis = 1>(a, {0})", parts)), Invalid,
                 "steps are past the limit");
}

BOOST_AUTO_TEST_CASE(SumsThatCouldOverflow)
{
    const std::string weights = R"(graph { initializer { name: "w" dims: [40000, 1] data_type: 2 raw_data: ")" +
                                std::string(40000, '\xff') + "\" } }";
    CHECK_STATUS(Try("(uint8[N, 40000] x) => (int32 y) { y = MatMulInteger(x, w) }", weights), NotSupported,
                 "(MatMulInteger): with 40000 inputs to one neuron, its sums could overflow");
    const std::string centredOn = "(uint8[N, 40000] x) => (int32 y) <uint8 a = {{0}}, uint8 b = {{{}}}> "
                                  "{{ y = MatMulInteger(x, w, a, b) }}";
    CHECK_STATUS(Try(fmt::format(fmt::runtime(centredOn), 250), weights), NotSupported, "signed, symmetric weights");
    REQUIRE_OK(Try(fmt::format(fmt::runtime(centredOn), 128), weights));
}

BOOST_AUTO_TEST_CASE(ExternalDataComesOnlyFromTheModelsFolder)
{
    const Folder folder;
    std::filesystem::create_directories(folder / "model/deeper");
    const std::string outside = folder.Write("outside", std::string(16, '\0'));
    folder.Write("model/deeper/data", std::string(20, '\0'));
    std::filesystem::create_symlink(outside, folder / "model/link");
    BOOST_REQUIRE(mkfifo((folder / "model/pipe").c_str(), 0600) == 0);

    Model model;
    const auto load = [&](const std::string& location, const std::string& key = "", const std::string& value = "") {
        const std::string more = fmt::format(R"(external_data {{ key: "{}" value: "{}" }})", key, value);
        return model.Load(folder.Write("model/m.onnx", WithExternalData(location, more)).c_str());
    };
    REQUIRE_OK(load("deeper/data", "offset", "4"));
    for (const char* location : {"../outside", "deeper/../../outside", outside.c_str(), "link", "pipe", "deeper", ""})
        CHECK_STATUS(load(location), Invalid, "not a file in the model's own folder");
    CHECK_STATUS(load("missing"), STATUS_CANNOT_OPEN_INPUT_FILE, "along with the model");
    CHECK_STATUS(load("deeper/data", "offset", "5"), Invalid, "ends before");
    CHECK_STATUS(load("deeper/data", "offset", "18446744073709551615"), Invalid, "ends before");
    CHECK_STATUS(load("deeper/data", "offset", "-1"), Invalid, "not a number");
    CHECK_STATUS(load("deeper/data", "length", "20"), Invalid, "needs 16 bytes");
    CHECK_STATUS(Load(model, WithExternalData("deeper/data")), NotSupported, "not from memory");
}

BOOST_AUTO_TEST_CASE(DamageAnywhereGivesAModelOrARefusal)
{
    std::mt19937 random(1);
    for (const char* folder : {"Networks", "Operators", "Exports"})
        for (const std::string& path : Fixtures(folder))
        {
            const std::string whole = ReadFile(path);
            for (int round = 0; round < 300; ++round)
            {
                std::string damaged = whole;
                damaged[random() % damaged.size()] = static_cast<char>(random() % (round % 2 == 0 ? 256 : 8));
                Model model;
                const Status status = Load(model, damaged);
                BOOST_TEST((status == STATUS_OK || status == Invalid || status == NotSupported),
                           path << ", round " << round << ": " << Status_GetLastMessage());
            }
        }
}

BOOST_AUTO_TEST_SUITE_END()
