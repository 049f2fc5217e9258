#include "Adapters/Dpdk/Drivers/Drivers.h"
#include "Adapters/Dpdk/Drivers/InterfaceDevice.h"
#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/Warning.h"

#include <linux/bpf.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>

#include <fstream>
#include <thread>
#include <utility>

namespace OpenNet::Internal::Dpdk
{

namespace
{

/// A socket lasts for as long as one of its rings is mapped.
void CloseWithRings(int descriptor)
{
    const Descriptor closed(descriptor);
    struct stat status = {};
    fstat(descriptor, &status);
    const std::string name = fmt::format("socket:[{}]", status.st_ino);
    std::ifstream maps("/proc/self/maps");
    for (std::string line; std::getline(maps, line);)
        if (line.ends_with(name))
        {
            const std::uintptr_t start = std::stoull(line, nullptr, 16);
            munmap(reinterpret_cast<void*>(start), std::stoull(line.substr(line.find('-') + 1), nullptr, 16) - start);
        }
}

/// net_af_xdp gives each queue's pool to Linux, which writes the frames straight into it. It copies a frame from any
/// other pool before it sends it.
class XdpDevice final : public InterfaceDevice
{
public:
    explicit XdpDevice(Arguments arguments)
        : InterfaceDevice(std::move(arguments)), mFirstQueue(mArguments.Number("start_queue", 0, UINT16_MAX))
    {
        if (mBorrowed)
            throw Error(STATUS_NOT_SUPPORTED,
                        "net_af_xdp cannot set a queue up twice, so OpenNet has to probe {} itself.", mArguments.name);
        // The driver's rings for filling, sending and completing each have this size.
        constexpr unsigned Ring = 2048;
        mTraits = {.copies = true, .descriptors = Ring, .heldBuffers = 3 * Ring};
        // Linux takes its own headroom out of each buffer.
        mTraits.truncationSize = BufferSize - XDP_PACKET_HEADROOM + 1;
        if (Limits::OfMtu(mInterface.Mtu()).tagged >= mTraits.truncationSize)
            Warn("{} loses frames of more than {} bytes, which the MTU of {} allows.", mArguments.name,
                 mTraits.truncationSize - 1, mInterface.Name());
    }

    ~XdpDevice() override { XdpDevice::Unplug(); }

    unsigned MaxQueues() const override
    {
        const unsigned paired = mInterface.Queues().paired;
        return std::clamp<unsigned>(paired - std::min(paired, mFirstQueue), 1, Adapter::MAX_QUEUES);
    }

private:
    bool IsDriversSocket(int descriptor) const override
    {
        int family = 0;
        socklen_t size = sizeof(family);
        return getsockopt(descriptor, SOL_SOCKET, SO_DOMAIN, &family, &size) == 0 && family == AF_XDP;
    }

    void Probe() override
    {
        // The driver reads errno after a call that has succeeded.
        errno = 0;
        InterfaceDevice::Probe();
    }

    // The driver of DPDK 22.11 leaves its sockets open, and so their queues taken.
    void Unplug() noexcept override
    {
        const auto lock = LockDeviceLists();
        const std::vector<int> sockets = std::exchange(mSockets, {});
        InterfaceDevice::Unplug();
        for (const int descriptor : sockets)
        {
            if (IsDriversSocket(descriptor))
                Guard([&] { CloseWithRings(descriptor); });
            queuesFreeAt = Clock::now() + std::chrono::milliseconds(500);
        }
    }

    // The driver opens a socket at each set-up of a queue, and closes it only with the port.
    void Configure(unsigned receiveQty, unsigned sendQty) override
    {
        if (mSetup.pools.empty())
            throw Error(STATUS_NOT_SUPPORTED, "{} cannot send unless it receives too. Give it a kernel, or use -i {}.",
                        mArguments.name, mInterface.Name());
        CollectMissed();
        Unplug();
        mArguments.Set("queue_count", std::to_string(receiveQty));
        Plug();
        const auto lock = LockDeviceLists();
        std::this_thread::sleep_until(queuesFreeAt);
        const std::set<int> others = FindSockets();
        try
        {
            EthernetDevice::Configure(receiveQty, sendQty);
        }
        catch (const Error& error)
        {
            throw Error(STATUS_ADAPTER_ERROR,
                        "{}\nSee that {} has those queues, that no other program has them, and that its driver allows "
                        "XDP at its MTU.",
                        error.what(), mInterface.Name());
        }
        NoteSockets(others);
        if (const unsigned all = mInterface.Queues().receiving; all > receiveQty && !mArguments.Get("start_queue"))
            Warn("{} reads {} of the {} receive queues of {}, and Linux gets the frames of the others. Give more "
                 "queues, or "
                 "leave the interface fewer with ethtool -L.",
                 mArguments.name, receiveQty, all, mInterface.Name());
    }

    /// Linux frees a queue some time after its socket is closed, and the driver cannot try again after a refusal. The
    /// lock of the device lists guards this.
    static inline Clock::time_point queuesFreeAt;
    const unsigned mFirstQueue;
};

}

std::unique_ptr<EthernetDevice> MakeXdpDevice(Arguments arguments)
{
    return std::make_unique<XdpDevice>(std::move(arguments));
}

}
