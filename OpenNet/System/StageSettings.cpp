#include "OpenNet/System/StageSettings.h"

#include "OpenNet/Stages/Bpf/BpfStage.h"
#include "OpenNet/Stages/Kernel/KernelStage.h"
#include "OpenNet/Stages/Model/ModelStage.h"
#include "OpenNet/Stages/Parse/ParseStage.h"

namespace OpenNet::Internal
{

bool StageSettings::HasFilter() const
{
    return !kernels.empty() &&
           std::ranges::all_of(kernels, [](const BuiltKernel& kernel) { return static_cast<bool>(kernel); });
}

StageList StageSettings::MakeStages() const
{
    const bool hasModel = model.function != nullptr;
    if (hasModel && keptInputSize != 0 && model.function->InputSize() != keptInputSize)
        throw Error(
            STATUS_INVALID_SIZE,
            "{} takes inputs of {} bytes, but the rows that are being exported have {}. Use a model of that width, "
            "or start a new export.",
            model.origin.name, model.function->InputSize(), keptInputSize);

    StageList stages;
    // A model that alone needs the layers parses for itself.
    const bool sharesLayers = classPolicy && model.inputFrom == Model::INPUT_FROM_IP;
    if (unparsed != Adapter::UNPARSED_DEFAULT || sharesLayers)
        stages.push_back(MakeParseStage(unparsed == Adapter::UNPARSED_DROP));
    if (match != nullptr)
        stages.push_back(MakeBpfStage(match, passUnmatched));
    if (hasModel || keptInputSize != 0)
        stages.push_back(
            MakeModelStage(hasModel ? model : RowsWithoutModel(keptInputSize, keptInputFrom), keptInputSize != 0));
    if (classPolicy)
        stages.push_back(MakeClassPolicyStage(*classPolicy, model));
    for (unsigned place = 0; place < kernels.size(); ++place)
        stages.push_back(MakeKernelStage(kernels[place], place, kernels.size()));
    return stages;
}

}
