#pragma once

#include "OpenNet/Core/File.h"
#include "OpenNet/Port/Port.h"

#include <mutex>

struct ifreq;

namespace OpenNet::Internal::Linux
{

constexpr std::uint16_t LinkTypeRawIp = 101;

/// A network interface, by name: it may go, and another may take its name. Safe from any thread.
class Interface
{
public:
    /// Throws unless it exists now, and carries Ethernet or bare IP.
    explicit Interface(const std::string& name);

    [[nodiscard]] const std::string& Name() const { return mName; }
    [[nodiscard]] std::uint16_t LinkType() const;
    /// On the loopback interface, what is sent comes back: this is the mark that tells it. Otherwise 0.
    [[nodiscard]] std::uint32_t OwnMark() const { return mOwnMark; }

    /// Asks Linux anew.
    LinkState Refresh();

    /// As of the latest look. The index is 0 while it is gone.
    [[nodiscard]] int Index() const { return mIndex; }
    [[nodiscard]] unsigned Mtu() const { return mMtu; }
    /// As of the latest look if it was up then, and otherwise as of now.
    [[nodiscard]] bool IsUp() const;
    /// Whether it has been set up, with or without a carrier.
    [[nodiscard]] bool IsEnabled() const;
    /// Whether its driver gives a software timestamp for each frame that it takes, if the sender asks for one.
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
