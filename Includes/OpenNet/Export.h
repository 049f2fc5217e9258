#pragma once

#define OPEN_NET_PUBLIC __attribute__((visibility("default")))

namespace OpenNet::Internal
{
/// How the library reaches the hidden state of its public classes.
struct Access;
}
