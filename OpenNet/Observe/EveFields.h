// The fields that flow records and alerts have in common, as Suricata's EVE names them.
#pragma once

#include "OpenNet/Observe/LogLines.h"

#include <OpenNet/Flow.h>

namespace OpenNet::Internal
{

/// The field is absent for null.
inline void AddOptionalText(LogLines& lines, std::string_view name, const char* text)
{
    text != nullptr ? lines.Text(name, text) : lines.Absent(name);
}

/// Adds the addresses, the ports, the protocol and the VLANs. They are absent for a record that has no IP version.
void AddFlowKey(LogLines& lines, const Flow& flow);

}
