#pragma once

#include "OpenNet/Core/Provenance.h"
#include "OpenNet/Tensor/RowFunction.h"

#include <OpenNet/Model.h>

#include <string>
#include <vector>

namespace OpenNet::Internal
{

/// A model as it stood at one moment. It does not refer to the Model.
struct ModelSnapshot
{
    /// The input scale is already part of it.
    std::shared_ptr<const RowFunction> function;
    Model::InputFrom inputFrom = Model::INPUT_FROM_PAYLOAD;
    /// One for each output.
    std::vector<std::string> labels;

    Provenance origin{"kernel group", {}, ""};
    /// These two are empty unless it is of a Model.
    float inputScale = 0;
    std::string description{};
    /// Its scores lie between 0 and 1.
    bool givesProbabilities = false;
};

/// Throws STATUS_MODEL_NOT_LOADED.
ModelSnapshot SnapshotOf(const Model& model);

}
