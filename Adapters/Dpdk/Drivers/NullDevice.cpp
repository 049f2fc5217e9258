#include "Adapters/Dpdk/Drivers/Drivers.h"

namespace OpenNet::Internal::Dpdk
{

namespace
{

class NullDevice final : public EthernetDevice
{
public:
    explicit NullDevice(Arguments arguments) : EthernetDevice(std::move(arguments))
    {
        mTraits = {.copies = true, .backlog = 0, .heldBuffers = Burst};
        // The driver does not check that its frames fit in a buffer.
        mTraits.bufferSize = std::max(BufferSize, mArguments.Number("size", 0, LargestBuffer));
    }
};

}

std::unique_ptr<EthernetDevice> MakeNullDevice(Arguments arguments)
{
    return std::make_unique<NullDevice>(std::move(arguments));
}

}
