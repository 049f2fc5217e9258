#pragma once

#include "Adapters/Dpdk/EthernetDevice.h"
#include "Adapters/Linux/Interface.h"

#include <set>

namespace OpenNet::Internal::Dpdk
{

/// A driver that reaches a Linux interface through sockets. Such a driver reports no link state and has no interrupts,
/// so this class gets both from Linux.
class InterfaceDevice : public EthernetDevice
{
public:
    explicit InterfaceDevice(Arguments arguments);

    /// The link is checked on every call, because the drivers report frames as sent even when it is down.
    [[nodiscard]] bool CanSend() const override;
    void PollLink() override;
    bool SetLinkEnabled(bool enabled) override;

protected:
    /// Returns those of this process's descriptors that are the driver's kind of socket.
    [[nodiscard]] std::set<int> FindSockets() const;
    [[nodiscard]] virtual bool IsDriversSocket(int descriptor) const = 0;
    /// Notes the sockets that have come since FindSockets returned `others`.
    void NoteSockets(const std::set<int>& others);

    void Probe() override;
    void Unplug() noexcept override;
    void StartPort() override;
    bool IsUp() override { return mInterface.Refresh().up; }

    Linux::Interface mInterface;
    /// The index of the interface that the driver has opened.
    std::atomic<int> mIndex = 0;
    /// The driver's own sockets, in the order of the queues. The list may be empty for a borrowed port.
    std::vector<int> mSockets;

private:
    void FollowMtu();
    /// Returns the interface's flags, or 0 if the interface that the driver opened no longer exists.
    [[nodiscard]] int Flags() const;

    /// This socket serves for ioctls and the promiscuous membership. It receives no frames.
    const Descriptor mControl;
};

}
