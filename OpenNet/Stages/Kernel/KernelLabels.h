#pragma once

#include "Kernels/OpenNetK/Types.h"
#include "OpenNet/Stages/Kernel/KernelProgram.h"

#include <array>

namespace OpenNet::Internal
{

/// By the index of a label that a kernel declares: its class, as in OpenNet_Batch::mLabelClasses.
using LabelClasses = std::array<int, OPEN_NET_MAX_LABELS>;

/// Looks the kernel's labels up among a model's, and warns of those that it lacks.
LabelClasses FindLabelClasses(const KernelProgram& program, const std::vector<std::string>& modelLabels);

}
