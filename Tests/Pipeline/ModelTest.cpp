#include "Tests/Support/Rig.h"
#include "Tests/Tensor/Examples/Examples.h"

#include <OpenNet/KernelGraph.h>
#include <OpenNet/Model.h>
#include <OpenNet/StridedSliceKernel.h>

#include <cstring>
#include <random>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

/// What outputs.cl appends for these outputs.
std::string Trailer(std::vector<float> outputs, bool hadInput)
{
    if (!hadInput)
        std::ranges::fill(outputs, 0);
    const auto best = std::ranges::max_element(outputs);
    const std::vector<float> head = {hadInput ? static_cast<float>(best - outputs.begin()) : -1, *best};
    outputs.resize(std::min<std::size_t>(outputs.size(), 14));
    outputs.insert(outputs.begin(), head.begin(), head.end());
    return {reinterpret_cast<const char*>(outputs.data()), outputs.size() * sizeof(float)};
}

/// Payloads of every size up to `most`, at many alignments, with bytes after them that are not payload.
struct Traffic
{
    explicit Traffic(std::size_t most)
    {
        std::mt19937 random(3);
        for (std::size_t i = 0; i < 700; ++i)
        {
            std::string& payload = payloads.emplace_back(i % (most + 1), '\0');
            std::ranges::generate(payload, [&] { return static_cast<char>(random()); });
            const std::string ip = IPv4(6, Tcp(payload, 80, std::string(random() % 11 * 4, '\1')));
            // PPPoE with a one-byte protocol puts the payload at an odd address.
            frames.push_back((i % 3 == 0 ? Ethernet(0x8864, Hex("1100 0001 0000 21") + ip) : Ethernet(0x0800, ip)) +
                             "padding");
        }
    }

    Frames payloads;
    Frames frames;
};

}

BOOST_AUTO_TEST_CASE(AKernelSeesWhatTheModelGivesForItsPayload)
{
    const Traffic traffic(300);
    Model model;
    REQUIRE_OK(model.Load("Models/protocols.onnx"));
    for (const Adapter::Config& path : EveryPath())
    {
        Wire wire;
        REQUIRE_OK(wire.input.SetConfig(path));
        REQUIRE_OK(wire.input.SetModel(&model));
        REQUIRE_OK(wire.input.SetInputFilter(&wire.Load("Tests/Pipeline/outputs.cl")));
        wire.Pass(wire.input, traffic.frames);

        std::string rows;
        for (std::string payload : traffic.payloads)
        {
            payload.resize(model.GetInputSize());
            rows += payload;
        }
        const std::size_t width = model.GetOutputSize();
        std::vector<float> outputs(traffic.frames.size() * width);
        REQUIRE_OK(model.Run(wire.processor, rows.data(), traffic.frames.size(), outputs.data()));
        for (std::size_t i = 0; i < traffic.frames.size(); ++i)
            BOOST_REQUIRE(wire.sent.at(i) ==
                          traffic.frames[i] + Trailer({&outputs[i * width], &outputs[i * width] + width},
                                                      !traffic.payloads[i].empty()));

        std::uint64_t classified = 0;
        for (unsigned i = 0; i < width; ++i)
            classified += Count(wire.input, ("class_" + std::string(model.GetLabel(i))).c_str());
        BOOST_TEST(classified == 697U);
    }
}

BOOST_AUTO_TEST_CASE(ModelsComeAndGoWhilePacketsFlow)
{
    Wire wire;
    Model model;
    REQUIRE_OK(model.Load("Models/protocols.onnx"));
    REQUIRE_OK(wire.input.SetInputFilter(&wire.Load("Tests/Pipeline/outputs.cl")));
    REQUIRE_OK(wire.system->Start());
    for (std::size_t round = 0; round < 20; ++round)
    {
        Rig::Submit(wire.input, NumberedFrames(2000, round * 2000));
        REQUIRE_OK(wire.input.SetModel(round % 2 == 0 ? &model : nullptr));
    }
    REQUIRE_OK(wire.system->Stop());

    const Frames frames = NumberedFrames(40000);
    BOOST_REQUIRE(wire.sent.size() == frames.size());
    std::map<std::size_t, unsigned> trailers;
    for (std::size_t i = 0; i < frames.size(); ++i)
    {
        BOOST_REQUIRE(wire.sent[i].starts_with(frames[i]));
        ++trailers[wire.sent[i].size() - frames[i].size()];
    }
    BOOST_TEST((trailers.size() == 2 && trailers[8] > 0 && trailers[64] > 0));
}

BOOST_AUTO_TEST_CASE(AKernelSeesWhatAGroupGivesForItsPayload)
{
    const Traffic traffic(60);
    for (const std::size_t width : {37, 48})
    {
        Wire wire;
        const Tensor rows(wire.processor, {{width, 100}, DataType::U8});
        Tensor picked(wire.processor);
        StridedSliceKernel slice;
        REQUIRE_OK(slice.Configure(&rows, &picked, {36}, {0}, {-4}));
        KernelGraph graph;
        KernelGroup group;
        REQUIRE_OK(graph.OpenKernelGroup("Pick"));
        REQUIRE_OK(graph.UserKernel("Slice", slice));
        REQUIRE_OK(graph.CloseKernelGroup());
        REQUIRE_OK(graph.UserKernelGroup("Pick", {TCArg(DataType::U8, "In"), TCArg(DataType::U8, "Out")},
                                         {UserKernelCall("Slice", LOC_GROUP, {C_Arg("In"), C_Arg("Out")})}, &group));
        REQUIRE_OK(wire.input.SetKernelGroup(&group));
        REQUIRE_OK(wire.input.SetInputFilter(&wire.Load("Tests/Pipeline/outputs.cl")));
        wire.Pass(wire.input, traffic.frames);

        for (std::size_t i = 0; i < traffic.frames.size(); ++i)
        {
            const std::string& payload = traffic.payloads[i];
            std::vector<float> expected;
            for (std::size_t at = 36; at > 0; at -= 4)
                expected.push_back(at < payload.size() ? static_cast<unsigned char>(payload[at]) : 0);
            BOOST_REQUIRE(wire.sent.at(i) == traffic.frames[i] + Trailer(expected, !payload.empty()));
        }
    }
}

BOOST_AUTO_TEST_CASE(TheManualsGroupFiltersPackets)
{
    const Traffic traffic(80);
    std::vector<std::int8_t> weights(32);
    std::ranges::generate(weights, std::minstd_rand(8));
    Frames expected;
    for (std::size_t i = 0; i < traffic.frames.size(); ++i)
    {
        std::string payload = traffic.payloads[i];
        payload.resize(64);
        int lead = 0;
        for (std::size_t k = 0; k < 16; ++k)
            lead += std::abs(static_cast<unsigned char>(payload[k]) - static_cast<unsigned char>(payload[32 + k])) *
                    (weights[2 * k] - weights[2 * k + 1]);
        if (lead <= 0)
            expected.push_back(traffic.frames[i]);
    }
    BOOST_REQUIRE(expected.size() > 20 && expected.size() < 680);

    for (const Adapter::Config& path : EveryPath())
    {
        Wire wire;
        KernelGroup group = Examples::PayloadDistance(wire.processor, 256, weights);
        REQUIRE_OK(wire.input.SetConfig(path));
        REQUIRE_OK(wire.input.SetKernelGroup(&group));
        group = {};
        REQUIRE_OK(wire.input.SetInputFilter(&wire.Load("Tests/Pipeline/first_score.cl")));
        wire.Pass(wire.input, traffic.frames);
        BOOST_TEST((wire.sent == expected));
    }
}
