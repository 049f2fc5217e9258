// Models that are not quantized, beside ONNX Runtime.
#include "Texts.h"
#include "Tools/OpenNet_Bench/Appliance.h"
#include "Tools/OpenNet_Bench/Cores.h"
#include "Tools/OpenNet_Bench/Folder.h"
#include "Tools/OpenNet_Bench/ModelPeer.h"
#include "Tools/OpenNet_Bench/OnnxWriter.h"
#include "Tools/OpenNet_Bench/Perceptron.h"
#include "Tools/OpenNet_Bench/Workloads.h"

#include <map>
#include <numeric>
#include <random>

namespace OpenNet::Bench
{

namespace
{

using OnnxTensor = onnx::TensorProto;
using OnnxAttribute = onnx::AttributeProto;

constexpr unsigned PayloadWidth = 256;
constexpr unsigned ClassQty = 16;

std::string RandomWeights(OnnxWriter& writer, const std::vector<unsigned>& shape, std::mt19937& random)
{
    std::vector<float> weights(std::reduce(shape.begin(), shape.end(), 1U, std::multiplies()));
    std::uniform_real_distribution<float> uniform(-0.3F, 0.3F);
    std::ranges::generate(weights, [&] { return uniform(random); });
    return writer.Constant(OnnxTensor::FLOAT, weights, shape);
}

std::string FloatPerceptron()
{
    std::mt19937 random(1);
    OnnxWriter writer;
    for (std::size_t i = 1; i < ModelS.size(); ++i)
    {
        writer.Then("Gemm", {RandomWeights(writer, {ModelS[i - 1], ModelS[i]}, random),
                             RandomWeights(writer, {ModelS[i]}, random)});
        if (i + 1 < ModelS.size())
            writer.Then("Relu");
    }
    return writer.Finish(OnnxTensor::FLOAT, PayloadWidth, OnnxTensor::FLOAT, ClassQty);
}

/// It has 100 full trees of depth 10, and each leaf has a weight for each class, as a random forest's does.
std::string RandomForest()
{
    constexpr int Branches = (1 << 10) - 1;
    std::mt19937 random(1);
    OnnxWriter writer;
    onnx::NodeProto& node = writer.Then("TreeEnsembleRegressor");
    node.set_domain("ai.onnx.ml");
    OnnxWriter::Attribute(node, "n_targets", OnnxAttribute::INT).set_i(ClassQty);
    std::map<std::string_view, OnnxAttribute*> lists;
    const auto list = [&](const char* name, OnnxAttribute::AttributeType type = OnnxAttribute::INTS) {
        return lists.contains(name) ? lists[name] : lists[name] = &OnnxWriter::Attribute(node, name, type);
    };
    for (int tree = 0; tree < 100; ++tree)
        for (int id = 0; id <= 2 * Branches; ++id)
        {
            list("nodes_treeids")->add_ints(tree);
            list("nodes_nodeids")->add_ints(id);
            list("nodes_modes", OnnxAttribute::STRINGS)->add_strings(id < Branches ? "BRANCH_LEQ" : "LEAF");
            list("nodes_featureids")->add_ints(random() % PayloadWidth);
            list("nodes_values", OnnxAttribute::FLOATS)->add_floats(64.5F + random() % 128);
            list("nodes_truenodeids")->add_ints(id < Branches ? 2 * id + 1 : 0);
            list("nodes_falsenodeids")->add_ints(id < Branches ? 2 * id + 2 : 0);
            for (unsigned target = 0; id >= Branches && target < ClassQty; ++target)
            {
                list("target_treeids")->add_ints(tree);
                list("target_nodeids")->add_ints(id);
                list("target_ids")->add_ints(target);
                list("target_weights", OnnxAttribute::FLOATS)->add_floats(random() % 4096 / 4096.0F);
            }
        }
    return writer.Finish(OnnxTensor::FLOAT, PayloadWidth, OnnxTensor::FLOAT, ClassQty);
}

/// It embeds each byte in 32 floats, and its LSTM has 16 units.
std::string ByteLstm()
{
    constexpr unsigned Features = 32;
    constexpr unsigned Units = 16;
    std::mt19937 random(1);
    OnnxWriter writer;
    writer.Then("Transpose");
    writer.Then("Gather", {RandomWeights(writer, {256, Features}, random)}, 1);
    onnx::NodeProto& lstm = writer.Then(
        "LSTM",
        {RandomWeights(writer, {1, 4 * Units, Features}, random), RandomWeights(writer, {1, 4 * Units, Units}, random)},
        0, 2);
    OnnxWriter::Attribute(lstm, "hidden_size", OnnxAttribute::INT).set_i(Units);
    writer.Then("Squeeze", {writer.Constant(OnnxTensor::INT64, std::vector<std::int64_t>{0}, {1})});
    writer.Then("MatMul", {RandomWeights(writer, {Units, ClassQty}, random)});
    return writer.Finish(OnnxTensor::INT64, PayloadWidth, OnnxTensor::FLOAT, ClassQty);
}

/// The pipeline must give the classes of Model::Run, and the peer is called inexact unless it does too.
Row BesideOnnxRuntime(const Settings& settings, const char* workload, const char* name, const std::string& file,
                      std::size_t cores, double target)
{
    const std::vector<Frame> frames = RandomFrames({320});
    std::string rows;
    for (const Frame& frame : frames)
        rows.append(frame.begin() + HeadersSize, frame.begin() + HeadersSize + PayloadWidth);
    Appliance appliance(settings, frames, SumClassesText);
    Model model;
    Check(model.Load(file.data(), file.size()));
    std::vector<float> scores(frames.size() * ClassQty);
    Check(model.Run(appliance.input->GetProcessor(), rows.data(), frames.size(), scores.data()));
    std::vector<std::uint64_t> classes;
    for (auto row = scores.begin(); row != scores.end(); row += ClassQty)
        classes.push_back(std::max_element(row, row + ClassQty) - row);

    const Folder folder;
    ModelPeer peer(cores == 1 ? "ONNX Runtime" : fmt::format("ONNX Runtime, {} cores", cores), OnnxRuntimeText,
                   {folder.Write("model.onnx", file), folder.Write("rows", rows), std::to_string(cores),
                    std::to_string(settings.seconds)},
                   static_cast<double>(ClassSum(classes, classes.size())));
    Check(appliance.input->SetModel(&model));
    const Row row = appliance.Measure(workload, fmt::format("{} end to end, 320 B", name));
    appliance.ExpectClassSum(classes);
    for (int round = 0; round < 5; ++round)
        peer.Interval();
    return peer.Beside(row, target);
}

}

std::vector<Row> RunC11(const Settings& settings)
{
    return {BesideOnnxRuntime(settings, "C11", "A forest", RandomForest(), 1, 1),
            BesideOnnxRuntime(settings, "C11", "Model S in floats", FloatPerceptron(), 1, 0.7),
            BesideOnnxRuntime(settings, "C11", "An LSTM", ByteLstm(), 1, 0)};
}

std::vector<Row> RunG13(const Settings& settings)
{
    const std::size_t cores = UsableCores().size();
    return {BesideOnnxRuntime(settings, "G13", "A forest", RandomForest(), cores, 0),
            BesideOnnxRuntime(settings, "G13", "Model S in floats", FloatPerceptron(), cores, 0),
            BesideOnnxRuntime(settings, "G13", "An LSTM", ByteLstm(), cores, 0)};
}

}
