#pragma once

#include "OpenNet/Model/Operators/NodeContext.h"

namespace OpenNet::Internal::Neural
{

/// The trees of a TreeEnsembleClassifier or a TreeEnsembleRegressor, checked and laid out for the device.
struct TreeEnsemble
{
    /// It has no source yet.
    Forest forest;
    /// The targets to which any leaf adds, in rising order.
    std::vector<std::size_t> usedTargets;
    bool hasNegativeWeights = false;
    /// The median of the thresholds.
    float usualThreshold = 0;
};

/// The attributes of the leaves start with `prefix`, which is "class" or "target". Throws if a tree has a cycle, or if
/// anything is out of range.
TreeEnsemble ReadTrees(NodeContext& context, const std::string& prefix, std::int64_t featureQty,
                       std::int64_t targetQty);

/// Reads a list of floats, which may also be a tensor under the name that ends in "_as_tensor".
std::vector<float> ReadFloats(NodeContext& context, const std::string& name);

}
