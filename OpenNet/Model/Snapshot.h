#pragma once

#include "OpenNet/Core/Provenance.h"
#include "OpenNet/Tensor/RowFunction.h"

#include <OpenNet/Model.h>

#include <optional>
#include <string>
#include <vector>

namespace OpenNet::Internal
{

/// What a program has chosen for a Model. The file's metadata gives the rest.
struct ModelChoices
{
    std::optional<Model::InputFrom> inputFrom;
    std::optional<float> inputScale;
    std::string output;
};

/// A model as it stood at one moment. It does not refer to the Model.
struct ModelSnapshot
{
    /// The input scale is already part of it.
    std::shared_ptr<const RowFunction> function;
    Model::InputFrom inputFrom = Model::INPUT_FROM_PAYLOAD;
    /// One for each class.
    std::vector<std::string> labels;

    Provenance origin{"kernel group", {}, ""};
    /// These two are empty unless it is of a Model.
    float inputScale = 0;
    std::string description{};
    /// Its scores lie between 0 and 1.
    bool givesProbabilities = false;
    ModelChoices choices{};

    /// For a single output that stands for two classes: above this value it is the second. The first one's score is the
    /// output mirrored about it.
    [[nodiscard]] std::optional<float> Boundary() const
    {
        return labels.size() == 2 && function->OutputSize() == 1 ? std::optional(givesProbabilities ? 0.5F : 0)
                                                                 : std::nullopt;
    }
};

/// The bytes that each payload has in a row of Model::INPUT_FROM_SEQUENCE.
constexpr unsigned SequenceEntrySize = 3 * sizeof(float);

/// Throws STATUS_MODEL_NOT_LOADED.
ModelSnapshot SnapshotOf(const Model& model);
void SetChoices(Model& model, const ModelChoices& choices);
/// Throws if a sequence cannot have the shape of its input. Warns, once, if it was made for larger inputs than it gets.
void CheckForPackets(Model& model);

}
