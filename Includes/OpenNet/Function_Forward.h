#pragma once

#include <OpenNet/Function.h>

#include <cstdint>

namespace OpenNet
{

class Adapter;

/// A function that writes its own code, which sends every packet to a set of adapters.
/// Ownership and threads are as for Kernel. A change takes effect when the filter is next set or replaced.
class OPEN_NET_PUBLIC Function_Forward : public Function
{
public:
    Function_Forward();

    Status AddDestination(Adapter* adapter);
    Status RemoveDestination(Adapter* adapter);
    Status ResetDestinations();

    Status Display(FILE* out) const override;

private:
    uint32_t mDestinations = 0;
};

}
