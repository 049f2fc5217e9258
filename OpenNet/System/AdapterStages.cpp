// The functions of the public Adapter that set its stages.
#include "OpenNet/Core/Access.h"
#include "OpenNet/Core/Text.h"
#include "OpenNet/Core/Warning.h"
#include "OpenNet/System/Changes.h"
#include "OpenNet/Tensor/GroupRows.h"

#include <OpenNet/NameList.h>
#include <OpenNet/PatternSet.h>

#include <cmath>

namespace OpenNet
{

using namespace Internal;

namespace
{
void WarnOfThreshold(const StageSettings& settings)
{
    if (settings.classPolicy && settings.model.givesProbabilities && settings.classPolicy->threshold > 1)
        Warn("The scores of {} are probabilities, so none reaches the threshold of {}, and the class policy drops "
             "nothing. Give a threshold between 0 and 1.",
             settings.model.origin.name, settings.classPolicy->threshold);
}

/// Returns what a NameList or a PatternSet has loaded, or null for null.
template <typename List>
auto LoadedBy(const List* list)
{
    if (list != nullptr && Access::Loaded(*list) == nullptr)
        throw Error(STATUS_INVALID_ARGUMENT, "Nothing has been loaded. Call Load first.");
    return list != nullptr ? Access::Loaded(*list) : nullptr;
}
}

Status Adapter::SetInputFilter(SourceCode* filter)
{
    return ChangeStages(this, [&](AdapterImpl& self, StageSettings& settings) {
        NotNull(filter);
        Require(IsConnected(), STATUS_ADAPTER_NOT_CONNECTED);
        Require(self.processor != nullptr, STATUS_PROCESSOR_NOT_SET);
        Require(!settings.HasFilter(), STATUS_FILTER_ALREADY_SET);
        RequireStopped(self);
        settings.kernels = {self.Build(*filter)};
    });
}

Status Adapter::AppendInputFilter(SourceCode* filter)
{
    return ChangeStages(this, [&](AdapterImpl& self, StageSettings& settings) {
        NotNull(filter);
        RequireFilterAt(self, settings, 0);
        if (settings.kernels.size() == MAX_FILTERS)
            throw Error(STATUS_INVALID_ARGUMENT, "A chain has at most {} kernels. Join some of them into one.",
                        MAX_FILTERS);
        settings.kernels.push_back(self.Build(*filter));
    });
}

Status Adapter::ResetInputFilter()
{
    return ChangeStages(this, [&](AdapterImpl& self, StageSettings& settings) {
        Require(settings.HasFilter(), STATUS_FILTER_NOT_SET);
        RequireStopped(self);
        settings.kernels.clear();
    });
}

Status Adapter::ReplaceInputFilter(SourceCode* filter)
{
    return ReplaceInputFilterAt(0, filter);
}

Status Adapter::ReplaceInputFilterAt(unsigned int index, SourceCode* filter)
{
    return ChangeStages(this, [&](AdapterImpl& self, StageSettings& settings) {
        NotNull(filter);
        RequireFilterAt(self, settings, index);
        settings.kernels[index] = self.Build(*filter, &settings.kernels[index]);
    });
}

unsigned int Adapter::GetInputFilterCount() const
{
    unsigned count = 0;
    Guard([&] {
        const StageSettings settings = SystemOf(AdapterImpl::Of(this)).SettingsOf(AdapterImpl::Of(this));
        count = settings.HasFilter() ? settings.kernels.size() : 0;
    });
    return count;
}

Status Adapter::SetUnparsedPolicy(UnparsedPolicy policy)
{
    return ChangeStages(this, [&](AdapterImpl&, StageSettings& settings) {
        Require(policy <= UNPARSED_DROP, STATUS_INVALID_ARGUMENT);
        settings.unparsed = policy;
    });
}

Status Adapter::SetTunnelParsing(bool enabled)
{
    return ChangeStages(this, [&](AdapterImpl&, StageSettings& settings) { settings.entersTunnels = enabled; });
}

Status Adapter::SetMatch(const char* expression, bool passUnmatched)
{
    return ChangeStages(this, [&](AdapterImpl& self, StageSettings& settings) {
        settings.match = expression != nullptr ? std::make_shared<BpfFilter>(expression, self.port->Facts()) : nullptr;
        settings.passUnmatched = passUnmatched;
    });
}

Status Adapter::SetNameList(const NameList* list)
{
    return ChangeStages(this, [&](AdapterImpl&, StageSettings& settings) {
        settings.names.list = LoadedBy(list);
        if (list != nullptr && list->GetCount() == 0)
            Warn("{} has no names.", settings.names.list->origin.name);
    });
}

Status Adapter::SetNamePolicy(NamePolicy policy)
{
    return ChangeStages(this, [&](AdapterImpl&, StageSettings& settings) {
        Require(policy <= NAME_POLICY_KEEP, STATUS_INVALID_ARGUMENT);
        settings.names.keeps = policy == NAME_POLICY_KEEP;
    });
}

Status Adapter::SetPatterns(const PatternSet* patterns)
{
    return ChangeStages(this, [&](AdapterImpl&, StageSettings& settings) {
        settings.patterns.set = LoadedBy(patterns);
        if (patterns != nullptr && patterns->GetCount() == 0)
            Warn("{} has no patterns.", settings.patterns.set->origin.name);
    });
}

Status Adapter::SetPatternPolicy(PatternPolicy policy)
{
    return ChangeStages(this, [&](AdapterImpl&, StageSettings& settings) {
        Require(policy <= PATTERN_POLICY_DROP, STATUS_INVALID_ARGUMENT);
        settings.patterns.dropsMatches = policy == PATTERN_POLICY_DROP;
    });
}

Status Adapter::SetModel(Model* model)
{
    return ChangeStages(this, [&](AdapterImpl&, StageSettings& settings) {
        if (model != nullptr)
            CheckForPackets(*model);
        settings.model = model != nullptr ? SnapshotOf(*model) : ModelSnapshot();
        WarnOfThreshold(settings);
    });
}

Status Adapter::SetKernelGroup(KernelGroup* group)
{
    return ChangeStages(this, [&](AdapterImpl&, StageSettings& settings) {
        settings.model = {group != nullptr ? RowFunctionOf(*group) : nullptr, Model::INPUT_FROM_PAYLOAD, {}};
    });
}

Status Adapter::SetClassPolicy(const char* labels, ClassPolicy policy, float threshold)
{
    return ChangeStages(this, [&](AdapterImpl&, StageSettings& settings) {
        Require(policy <= CLASS_POLICY_KEEP && !std::isnan(threshold), STATUS_INVALID_ARGUMENT);
        settings.classPolicy.reset();
        if (labels != nullptr)
            settings.classPolicy = {Split(labels, ','), policy == CLASS_POLICY_KEEP, threshold};
        WarnOfThreshold(settings);
    });
}

Status Adapter::SetScorePolicy(float lowest, float highest)
{
    return ChangeStages(this, [&](AdapterImpl&, StageSettings& settings) {
        if (!(lowest <= highest))
            throw Error(STATUS_INVALID_ARGUMENT, "No score lies from {} up to {}, so everything would be dropped.",
                        lowest, highest);
        settings.scorePolicy.reset();
        if (lowest != -INFINITY || highest != INFINITY)
            settings.scorePolicy = {lowest, highest};
    });
}

Status Adapter::KeepInputs(unsigned int size_byte, Model::InputFrom from)
{
    return ChangeStages(this, [&](AdapterImpl&, StageSettings& settings) {
        RequirePacketSize(size_byte, 0, MaxPacketSize);
        Require(from < Model::INPUT_FROM_SEQUENCE ||
                    (from == Model::INPUT_FROM_SEQUENCE && size_byte % SequenceEntrySize == 0),
                STATUS_INVALID_ARGUMENT);
        settings.keptInputSize = size_byte;
        settings.keptInputFrom = from;
    });
}

}
