#pragma once

#include "Tools/OpenNet_Bench/Row.h"

#include <OpenNet/Processor.h>

namespace OpenNet::Bench
{

/// Exact uint8 x int8 products on random data. Both throw std::runtime_error if a call fails or a result is wrong.

/// Three shapes on a CPU, beside gemmlowp and oneDNN on one thread. All three pack both operands in the time taken.
std::vector<Row> RunC3(Processor* processor);
/// 4096 x 4096 x 4096 on a GPU, beside cuBLASLt. The RHS is laid out beforehand, for both.
std::vector<Row> RunG6(Processor* processor);

}
