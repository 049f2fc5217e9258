#pragma once

#include "OpenNet/Port/Batch.h"

namespace OpenNet::Internal
{

/// Replaces a frame's outermost layers by those of the innermost packet of VXLAN, Geneve, GRE, NVGRE, ERSPAN, GTP-U and
/// IP in IP, up to four deep. A packet that is in still more tunnels is unparsed.
Tunnels EnterTunnels(const unsigned char* frame, OpenNet_Layers& layers);

}
