#pragma once

#include "OpenNet/Port/Findings.h"
#include "OpenNet/Stages/Flow/StreamHead.h"

namespace OpenNet::Internal
{

/// The longest match that is sure to be found where it spans segments.
constexpr std::uint32_t SeamReach = 256;

/// Lists the places where bytes that a packet has added to the head meet earlier ones.
void FindSeams(const StreamHead& head, unsigned sender, StreamRange added, unsigned packet, Findings& findings);

/// Frees the bytes of the run at that offset which are too far from its ends to be part of any seam.
void ForgetAllButSeams(StreamHead& head, unsigned sender, std::uint32_t offset);

}
