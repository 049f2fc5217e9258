#pragma once

#include "OpenNet/Stages/Bpf/BpfFilter.h"
#include "OpenNet/Stages/Stage.h"

namespace OpenNet::Internal
{

/// Settles the packets that a tcpdump filter does not match. It drops them or, with `passUnmatched`, sends them to
/// every other adapter. On the host it uses libpcap's interpreter, and on a device a translation of the same program.
std::shared_ptr<const Stage> MakeBpfStage(std::shared_ptr<const BpfFilter> filter, bool passUnmatched);

}
