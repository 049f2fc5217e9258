#include "Texts.h"
#include "Tools/OpenNet_Bench/Appliance.h"
#include "Tools/OpenNet_Bench/Check.h"
#include "Tools/OpenNet_Bench/Folder.h"
#include "Tools/OpenNet_Bench/Perceptron.h"
#include "Tools/OpenNet_Bench/Process.h"
#include "Tools/OpenNet_Bench/Workloads.h"

#include <OpenNet/Model.h>

#include <numeric>

namespace OpenNet::Bench
{

namespace
{

const std::vector<unsigned> ModelS = {256, 256, 128, 16};
const std::vector<unsigned> ModelL = {1504, 1024, 512, 16};

/// A network, frames for it, and their classes by plain loops.
struct Problem
{
    Problem(const std::vector<unsigned>& widths, unsigned frameSize)
        : network(widths), frames(RandomFrames({frameSize}))
    {
        const std::string file = network.Onnx();
        Check(model.Load(file.data(), file.size()));
        for (const Frame& frame : frames)
        {
            classes.push_back(network.Classify(std::span(frame).subspan(HeadersSize)));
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

double MeasureModel(const Settings& settings, const std::vector<unsigned>& widths, unsigned frameSize)
{
    Problem problem(widths, frameSize);
    Classifier classifier(settings, problem);
    const double rate = classifier.Measure();
    classifier.CheckClasses(problem);
    return rate;
}

/// On one thread.
class OnnxRuntime
{
public:
    OnnxRuntime(const Settings& settings, const Problem& problem, bool unsignedWeights)
        : mPeer(OnnxRuntimeText, {mFolder.Write("model.onnx", problem.network.Onnx(unsignedWeights)),
                                  mFolder.Write("rows", problem.rows), "1", std::to_string(settings.seconds)})
    {
        const double expected = problem.ClassSum(problem.classes.size());
        name = fmt::format("ONNX Runtime, {} weights{}", unsignedWeights ? "uint8" : "int8",
                           mPeer.Ask("classes").value_or(expected) == expected ? "" : " (inexact)");
    }

    void Interval()
    {
        if (const std::optional<double> rate = mPeer.Ask("rate"))
            mRates.push_back(*rate);
    }

    [[nodiscard]] std::optional<double> Rate() const
    {
        return mRates.empty() ? std::nullopt : std::optional(Median(mRates));
    }

    std::string name;

private:
    Folder mFolder;
    PythonPeer mPeer;
    std::vector<double> mRates;
};

}

std::vector<Row> RunC4(const Settings& settings)
{
    Problem problem(ModelS, 320);
    Classifier classifier(settings, problem);
    OnnxRuntime exact(settings, problem, true);
    OnnxRuntime fastest(settings, problem, false);

    // They take turns, so that a busy spell on the machine slows them all.
    std::vector<double> rates;
    while (rates.size() < 7)
    {
        classifier.Start();
        rates.push_back(classifier.Interval());
        classifier.Stop();
        exact.Interval();
        fastest.Interval();
    }
    classifier.CheckClasses(problem);

    const std::string what = "Model S end to end, 320 B, replay port";
    return {{"C4", what, "Mpps", Median(rates), exact.name, exact.Rate(), 1},
            {"C4", what, "Mpps", Median(rates), fastest.name, fastest.Rate(), 0}};
}

std::vector<Row> RunG3(const Settings& settings)
{
    const double rate = MeasureModel(settings, ModelL, 1514);
    return {{"G3", "Model L end to end, 1,514 B, replay port", "Gb/s", rate * 1514 * 8 / 1000, "", {}, 300}};
}

std::vector<Row> RunG4(const Settings& settings)
{
    return {{"G4", "Model S end to end, 320 B, replay port", "Mpps", MeasureModel(settings, ModelS, 320), "", {}, 80}};
}

}
