#pragma once

#include "OpenNet/Core/File.h"
#include "OpenNet/Port/Port.h"

#include <mutex>

struct ifreq;

namespace OpenNet::Internal::Linux
{

constexpr std::uint16_t LinkTypeRawIp = 101;

/// A network interface, tracked by name: it may be deleted, and another may take its name. It is thread-safe.
class Interface
{
public:
    struct QueueCounts
    {
        unsigned receiving;
        /// Those of them that have a send queue to go with them.
        unsigned paired;
    };

    /// Throws unless the interface exists and carries Ethernet or raw IP.
    explicit Interface(const std::string& name);

    [[nodiscard]] const std::string& Name() const { return mName; }
    [[nodiscard]] std::uint16_t LinkType() const;
    /// Returns the socket mark that identifies our own frames when loopback delivers them back, or 0 on other
    /// interfaces.
    [[nodiscard]] std::uint32_t OwnMark() const { return mOwnMark; }

    /// Reads the interface's current state from Linux, and updates the cached values.
    LinkState Refresh();

    /// These two return the values from the last Refresh. The index is 0 while the interface does not exist.
    [[nodiscard]] int Index() const { return mIndex; }
    [[nodiscard]] unsigned Mtu() const { return mMtu; }
    /// Returns true if the link was up at the last Refresh, and otherwise asks Linux again.
    [[nodiscard]] bool IsUp() const;
    /// Returns whether the interface is administratively up, with or without a carrier.
    [[nodiscard]] bool IsEnabled() const;
    /// Sets that, as `ip link set up` and `down` do.
    void SetEnabled(bool enabled) const;
    [[nodiscard]] QueueCounts Queues() const;
    /// Returns whether the driver supports software transmit timestamps.
    [[nodiscard]] bool HasTxTimestamps() const;

private:
    bool Ioctl(unsigned long what, ifreq& request) const;
    [[nodiscard]] bool Exists() const;
    [[nodiscard]] bool IsRunning() const;
    [[nodiscard]] unsigned Speed() const;

    const std::string mName;
    const Descriptor mSocket;
    unsigned mHardware = 0;
    std::uint32_t mOwnMark = 0;

    std::mutex mMutex;
    std::atomic<int> mIndex = 0;
    std::atomic<unsigned> mMtu = 0;
    std::atomic<bool> mUp = false;
    unsigned mSpeed_Mb_s = 0;
};

}
