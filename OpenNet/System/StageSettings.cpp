#include "OpenNet/System/StageSettings.h"

#include "OpenNet/Stages/Bpf/BpfStage.h"
#include "OpenNet/Stages/Flow/FlowClassStage.h"
#include "OpenNet/Stages/Flow/PassStages.h"
#include "OpenNet/Stages/Flow/TrackingStage.h"
#include "OpenNet/Stages/Kernel/KernelStage.h"
#include "OpenNet/Stages/Model/ModelStage.h"
#include "OpenNet/Stages/Parse/ParseStage.h"
#include "OpenNet/Stages/Patterns/SearchStage.h"

namespace OpenNet::Internal
{

bool StageSettings::HasFilter() const
{
    return !kernels.empty() &&
           std::ranges::all_of(kernels, [](const BuiltKernel& kernel) { return static_cast<bool>(kernel); });
}

bool StageSettings::AnyKernel(const auto& test) const
{
    return std::ranges::any_of(kernels, [&](const BuiltKernel& kernel) { return test(*kernel.program); });
}

StageList StageSettings::MakeStages(const PortFacts& port, FlowTracker* flows, Device* device) const
{
    if (names.list != nullptr && flows == nullptr)
        throw Error(STATUS_INVALID_ARGUMENT, "A list of names needs flows, which are not tracked. Start with --flows "
                                             "or, in a program, call System::TrackFlows first.");
    const bool hasModel = model.function != nullptr;
    if (hasModel && keptInputSize != 0 && model.function->InputSize() != keptInputSize)
        throw Error(
            STATUS_INVALID_SIZE,
            "{} takes inputs of {} bytes, but the rows that are being exported have {}. Use a model of that width, "
            "or start a new export.",
            model.origin.name, model.function->InputSize(), keptInputSize);

    const ModelSnapshot rows = hasModel || keptInputSize == 0 ? model : RowsWithoutModel(keptInputSize, keptInputFrom);
    const bool judgesFlows = rows.function != nullptr && flows != nullptr && !flows->config.mFlags.mPerPacket;
    const bool takesSequences = rows.function != nullptr && rows.inputFrom == Model::INPUT_FROM_SEQUENCE;
    if (takesSequences && !judgesFlows)
        throw Error(STATUS_INVALID_ARGUMENT,
                    "A sequence is that of a flow, so flows must be tracked, and not judged for each packet. Start "
                    "with --flows or, in a program, call System::TrackFlows first.");
    if (hasModel && keptInputSize != 0 && takesSequences != (keptInputFrom == Model::INPUT_FROM_SEQUENCE))
        throw Error(STATUS_INVALID_ARGUMENT, "Only one of {} and the export takes sequences. Start a new export.",
                    model.origin.name);
    const std::vector<ScoreRange> passing = PassingScores(classPolicy, scorePolicy, model);
    const bool dropsUnparsed = unparsed == Adapter::UNPARSED_DROP;
    const bool isRecorded = !port.filesRead.empty();
    const bool usesNames =
        flows != nullptr && (names.list != nullptr || AnyKernel(std::mem_fn(&KernelProgram::ReadsNames)));
    const bool hasPatterns = patterns.set != nullptr;
    const bool searchesOnDevice = hasPatterns && device != nullptr && SearchesOnDevice(*patterns.set, *device);
    // A stage on the device that alone needs the layers parses for itself.
    const bool sharesLayers =
        flows != nullptr || entersTunnels || (!passing.empty() && model.inputFrom == Model::INPUT_FROM_IP) ||
        (hasPatterns && !searchesOnDevice) ||
        AnyKernel([](const KernelProgram& program) { return program.Invokes("OPEN_NET_LAYERS"); });

    StageList stages;
    if (unparsed != Adapter::UNPARSED_DEFAULT || sharesLayers)
        stages.push_back(MakeParseStage({dropsUnparsed, entersTunnels, flows != nullptr}));
    if (match != nullptr)
        stages.push_back(MakeBpfStage(match, passUnmatched));
    if (flows != nullptr)
    {
        const unsigned width = judgesFlows ? rows.function->InputSize() : 0;
        const PayloadNeeds needs{takesSequences ? 0 : width,
                                 rows.inputFrom == Model::INPUT_FROM_PAYLOAD,
                                 usesNames || flows->config.mFlags.mReadNames,
                                 hasPatterns,
                                 takesSequences ? width / SequenceEntrySize : 0,
                                 keptInputSize != 0};
        stages.push_back(MakeTrackingStage(*flows, {needs, dropsUnparsed, isRecorded}));
    }
    if (usesNames)
        stages.push_back(MakeNameStage(*flows, names, !isRecorded));
    if (searchesOnDevice)
        stages.push_back(MakeSearchStage(patterns.set, *device));
    if (hasPatterns)
        stages.push_back(MakePatternStage(patterns, searchesOnDevice, flows));
    if (rows.function != nullptr)
        stages.push_back(MakeModelStage(rows, keptInputSize != 0));
    if (judgesFlows)
        stages.push_back(MakeFlowClassStage(*flows, rows, passing));
    else if (!passing.empty())
        stages.push_back(MakeClassPolicyStage(passing, model));
    AddKernelStages(stages, flows, rows.function != nullptr && !judgesFlows);
    return stages;
}

void StageSettings::AddKernelStages(StageList& stages, FlowTracker* flows, bool modelSeesAll) const
{
    const std::size_t first = stages.size();
    std::uint32_t passBits = 0;
    bool allCanPass = !kernels.empty() && !modelSeesAll && patterns.set == nullptr;
    for (unsigned index = 0; index < kernels.size(); ++index)
    {
        const BuiltKernel& kernel = kernels[index];
        const ChainPlace place{index, static_cast<unsigned>(kernels.size())};
        const KernelFlows kernelFlows(*kernel.program, kernel.state->lineage, flows);
        stages.push_back(MakeKernelStage(kernel, place, kernelFlows,
                                         flows != nullptr || (patterns.set != nullptr && !modelSeesAll)));
        if (kernelFlows.passBit != 0)
            stages.push_back(MakePassStage(*flows, kernelFlows.passBit, place));
        passBits |= kernelFlows.passBit;
        allCanPass &= kernelFlows.passBit != 0;
    }
    if (allCanPass)
        stages.insert(stages.begin() + first, MakeBypassStage(passBits));
}

}
