#pragma once

#include "OpenNet/Tensor/RowFunction.h"

#include <OpenNet/KernelGroup.h>

namespace OpenNet::Internal
{

/// The group, with its arguments as they stand, as a function from its first O_IN tensor to its first O_OUT tensor.
/// Each runner has its own memory for those two, for the locals and for any other output that was not set. Every other
/// argument must be set, and is shared. Throws Error.
///
/// The input and the output are laid out as the first call that takes all of each describes it, a row's elements
/// adjacent. The output's scale and zero point are that description's. `rowQty` is the batch that they are declared
/// for; 0 stands for the input's slowest dimension, or y if it has fewer.
///
/// For a smaller batch, each launch that depends on the input is cut short in the slowest dimension of its window
/// whose extent is a multiple of `rowQty`. If one has no such dimension, or the choice is in doubt, all run whole.
std::shared_ptr<const RowFunction> RowFunctionOf(const KernelGroup& group, unsigned rowQty = 0);

}
