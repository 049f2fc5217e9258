#pragma once

#include "OpenNet/Core/NameTable.h"
#include "OpenNet/Stages/Flow/FlowEntry.h"

#include <OpenNet/Flow.h>

namespace OpenNet::Internal
{

/// A flow as the public API shows it. `dropsMidstream` is whether the packets of midstream flows are dropped.
Flow MakeRecord(const FlowEntry& entry, const NameTable& names, bool dropsMidstream, Flow::EndReason reason);

/// Returns a record that has only a packet's addresses, ports and VLANs, or all zeros if it names no flow. The client
/// is that of its flow or, without one, its sender.
Flow DescribePacket(const Batch& batch, unsigned packet, bool entersTunnels);

}
