#include "OpenNet/Core/Access.h"
#include "OpenNet/Core/File.h"
#include "OpenNet/Core/Reserved.h"
#include "OpenNet/Core/Text.h"
#include "OpenNet/Core/Warning.h"
#include "OpenNet/Device/ProcessorImpl.h"
#include "OpenNet/Model/Description.h"
#include "OpenNet/Model/Labels.h"
#include "OpenNet/Model/Limits.h"
#include "OpenNet/Model/Lowering.h"
#include "OpenNet/Model/Onnx/Reader.h"
#include "OpenNet/Model/Runtime/BatchInference.h"
#include "OpenNet/Model/Runtime/Network.h"
#include "OpenNet/Model/Snapshot.h"

#include <charconv>
#include <cmath>

namespace OpenNet
{

using namespace Internal;
using namespace Internal::Neural;

namespace
{

Model::Config ConfigOf(const ModelChoices& choices, const Graph& graph)
{
    Model::Config config;
    if (const auto entry = graph.metadata.find("input_from"); entry != graph.metadata.end())
    {
        constexpr std::array Names{"payload", "ip", "frame", "sequence"};
        const auto* const name = std::ranges::find(Names, Trimmed(entry->second));
        if (name == Names.end())
            throw Damaged("its metadata entry input_from is \"{}\", and not payload, ip, frame or sequence",
                          Printable(entry->second));
        config.mInputFrom = static_cast<Model::InputFrom>(name - Names.begin());
    }
    if (const auto entry = graph.metadata.find("input_scale"); entry != graph.metadata.end())
    {
        const std::string_view text = Trimmed(entry->second);
        if (text != "1/255" &&
            (std::from_chars(text.begin(), text.end(), config.mInputScale) != std::from_chars_result{text.end(), {}} ||
             !std::isfinite(config.mInputScale) || config.mInputScale <= 0))
            throw Damaged("its metadata entry input_scale is \"{}\", and not a positive number", Printable(text));
    }
    config.mInputFrom = choices.inputFrom.value_or(config.mInputFrom);
    config.mInputScale = choices.inputScale.value_or(config.mInputScale);
    return config;
}

LoweringOptions OptionsOf(const ModelChoices& choices, const Graph& graph)
{
    const Model::Config config = ConfigOf(choices, graph);
    return {config.mInputScale, config.mInputFrom == Model::INPUT_FROM_SEQUENCE, choices.output};
}

}

class Internal::ModelState
{
public:
    void Load(const std::string& name, std::string_view content, const std::optional<std::filesystem::path>& folder)
    {
        try
        {
            if (content.empty())
                throw Error(STATUS_EMPTY_INPUT_FILE, "it is empty. Name an ONNX file.");
            ProvenanceBuilder provenance;
            if (folder)
                provenance.AddFile(name);
            provenance.AddBytes(content);
            Graph read = ReadOnnx(content, folder, &provenance);
            auto lowered = std::make_shared<const Network>(Lower(read, OptionsOf(choices, read)));
            labels = LabelsOf(read, lowered->GetPlan());
            graph = std::move(read);
            config = ConfigOf(choices, graph);
            origin = provenance.Finish(name);
            Replace(std::move(lowered));
        }
        catch (const Error& error)
        {
            throw Error(error.GetStatus(), "Cannot load {}: {}", name, error.what());
        }
    }

    void Choose(const ModelChoices& next)
    {
        if (const LoweringOptions options = OptionsOf(next, graph); network && options != OptionsOf(choices, graph))
        {
            auto lowered = std::make_shared<const Network>(Lower(graph, options));
            if (next.output != choices.output)
                labels = LabelsOf(graph, lowered->GetPlan());
            Replace(std::move(lowered));
        }
        choices = next;
        config = ConfigOf(choices, graph);
    }

    void Replace(std::shared_ptr<const Network> next)
    {
        mInference.reset();
        network = std::move(next);
        hasWarned = false;
    }

    std::string Description() const { return Describe(graph, network->GetPlan(), config, labels); }

    void RequireLoaded() const { Require(network != nullptr, STATUS_MODEL_NOT_LOADED); }

    BatchInference& InferenceFor(const std::shared_ptr<Device>& device, unsigned rowQty)
    {
        if (!mInference || !mInference->Suits(*device, rowQty))
            mInference.emplace(*network, device, rowQty);
        return *mInference;
    }

    ModelChoices choices;
    /// What results from those and the file.
    Model::Config config;
    /// It is kept because the choices are part of the plan.
    Graph graph;
    std::shared_ptr<const Network> network;
    std::vector<std::string> labels;
    Provenance origin;
    bool hasWarned = false;

private:
    std::optional<BatchInference> mInference;
};

Model::Model() : mState(std::make_unique<ModelState>()) {}

Model::~Model() = default;

Status Model::Load(const char* fileName)
{
    return Guard([&] {
        const std::string content = ReadWholeFile(NotNull(fileName), MaxFileSize);
        mState->Load(fileName, content, std::filesystem::absolute(fileName).parent_path());
    });
}

Status Model::Load(const void* data, unsigned int size_byte)
{
    return Guard([&] {
        mState->Load("the model", {static_cast<const char*>(NotNull(data)), size_byte}, std::nullopt);
    });
}

Status Model::SelectOutput(const char* name)
{
    return Guard([&] {
        mState->Choose({mState->choices.inputFrom, mState->choices.inputScale, name != nullptr ? name : ""});
    });
}

const char* Model::GetSelectedOutput() const
{
    return !mState->choices.output.empty() ? mState->choices.output.c_str() : nullptr;
}

unsigned int Model::GetInputSize() const
{
    return mState->network ? mState->network->InputSize() : 0;
}

unsigned int Model::GetOutputSize() const
{
    return mState->network ? mState->network->OutputSize() : 0;
}

const char* Model::GetLabel(unsigned int index) const
{
    return index < mState->labels.size() ? mState->labels[index].c_str() : nullptr;
}

Status Model::SetLabels(const char* labels)
{
    return Guard([&] {
        NotNull(labels);
        mState->RequireLoaded();
        mState->labels = ParseLabels(labels, GetOutputSize(), STATUS_INVALID_ARGUMENT);
    });
}

Status Model::LoadLabels(const char* fileName)
{
    return Guard([&] {
        if (SetLabels(ReadLabelFile(NotNull(fileName)).c_str()) != STATUS_OK)
            throw Error(mState->network ? STATUS_INVALID_ARGUMENT : STATUS_MODEL_NOT_LOADED, "{}: {}", fileName,
                        Status_GetLastMessage());
    });
}

Status Model::GetConfig(Config* out) const
{
    return Guard([&] { *NotNull(out) = mState->config; });
}

Status Model::SetConfig(const Config& config)
{
    return Guard([&] {
        if (config.mInputFrom > INPUT_FROM_SEQUENCE)
            throw Error(STATUS_INVALID_ARGUMENT,
                        "A model's input starts at the payload, the IP header or the frame, or is a sequence.");
        if (!std::isfinite(config.mInputScale) || config.mInputScale <= 0)
            throw Error(STATUS_INVALID_ARGUMENT, "The input scale is {}. Give a positive number, such as 1.",
                        config.mInputScale);
        RequireUnused(config.mReserved);
        ModelChoices choices = mState->choices;
        if (config.mInputFrom != mState->config.mInputFrom)
            choices.inputFrom = config.mInputFrom;
        if (config.mInputScale != mState->config.mInputScale)
            choices.inputScale = config.mInputScale;
        mState->Choose(choices);
    });
}

Status Model::Run(Processor* processor, const void* input, unsigned int rowQty, float* output)
{
    return Guard([&] {
        const std::shared_ptr<Device>& device = DeviceOf(processor);
        NotNull(input);
        NotNull(output);
        mState->RequireLoaded();
        mState->InferenceFor(device, rowQty).Run(input, rowQty, output);
    });
}

Status Model::Run(Processor* processor, UserBuffer* input, unsigned int rowQty, UserBuffer* output)
{
    return Guard([&] {
        const std::shared_ptr<Device>& device = DeviceOf(processor);
        const UserBufferImpl& in = ImplOf(input);
        const UserBufferImpl& out = ImplOf(output);
        mState->RequireLoaded();
        if (in.device != device || out.device != device)
            throw Error(STATUS_INVALID_PROCESSOR, "A buffer is on another processor. Allocate both on {}.",
                        device->Name());
        if (input == output)
            throw Error(STATUS_INVALID_ARGUMENT, "The output would overwrite the input. Give it a buffer of its own.");

        const std::size_t inputSize = std::size_t{rowQty} * GetInputSize();
        const std::size_t outputSize = std::size_t{rowQty} * GetOutputSize() * sizeof(float);
        if (in.size < inputSize || out.size < outputSize)
            throw Error(STATUS_INVALID_SIZE, "{} rows need buffers of {} and {} bytes, but these have {} and {}.",
                        rowQty, inputSize, outputSize, in.size, out.size);
        mState->InferenceFor(device, rowQty).Run(in.buffer, rowQty, out.buffer);
    });
}

Status Model::Display(FILE* out) const
{
    return Guard([&] {
        NotNull(out);
        mState->RequireLoaded();
        fmt::print(out, "{}", mState->Description());
    });
}

ModelSnapshot Internal::SnapshotOf(const Model& model)
{
    const ModelState& state = Access::State(model);
    state.RequireLoaded();
    return {state.network,
            state.config.mInputFrom,
            state.labels,
            state.origin,
            state.config.mInputScale,
            state.Description(),
            state.network->GetPlan().probabilities,
            state.choices};
}

void Internal::SetChoices(Model& model, const ModelChoices& choices)
{
    Access::State(model).Choose(choices);
}

void Internal::CheckForPackets(Model& model)
{
    ModelState& state = Access::State(model);
    state.RequireLoaded();
    const Plan& plan = state.network->GetPlan();
    Shape shape = plan.inputShape;
    std::erase(shape, 1);
    if (state.config.mInputFrom == Model::INPUT_FROM_SEQUENCE && !(shape.size() == 1 && shape[0] % 3 == 0) &&
        !(shape.size() == 2 && shape[0] == 3))
        throw Error(STATUS_INVALID_SHAPE,
                    "{} takes rows of {}, but a sequence of N payloads is [3, N] or [3N]. Reshape it within the model.",
                    state.origin.name, Neural::ToString(shape));
    if (plan.expectedInput != 0 && !std::exchange(state.hasWarned, true))
        Warn("{} was made for inputs of {:.3g} or more, and the input scale of {:.3g} uses only the lowest steps of "
             "that. "
             "Give the input that it was trained on, such as --input-scale 1 for raw bytes, or --input-from sequence.",
             state.origin.name, plan.expectedInput, state.config.mInputScale);
}

}
