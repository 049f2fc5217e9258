#pragma once

#include <cstdint>

namespace OpenNet
{

/// In the order of its bytes on the wire.
struct EthernetAddress
{
    uint8_t mAddress[6];
};

}
