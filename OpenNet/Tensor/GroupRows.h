#pragma once

#include "OpenNet/Tensor/RowFunction.h"

#include <OpenNet/KernelGroup.h>

namespace OpenNet::Internal
{

/// Wraps the group and its current arguments as a function from its first O_IN tensor to its first O_OUT tensor.
/// Each runner has its own memory for those two, for the locals and for any other output that was not set. Every other
/// argument must be set, and is shared. Throws Error.
///
/// The input and the output each take their layout from the first call that covers the whole tensor, and a row's
/// elements must be adjacent. That call also gives the output's scale and zero point. `rowQty` is the batch size for
/// which they are declared; 0 selects the input's slowest dimension, or y if the input has only one.
///
/// For a smaller batch, each launch that depends on the input is cut short in the slowest dimension of its window
/// whose extent is a multiple of `rowQty`. If one has no such dimension, or the choice is in doubt, all run whole.
std::shared_ptr<const RowFunction> RowFunctionOf(const KernelGroup& group, unsigned rowQty = 0);

}
