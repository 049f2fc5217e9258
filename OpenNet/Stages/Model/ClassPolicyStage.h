#pragma once

#include "OpenNet/Model/Snapshot.h"
#include "OpenNet/Stages/Stage.h"

namespace OpenNet::Internal
{

/// Drops packets by their class. One without a payload, or with a score under the threshold, passes.
struct ClassPolicy
{
    std::vector<std::string> labels;
    /// The labels name the classes to keep, not those to drop.
    bool keep = false;
    float threshold = 0;

    /// Returns a byte for each of a model's classes, which is 1 to drop. Throws for a label that is none of them.
    [[nodiscard]] std::vector<std::uint8_t> Resolve(const std::vector<std::string>& classes) const;
};

/// Applies the policy to the classes that `model` has given.
std::shared_ptr<const Stage> MakeClassPolicyStage(const ClassPolicy& policy, const ModelSnapshot& model);

}
