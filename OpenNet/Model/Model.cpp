#include "OpenNet/Core/Access.h"
#include "OpenNet/Core/File.h"
#include "OpenNet/Core/Reserved.h"
#include "OpenNet/Device/ProcessorImpl.h"
#include "OpenNet/Model/Description.h"
#include "OpenNet/Model/Labels.h"
#include "OpenNet/Model/Limits.h"
#include "OpenNet/Model/Lowering.h"
#include "OpenNet/Model/Onnx/Reader.h"
#include "OpenNet/Model/Runtime/BatchInference.h"
#include "OpenNet/Model/Runtime/Network.h"
#include "OpenNet/Model/Snapshot.h"

#include <cmath>

namespace OpenNet
{

using namespace Internal;
using namespace Internal::Neural;

class Internal::ModelState
{
public:
    void Load(const std::string& name, std::string_view content, const std::optional<std::filesystem::path>& folder)
    {
        try
        {
            if (content.empty())
                throw Error(STATUS_EMPTY_INPUT_FILE, "it is empty. Name a quantized ONNX file.");
            ProvenanceBuilder provenance;
            if (folder)
                provenance.AddFile(name);
            provenance.AddBytes(content);
            Graph read = ReadOnnx(content, folder, &provenance);
            auto lowered = std::make_shared<const Network>(Lower(read, config.mInputScale));
            labels = read.labels ? ParseLabels(*read.labels, lowered->OutputSize(), STATUS_INVALID_MODEL)
                                 : NumberedLabels(lowered->OutputSize());
            graph = std::move(read);
            origin = provenance.Finish(name);
            Replace(std::move(lowered));
        }
        catch (const Error& error)
        {
            throw Error(error.GetStatus(), "Cannot load {}: {}", name, error.what());
        }
    }

    void Replace(std::shared_ptr<const Network> next)
    {
        mInference.reset();
        network = std::move(next);
    }

    std::string Description() const { return Describe(graph, network->GetPlan(), config, labels); }

    void RequireLoaded() const { Require(network != nullptr, STATUS_MODEL_NOT_LOADED); }

    BatchInference& InferenceFor(const std::shared_ptr<Device>& device, unsigned rowQty)
    {
        if (!mInference || !mInference->Suits(*device, rowQty))
            mInference.emplace(*network, device, rowQty);
        return *mInference;
    }

    Model::Config config;
    /// Kept because the input scale is part of the plan.
    Graph graph;
    std::shared_ptr<const Network> network;
    std::vector<std::string> labels;
    Provenance origin;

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
        if (config.mInputFrom > INPUT_FROM_FRAME)
            throw Error(STATUS_INVALID_ARGUMENT, "A model's input starts at the payload, the IP header or the frame.");
        if (!std::isfinite(config.mInputScale) || config.mInputScale <= 0)
            throw Error(STATUS_INVALID_ARGUMENT, "The input scale is {}. Give a positive number, such as 1.",
                        config.mInputScale);
        RequireUnused(config.mReserved);
        if (mState->network && config.mInputScale != mState->config.mInputScale)
            mState->Replace(std::make_shared<const Network>(Lower(mState->graph, config.mInputScale)));
        mState->config = config;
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
            state.network->GetPlan().probabilities};
}

}
