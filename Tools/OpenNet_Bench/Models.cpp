#include "Texts.h"
#include "Tools/OpenNet_Bench/Appliance.h"
#include "Tools/OpenNet_Bench/Cores.h"
#include "Tools/OpenNet_Bench/Folder.h"
#include "Tools/OpenNet_Bench/ModelPeer.h"
#include "Tools/OpenNet_Bench/Perceptron.h"
#include "Tools/OpenNet_Bench/Workloads.h"

#include <OpenNet/Model.h>
#include <OpenNet/UserBuffer.h>

#include <numeric>

namespace OpenNet::Bench
{

namespace
{

/// A network, frames for it, and their results by plain loops.
struct Problem
{
    Problem(const std::vector<unsigned>& widths, unsigned frameSize)
        : network(widths), frames(RandomFrames({frameSize}))
    {
        const std::string file = network.Onnx();
        Check(model.Load(file.data(), file.size()));
        for (const Frame& frame : frames)
        {
            const auto& row = scores.emplace_back(network.Scores(std::span(frame).subspan(HeadersSize)));
            classes.push_back(std::ranges::max_element(row) - row.begin());
            rows.append(frame.begin() + HeadersSize, frame.end());
            rows.resize(classes.size() * network.InputSize());
        }
    }

    Perceptron network;
    Model model;
    std::vector<Frame> frames;
    /// The payloads, cut or padded to the network's input.
    std::string rows;
    std::vector<std::vector<std::uint8_t>> scores;
    std::vector<std::uint64_t> classes;
};

struct Classifier : Appliance
{
    Classifier(const Settings& settings, Problem& problem) : Appliance(settings, problem.frames, SumClassesText)
    {
        Check(input->SetModel(&problem.model));
    }
};

Row EndToEnd(const Settings& settings, Problem& problem, const char* workload, char name)
{
    Classifier classifier(settings, problem);
    Row row = classifier.Measure(workload, fmt::format("Model {} end to end, {} B", name, problem.frames[0].size()));
    classifier.ExpectClassSum(problem.classes);
    return row;
}

ModelPeer OnnxRuntime(const Settings& settings, const Problem& problem, bool unsignedWeights, std::size_t threads,
                      bool refusesAmx = false)
{
    const Folder folder;
    return {fmt::format("ONNX Runtime, {} weights{}", unsignedWeights ? "uint8" : "int8",
                        refusesAmx     ? ", no AMX"
                        : threads == 1 ? ""
                                       : fmt::format(", {} cores", threads)),
            OnnxRuntimeText,
            {folder.Write("model.onnx", problem.network.Onnx(unsignedWeights)), folder.Write("rows", problem.rows),
             std::to_string(threads), std::to_string(settings.seconds), refusesAmx ? "no-amx" : "any"},
            static_cast<double>(ClassSum(problem.classes, problem.classes.size()))};
}

Row BesideAllCores(const Row& row, const Settings& settings, const Problem& problem)
{
    ModelPeer peer = OnnxRuntime(settings, problem, false, UsableCores().size());
    for (int round = 0; round < 3; ++round)
        peer.Interval();
    return peer.Beside(row, 0);
}

ModelPeer Torch(const Settings& settings, const Problem& problem, bool onGpu, unsigned rowQty)
{
    std::string weights;
    std::vector<std::string> arguments;
    for (const Perceptron::Layer& layer : problem.network.Layers())
    {
        weights.append(layer.weights.begin(), layer.weights.end());
        arguments.push_back(fmt::format("{},{},{}", layer.inputs, layer.outputs, double{layer.multiplier}));
    }
    const Folder folder;
    arguments.insert(arguments.begin(),
                     {onGpu ? "cuda" : "cpu", folder.Write("weights", weights), folder.Write("rows", problem.rows),
                      std::to_string(rowQty), std::to_string(settings.seconds)});
    return {"torch.compile", TorchModelText, arguments, static_cast<double>(ClassSum(problem.classes, rowQty))};
}

Row OnResidentRows(const Settings& settings, const std::vector<unsigned>& widths, char name, double target)
{
    constexpr unsigned RowQty = 65536;
    const ChosenDevice device(settings);
    Problem problem(widths, HeadersSize + widths.front());
    std::string rows;
    while (rows.size() < RowQty * widths.front())
        rows += problem.rows;
    std::vector<float> scores(RowQty * widths.back());
    const Owned<UserBuffer> input(device.processor->AllocateUserBuffer(rows.size()));
    const Owned<UserBuffer> output(device.processor->AllocateUserBuffer(scores.size() * sizeof(float)));
    if (input == nullptr || output == nullptr)
        throw std::runtime_error(Status_GetLastMessage());
    Check(input->Write(0, rows.data(), rows.size()));

    const auto run = [&] { Check(problem.model.Run(device.processor, input.get(), RowQty, output.get())); };
    run();
    Check(output->Clear());
    ModelPeer peer = Torch(settings, problem, device.info.mFlags.mGpu, RowQty);
    std::vector<double> rates;
    while (rates.size() < 5)
    {
        const Stopwatch watch;
        double done = 0;
        for (; watch.Seconds() < settings.seconds; done += RowQty)
            run();
        rates.push_back(done / watch.Seconds() / 1e6);
        peer.Interval();
    }

    Check(output->Read(0, scores.data(), scores.size() * sizeof(float)));
    std::size_t correct = 0;
    for (std::size_t row = 0; row < RowQty; ++row)
        correct += std::ranges::equal(std::span(scores).subspan(row * widths.back(), widths.back()),
                                      problem.scores[row % problem.scores.size()]);
    Expect(correct, RowQty, "the number of rows with the right scores");
    return peer.Beside({.workload = "G5",
                        .what = fmt::format("Model {} on 65,536 rows already on the device", name),
                        .unit = "M/s",
                        .value = Median(rates),
                        .verified = correct},
                       target);
}

}

std::vector<Row> RunC4(const Settings& settings)
{
    Problem problem(ModelS, 320);
    Classifier classifier(settings, problem);
    ModelPeer uint8Weights = OnnxRuntime(settings, problem, true, 1);
    ModelPeer int8Weights = OnnxRuntime(settings, problem, false, 1);
    ModelPeer sameInstructions = OnnxRuntime(settings, problem, false, 1, true);

    // They take turns, so that a busy spell on the machine slows them all.
    std::vector<double> rates;
    while (rates.size() < 7)
    {
        classifier.Start();
        rates.push_back(classifier.Interval());
        classifier.Stop();
        uint8Weights.Interval();
        int8Weights.Interval();
        sameInstructions.Interval();
    }
    classifier.ExpectClassSum(problem.classes);
    const Row row = classifier.Describe("C4", "Model S end to end, 320 B", Median(rates));
    // The target is set against the peer's fastest setting that is exact on this machine.
    const bool int8Counts = int8Weights.ExactRate() > uint8Weights.ExactRate();
    return {uint8Weights.Beside(row, int8Counts ? 0 : 1), int8Weights.Beside(row, int8Counts ? 1 : 0),
            sameInstructions.Beside(row, 0)};
}

std::vector<Row> RunG3(const Settings& settings)
{
    Problem problem(ModelL, 1514);
    const Row packets = EndToEnd(WithThreads(settings, 1), problem, "G3", 'L');
    Row bits = packets;
    bits.unit = "Gb/s";
    bits.value *= 1514 * 8 / 1000.0;
    bits.peer = "one pinned copy";
    bits.peerValue = PinnedCopy(settings, "G3").value;
    bits.target = 0.9;
    return {bits, BesideAllCores(packets, settings, problem)};
}

std::vector<Row> RunG4(const Settings& settings)
{
    Problem problem(ModelS, 320);
    Row row = EndToEnd(WithThreads(settings, 1), problem, "G4", 'S');
    row.target = 110;
    return {row, BesideAllCores(row, settings, problem)};
}

std::vector<Row> RunG5(const Settings& settings)
{
    return {OnResidentRows(settings, ModelS, 'S', 1), OnResidentRows(settings, ModelL, 'L', 0.8)};
}

std::vector<Row> SweepModelSizes(const Settings& settings)
{
    std::vector<Row> rows;
    for (const auto& [name, widths] : {std::pair('S', ModelS), std::pair('L', ModelL)})
        for (const unsigned size : SweptSizes)
        {
            Problem problem(widths, size);
            rows.emplace_back(EndToEnd(settings, problem, "sizes", name)).at = size;
        }
    return rows;
}

}
