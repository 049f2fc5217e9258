#pragma once

#include "Adapters/Dpdk/Arguments.h"
#include "Adapters/Dpdk/Configuration.h"
#include "Adapters/Dpdk/DmaMapping.h"
#include "Adapters/Dpdk/Queues.h"
#include "Adapters/Dpdk/Traits.h"

#include <mutex>

namespace OpenNet::Internal::Dpdk
{

/// The largest frames that can be sent.
struct Limits
{
    static Limits OfMtu(unsigned mtu) { return {mtu + EthernetHeaderSize, mtu + EthernetHeaderSize + VlanTagSize}; }

    unsigned plain = LargestBuffer;
    /// The limit for a frame with an 802.1Q tag.
    unsigned tagged = plain;
};

struct Setup
{
    /// There is one pool for each receive queue. With none, the port only sends.
    std::vector<Pool> pools;
    unsigned sendQty = 1;
    unsigned packetSize = MaxPacketSize;
};

/// Whether a port can receive straight into part of an arena.
struct ArenaAccess
{
    /// Why it cannot, as a clause. It is empty if it can.
    std::string obstacle;
    /// Null for a driver that needs none.
    std::unique_ptr<DmaMapping> mapping;
};

/// A DPDK Ethernet port that behaves as DPDK documents. The subclasses in Drivers/ add what cards need, and work around
/// the quirks of virtual drivers. Only one thread at a time may call it, except where noted.
class EthernetDevice
{
public:
    explicit EthernetDevice(Arguments arguments);
    EthernetDevice(const EthernetDevice&) = delete;
    EthernetDevice& operator=(const EthernetDevice&) = delete;
    /// The port must be stopped first.
    virtual ~EthernetDevice();

    [[nodiscard]] const PortFacts& Facts() const { return mFacts; }
    [[nodiscard]] const Traits& GetTraits() const { return mTraits; }
    [[nodiscard]] bool HasFiles() const { return !mFacts.filesRead.empty() || !mFacts.filesWritten.empty(); }
    [[nodiscard]] virtual unsigned MaxQueues() const;
    [[nodiscard]] bool IsPlugged() const { return mDevice != nullptr; }
    [[nodiscard]] bool IsStarted() const { return mStarted; }

    /// Probes (hot-plugs) the port and claims it, unless that is already done.
    void Plug();
    /// The result must not outlive the device.
    [[nodiscard]] virtual ArenaAccess Reach(const PortMemory& /*memory*/) { return {}; }
    /// The most buffers that the driver may hold from one receive queue's pool.
    [[nodiscard]] virtual unsigned HeldBuffers(const Geometry& /*geometry*/) const { return mTraits.heldBuffers; }
    /// Starts the port, or restarts it if it is running with a different setup.
    void Start(const Setup& setup);
    void Stop() noexcept;
    /// Refreshes the link state. Subclasses also recover here from a lost interface or peer.
    virtual void PollLink();
    LinkState State();
    /// Returns false if the driver cannot.
    virtual bool SetLinkEnabled(bool enabled);

    // The packet threads may use the following members concurrently.
    Queues queues;
    [[nodiscard]] Limits SendLimits() const { return mLimits; }
    [[nodiscard]] virtual bool CanSend() const { return mUp; }
    /// The port has just started, and its link may be about to come up.
    [[nodiscard]] bool IsNegotiating() const { return !mUp && Clock::now() < mNegotiationEnd.load(); }
    void EndNegotiation() { mNegotiationEnd = Clock::time_point(); }
    /// Lets a subclass correct the batch's metadata. It is called after every receive, even an empty one.
    virtual void FixUpBatch(Batch& /*batch*/) {}
    void CountMissed(std::uint64_t frames) { mMissed += frames; }

protected:
    using Clock = std::chrono::steady_clock;

    /// Computes the increase between readings of a counter that may be reset to zero.
    struct CounterDelta
    {
        std::uint64_t Since(std::uint64_t now);
        std::uint64_t last = 0;
    };

    virtual void Probe();
    virtual void Unplug() noexcept;
    /// Probes, configures and starts the port.
    virtual void BringUp();
    /// Configures the port and sets up its receive and send queues.
    virtual void Configure(unsigned receiveQty, unsigned sendQty);
    /// Starts the configured port, and opens its queues.
    virtual void StartPort();
    /// Closes the queues and stops the port.
    virtual void StopPort() noexcept;
    [[nodiscard]] virtual bool IsUp();
    /// Calls CountMissed for what has been lost since the last call.
    virtual void CollectMissed();

    [[nodiscard]] virtual unsigned RingSize(unsigned /*receiveQty*/) const { return mTraits.descriptors; }

    [[nodiscard]] rte_eth_dev_info Info() const;
    /// Removes the port, probes it again and restarts it with the same setup. After a failure, the port stays removed
    /// until the next call.
    void Replug();
    /// Returns the interrupt file descriptor of each receive queue, or nothing unless each has its own.
    [[nodiscard]] std::vector<int> Interrupts() const;

    Arguments mArguments;
    /// The host program or the runtime probed this port, so we never remove it.
    const bool mBorrowed;
    PortFacts mFacts;
    Traits mTraits;
    /// This advice is appended to the error message when probing fails.
    std::string mProbeHint = " Check the driver's name and arguments, such as net_null0 or net_pcap0,rx_pcap=FILE.";
    /// The port's id and queues, as last configured.
    Queues::Layout mLayout;
    std::atomic<Limits> mLimits;
    Features mFeatures;
    Setup mSetup;
    std::atomic<Clock::time_point> mNegotiationEnd;

private:
    void ReturnToHost() noexcept;

    rte_device* mDevice = nullptr;
    bool mStarted = false;
    /// These pools are kept alive because a stopped port may still hold their buffers.
    std::vector<Pool> mPools;
    std::atomic<bool> mUp = false;
    std::atomic<std::uint64_t> mMissed = 0;
    /// Some drivers crash if their statistics are read before their queues are set up.
    bool mHasQueues = false;
    std::optional<CounterDelta> mPortMissed;
};

/// Locks DPDK's device lists, which have no lock of their own.
[[nodiscard]] std::unique_lock<std::recursive_mutex> LockDeviceLists();

/// Returns the id of a port that DPDK has.
std::optional<std::uint16_t> FindPort(const std::string& name);

/// If DPDK already has a port of that name, returns the arguments that it was probed with; otherwise returns
/// `arguments`. Throws if another adapter uses the port.
Arguments EffectiveArguments(Arguments arguments);

}
