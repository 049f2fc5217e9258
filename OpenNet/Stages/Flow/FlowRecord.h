#pragma once

#include "OpenNet/Core/NameTable.h"
#include "OpenNet/Stages/Flow/FlowEntry.h"

#include <OpenNet/Flow.h>

namespace OpenNet::Internal
{

/// A flow as the public API shows it. `dropsMidstream` is whether the packets of midstream flows are dropped.
Flow MakeRecord(const FlowEntry& entry, const NameTable& names, bool dropsMidstream, Flow::EndReason reason);

}
