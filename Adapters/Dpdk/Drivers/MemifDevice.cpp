#include "Adapters/Dpdk/Drivers/Drivers.h"
#include "Adapters/Dpdk/Drivers/MemifRelay.h"
#include "Adapters/Dpdk/Runtime.h"
#include "OpenNet/Core/Error.h"

#include <rte_ethdev.h>

namespace OpenNet::Internal::Dpdk
{

namespace
{

class MemifDevice final : public EthernetDevice
{
public:
    explicit MemifDevice(Arguments arguments)
        : EthernetDevice(std::move(arguments)), mId(mArguments.Number("id", 0, UINT32_MAX)),
          mServer(mArguments.Get("role") == "server" || mArguments.Get("role") == "master")
    {
        if (mBorrowed)
            throw Error(STATUS_NOT_SUPPORTED,
                        "{} was plugged in by the runtime or the host, and could then crash when its peer leaves. Give "
                        "its arguments to the adapter instead.",
                        mArguments.name);
        if (mArguments.Get("zero-copy").value_or("no") != "no")
            throw Error(STATUS_NOT_SUPPORTED, "{} cannot share the arena with its peer. Leave out zero-copy.",
                        mArguments.name);
        const std::string abstract = mArguments.Get("socket-abstract").value_or("no");
        if (abstract != "yes" && abstract != "no")
            throw Error(STATUS_INVALID_ARGUMENT, "{} cannot have socket-abstract={}. Give yes or no.", mArguments.name,
                        abstract);

        mRelay = MemifRelay::For({mArguments.Get("socket").value_or("/run/memif.sock"), abstract == "yes"}, mServer);
        mArguments.Set("socket", mRelay->DriverSocket());
        mArguments.Set("socket-abstract", "no");
        mArguments.Set("bsize", std::to_string(mArguments.Number("bsize", 9216, UINT16_MAX)));
        mTraits = {.copies = true};
        mProbeHint = " Check its arguments, and that no other port on its socket has the same id.";
        queues.EnableLocking();
    }

    // The port must be removed before the relay is destroyed, since that deletes the driver's socket.
    ~MemifDevice() override { EthernetDevice::Unplug(); }

    // The queues are closed while there is no peer.
    bool CanSend() const override { return true; }

    void PollLink() override
    {
        if (IsStarted() && !mServer)
            Connect();
    }

private:
    void StartPort() override
    {
        if (mServer)
            Check(rte_eth_dev_start(mLayout.port), "start " + mArguments.name);
        mRelay->Register(mId, [this](const std::optional<MemifRelay::Rings>& rings) { OnLinkChange(rings); });
        // Wait for the link, or the first frames sent from a file would be dropped.
        if (!mServer && Connect())
            mRelay->AwaitHandshake();
    }

    void StopPort() noexcept override
    {
        mConnected = false;
        mRelay->Unregister(mId);
        rte_eth_dev_stop(mLayout.port);
    }

    /// The driver connects to its server only when the port starts, so connecting means restarting the port.
    bool Connect()
    {
        return mRelay->Connect(mId, [this] {
            rte_eth_dev_stop(mLayout.port);
            Check(rte_eth_dev_start(mLayout.port), "start " + mArguments.name);
        });
    }

    void OnLinkChange(const std::optional<MemifRelay::Rings>& rings)
    {
        // Frames that the peer sent just before it left are still in the rings. Give the packet threads time to read
        // them.
        if (mConnected.exchange(false))
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        if (!rings)
            return CountMissed(queues.Drain(mTraits.backlog));
        // A frame must fit in one ring buffer. When the driver chains buffers, it overruns a full ring and leaves stale
        // flags that join later frames together.
        mLimits = {rings->bufferSize != 0 ? std::min(rings->bufferSize, LargestBuffer) : BufferSize};
        Queues::Layout layout = mLayout;
        layout.receiveQty = std::min(layout.receiveQty, mServer ? rings->toServer : rings->toClient);
        layout.sendQty = std::min(layout.sendQty, mServer ? rings->toClient : rings->toServer);
        queues.Open(layout);
        mConnected = true;
    }

    bool IsUp() override { return mConnected && EthernetDevice::IsUp(); }

    const std::uint32_t mId;
    const bool mServer;
    std::shared_ptr<MemifRelay> mRelay;
    std::atomic<bool> mConnected = false;
};

}

std::unique_ptr<EthernetDevice> MakeMemifDevice(Arguments arguments)
{
    return std::make_unique<MemifDevice>(std::move(arguments));
}

}
