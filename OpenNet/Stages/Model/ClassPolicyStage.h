#pragma once

#include "OpenNet/Model/Snapshot.h"
#include "OpenNet/Stages/Stage.h"

#include <cmath>

namespace OpenNet::Internal
{

/// Drops packets by their class. One without a payload, or with a score under the threshold, passes.
struct ClassPolicy
{
    std::vector<std::string> labels;
    /// The labels name the classes to keep, not those to drop.
    bool keep = false;
    float threshold = 0;
};

/// The scores that pass. NaN always does.
struct ScoreRange
{
    float lowest = -INFINITY;
    float highest = INFINITY;

    [[nodiscard]] bool Excludes(float score) const { return score < lowest || score > highest; }
};

/// Returns the scores that pass both policies, for each of the model's classes. It is empty if there is neither. Throws
/// for a label that the model lacks, and for limits on a model that has several outputs.
std::vector<ScoreRange> PassingScores(const std::optional<ClassPolicy>& policy, const std::optional<ScoreRange>& limits,
                                      const ModelSnapshot& model);

/// Applies those ranges to the classes that `model` has given.
std::shared_ptr<const Stage> MakeClassPolicyStage(std::vector<ScoreRange> passing, const ModelSnapshot& model);

}
