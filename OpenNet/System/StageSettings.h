#pragma once

#include "OpenNet/Stages/Bpf/BpfFilter.h"
#include "OpenNet/Stages/Kernel/KernelState.h"
#include "OpenNet/Stages/Model/ClassPolicyStage.h"
#include "OpenNet/Stages/Names/NameStage.h"
#include "OpenNet/Stages/Patterns/PatternStage.h"

#include <optional>

namespace OpenNet::Internal
{

/// The named places of an adapter's list of stages, which the setters of the public API edit.
struct StageSettings
{
    Adapter::UnparsedPolicy unparsed = Adapter::UNPARSED_DEFAULT;
    bool entersTunnels = false;
    /// Null without a tcpdump filter.
    std::shared_ptr<const BpfFilter> match;
    bool passUnmatched = false;
    NameSettings names;
    PatternSettings patterns;
    /// It has no function without a model.
    ModelSnapshot model;
    /// 0 unless observers are to see the model's inputs.
    unsigned keptInputSize = 0;
    Model::InputFrom keptInputFrom = Model::INPUT_FROM_PAYLOAD;
    std::optional<ClassPolicy> classPolicy;
    std::optional<ScoreRange> scorePolicy;
    std::vector<BuiltKernel> kernels;

    /// Whether it has a chain whose Kernels all still exist.
    [[nodiscard]] bool HasFilter() const;
    /// Returns the stages in their order. `flows` is null unless flows are tracked, and `device` until there is a
    /// processor. Throws if the settings contradict each other.
    [[nodiscard]] StageList MakeStages(const PortFacts& port, FlowTracker* flows, Device* device) const;

private:
    void AddKernelStages(StageList& stages, FlowTracker* flows, bool modelSeesAll) const;
    [[nodiscard]] bool AnyKernel(const auto& test) const;
};

}
