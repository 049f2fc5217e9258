#pragma once

#include <OpenNet/KernelGroup.h>
#include <OpenNet/Processor.h>

#include <stdexcept>

// The examples of Docs/KernelGroups.md. They use the public API alone, and throw std::runtime_error on failure.

namespace OpenNet::Examples
{

inline void Must(Status status)
{
    if (status != STATUS_OK)
        throw std::runtime_error(Status_GetLastMessage());
}

/// 3 x 3 filters over an 8 x 8 image, in groups of 2 input and 3 output channels. The parameters are
/// In {8, 8, 2 * groups}, Filter {3, 3, 2, 3 * groups}, Bias and Scale {3 * groups}, and Out {6, 6, 3 * groups}.
KernelGroup GroupedConvolution(Processor* processor, unsigned groups);

/// For each of `rows` payloads of 64 bytes: takes bytes 0 to 15 and 32 to 47, finds how far apart each pair is, and
/// gives two S32 scores, the distances times `weights`, which is 16 rows of 2. Payloads and Scores are left unset.
KernelGroup PayloadDistance(Processor* processor, unsigned rows, const std::vector<int8_t>& weights);

}
