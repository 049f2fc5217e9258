#include "Adapters/Dpdk/Drivers/Drivers.h"
#include "Adapters/Dpdk/Drivers/InterfaceDevice.h"
#include "OpenNet/Core/Error.h"

#include <linux/if_packet.h>
#include <sys/socket.h>

namespace OpenNet::Internal::Dpdk
{

namespace
{

/// Where a frame starts in a slot of the receive ring.
constexpr unsigned SlotHeader = TPACKET_ALIGN(TPACKET2_HDRLEN + 16) - EthernetHeaderSize;
constexpr unsigned LargestSlot = 60 << 10;

/// net_af_packet reports no drops, so this class gets them from the driver's sockets.
class PacketDevice final : public InterfaceDevice
{
public:
    explicit PacketDevice(Arguments arguments) : InterfaceDevice(std::move(arguments))
    {
        if (mArguments.Number("qdisc_bypass", 1, 1) == 0)
            throw Error(
                STATUS_NOT_SUPPORTED,
                "With qdisc_bypass=0, net_af_packet would wait for a slow link, and hold up all else. Use -i {}.",
                mInterface.Name());

        // The driver assumes that there are no gaps between ring slots, so the slots must fill their blocks exactly.
        const unsigned page = PageSize();
        const unsigned needed = SlotHeader + Limits::OfMtu(mInterface.Mtu()).tagged + 1;
        const unsigned fitting = mBorrowed || needed <= BufferSize ? BufferSize : RoundUp(needed, page);
        const unsigned largest = page > LargestSlot ? page / 2 : LargestSlot / page * page;
        const unsigned slot = mArguments.Number("framesz", std::min(fitting, largest), LargestSlot);
        if (slot < 2 * SlotHeader || (slot % page != 0 && page % slot != 0))
            throw Error(STATUS_INVALID_ARGUMENT, "{} cannot have framesz={}. Leave it out, or give a multiple of {}.",
                        mArguments.name, slot, page);
        mArguments.Set("framesz", std::to_string(slot));
        mArguments.Set("blocksz", std::to_string(RoundUp(slot, page)));
        mArguments.Set("qpairs", "1");
        mTraits = {.copies = true, .fixedQueues = true, .heldBuffers = Burst};
        mTraits.bufferSize = std::max(slot, BufferSize);
        mTraits.truncationSize = slot - SlotHeader;
    }

    unsigned MaxQueues() const override { return mBorrowed ? EthernetDevice::MaxQueues() : Adapter::MAX_QUEUES; }

private:
    // Of the packet sockets on the interface, only the driver's have PACKET_LOSS set.
    bool IsDriversSocket(int descriptor) const override
    {
        sockaddr_ll address{};
        socklen_t addressSize = sizeof(address);
        int discards = 0;
        socklen_t size = sizeof(discards);
        return getsockname(descriptor, reinterpret_cast<sockaddr*>(&address), &addressSize) == 0 &&
               address.sll_family == AF_PACKET && address.sll_ifindex == mIndex &&
               getsockopt(descriptor, SOL_PACKET, PACKET_LOSS, &discards, &size) == 0 && discards != 0;
    }

    void Configure(unsigned receiveQty, unsigned sendQty) override
    {
        if (const std::string wanted = std::to_string(receiveQty); !mBorrowed && mArguments.Get("qpairs") != wanted)
        {
            CollectMissed();
            Unplug();
            mArguments.Set("qpairs", wanted);
            Plug();
        }
        EthernetDevice::Configure(receiveQty, sendQty);
    }

    void CollectMissed() override
    {
        for (const int descriptor : mSockets)
        {
            tpacket_stats sinceLast{};
            socklen_t size = sizeof(sinceLast);
            getsockopt(descriptor, SOL_PACKET, PACKET_STATISTICS, &sinceLast, &size);
            CountMissed(sinceLast.tp_drops);
        }
    }
};

}

std::unique_ptr<EthernetDevice> MakePacketDevice(Arguments arguments)
{
    return std::make_unique<PacketDevice>(std::move(arguments));
}

}
