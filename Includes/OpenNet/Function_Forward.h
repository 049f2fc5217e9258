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

    /// Only its number is kept. STATUS_ADAPTER_NOT_CONNECTED, STATUS_DESTINATION_ALREADY_SET.
    Status AddDestination(Adapter* adapter);
    /// STATUS_DESTINATION_NOT_SET if it is not one.
    Status RemoveDestination(Adapter* adapter);
    /// STATUS_NO_DESTINATION_SET if there is none.
    Status ResetDestinations();

    Status Display(FILE* out) const override;

private:
    uint32_t mDestinations = 0;
};

}
