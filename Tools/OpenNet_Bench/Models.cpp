#include "Texts.h"
#include "Tools/OpenNet_Bench/Appliance.h"
#include "Tools/OpenNet_Bench/Cores.h"
#include "Tools/OpenNet_Bench/Folder.h"
#include "Tools/OpenNet_Bench/Perceptron.h"
#include "Tools/OpenNet_Bench/Process.h"
#include "Tools/OpenNet_Bench/Workloads.h"

#include <OpenNet/Model.h>
#include <OpenNet/UserBuffer.h>

#include <numeric>

namespace OpenNet::Bench
{

namespace
{

const std::vector<unsigned> ModelS = {256, 256, 128, 16};
const std::vector<unsigned> ModelL = {1504, 1024, 512, 16};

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

    /// Of the first `count` frames, going round.
    [[nodiscard]] std::uint64_t ClassSum(std::uint64_t count) const
    {
        const auto sumOf = [&](std::size_t first) { return std::reduce(classes.begin(), classes.begin() + first); };
        return count / classes.size() * sumOf(classes.size()) + sumOf(count % classes.size());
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

    void CheckClasses(const Problem& problem)
    {
        Expect(Count(kernel, "class_sum"), problem.ClassSum(Count(*input, "rx_packets")), "the sum of the classes");
    }
};

Row EndToEnd(const Settings& settings, Problem& problem, const char* workload, char name)
{
    Classifier classifier(settings, problem);
    Row row = classifier.Measure(workload, fmt::format("Model {} end to end, {} B", name, problem.frames[0].size()));
    classifier.CheckClasses(problem);
    return row;
}

/// A script that runs the same network on the same rows.
class ModelPeer
{
public:
    ModelPeer(std::string name, std::string_view script, const std::vector<std::string>& arguments, double classSum)
        : mName(std::move(name)), mScript(script, arguments)
    {
        mExact = mScript.Ask("classes").value_or(classSum) == classSum;
        if (!mExact)
            mName += " (inexact)";
    }

    void Interval() { mRates.Add(mScript.Ask("rate")); }

    /// Its rate, or 0 if that was not measured or its results are wrong.
    [[nodiscard]] double ExactRate() const { return mExact ? mRates.Middle().value_or(0) : 0; }

    [[nodiscard]] Row Beside(Row row, double target) const
    {
        row.peer = mName;
        row.peerValue = mRates.Middle();
        row.target = target;
        return row;
    }

private:
    std::string mName;
    PythonPeer mScript;
    PeerSamples mRates;
    bool mExact = false;
};

ModelPeer OnnxRuntime(const Settings& settings, const Problem& problem, bool unsignedWeights, std::size_t threads)
{
    const Folder folder;
    return {fmt::format("ONNX Runtime, {} weights{}", unsignedWeights ? "uint8" : "int8",
                        threads == 1 ? "" : fmt::format(", {} cores", threads)),
            OnnxRuntimeText,
            {folder.Write("model.onnx", problem.network.Onnx(unsignedWeights)), folder.Write("rows", problem.rows),
             std::to_string(threads), std::to_string(settings.seconds)},
            static_cast<double>(problem.ClassSum(problem.classes.size()))};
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
    return {"torch.compile", TorchModelText, arguments, static_cast<double>(problem.ClassSum(rowQty))};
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

    // They take turns, so that a busy spell on the machine slows them all.
    std::vector<double> rates;
    while (rates.size() < 7)
    {
        classifier.Start();
        rates.push_back(classifier.Interval());
        classifier.Stop();
        uint8Weights.Interval();
        int8Weights.Interval();
    }
    classifier.CheckClasses(problem);
    const Row row = classifier.Describe("C4", "Model S end to end, 320 B", Median(rates));
    // The target is set against the peer's fastest setting that is exact on this machine.
    const bool int8Counts = int8Weights.ExactRate() > uint8Weights.ExactRate();
    return {uint8Weights.Beside(row, int8Counts ? 0 : 1), int8Weights.Beside(row, int8Counts ? 1 : 0)};
}

std::vector<Row> RunG3(const Settings& settings)
{
    Problem problem(ModelL, 1514);
    const Row packets = EndToEnd(settings, problem, "G3", 'L');
    Row bits = packets;
    bits.unit = "Gb/s";
    bits.value *= 1514 * 8 / 1000.0;
    bits.target = 300;
    return {bits, PinnedCopy(settings, "G3"), BesideAllCores(packets, settings, problem)};
}

std::vector<Row> RunG4(const Settings& settings)
{
    Problem problem(ModelS, 320);
    Row row = EndToEnd(settings, problem, "G4", 'S');
    row.target = 80;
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
