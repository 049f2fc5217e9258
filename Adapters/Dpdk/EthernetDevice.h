#pragma once

#include "Adapters/Dpdk/Arguments.h"
#include "Adapters/Dpdk/DmaMapping.h"
#include "Adapters/Dpdk/Queues.h"
#include "Adapters/Dpdk/Traits.h"

#include <deque>
#include <mutex>

struct rte_eth_dev_info;

namespace OpenNet::Internal::Dpdk
{

/// The largest frames that can be sent.
struct Limits
{
    static Limits OfMtu(unsigned mtu) { return {mtu + EthernetHeaderSize, mtu + EthernetHeaderSize + VlanTagSize}; }

    unsigned plain = LargestBuffer;
    /// With an 802.1Q tag.
    unsigned tagged = plain;
};

struct Setup
{
    /// One for each receive queue. With none, the port only sends.
    std::vector<Pool> pools;
    std::vector<PortMemory> arenas;
    unsigned sendQty = 1;
    unsigned packetSize = MaxPacketSize;
};

/// One of DPDK's ports, as the documentation describes them. Subclasses make up for the ways of virtual drivers.
/// One thread at a time calls, except where noted.
class EthernetDevice
{
public:
    explicit EthernetDevice(Arguments arguments);
    EthernetDevice(const EthernetDevice&) = delete;
    EthernetDevice& operator=(const EthernetDevice&) = delete;
    /// It has to be stopped first.
    virtual ~EthernetDevice();

    [[nodiscard]] const PortFacts& Facts() const { return mFacts; }
    [[nodiscard]] const Traits& GetTraits() const { return mTraits; }
    [[nodiscard]] bool HasFiles() const { return !mFacts.filesRead.empty() || !mFacts.filesWritten.empty(); }
    [[nodiscard]] virtual unsigned MaxQueues() const;
    [[nodiscard]] bool IsPlugged() const { return mDevice != nullptr; }
    [[nodiscard]] bool IsStarted() const { return mStarted; }

    /// It does nothing if already plugged in.
    void Plug();
    /// It does nothing if already started in that way.
    void Start(const Setup& setup);
    void Stop() noexcept;
    /// Mends a lost link.
    virtual void PollLink();
    LinkState State();

    // For the packet threads.
    Queues queues;
    [[nodiscard]] Limits SendLimits() const { return mLimits; }
    [[nodiscard]] virtual bool CanSend() const { return mUp; }
    /// Follows each attempt to fill a batch.
    virtual void FixUpBatch(Batch& /*batch*/) {}
    void CountMissed(std::uint64_t frames) { mMissed += frames; }

protected:
    /// Turns readings of a counter that may start again into what it has grown by.
    struct CounterDelta
    {
        std::uint64_t Since(std::uint64_t now);
        std::uint64_t last = 0;
    };

    virtual void Probe();
    virtual void Unplug() noexcept;
    /// Sets up that many queues.
    virtual void Configure(unsigned receiveQty, unsigned sendQty);
    /// Starts the configured port, and opens its queues.
    virtual void StartPort();
    /// Closes its queues, and stops it.
    virtual void StopPort() noexcept;
    [[nodiscard]] virtual bool IsUp();
    /// Calls CountMissed for what has been lost since the last call.
    virtual void CollectMissed();

    /// Takes it out, and starts it anew as it was. If that fails, it stays out until the next call.
    void Replug();
    /// The descriptors of its receive interrupts, if it has them.
    [[nodiscard]] std::vector<int> Interrupts() const;

    Arguments mArguments;
    /// The host plugged it in, so it is never taken out.
    const bool mBorrowed;
    PortFacts mFacts;
    Traits mTraits;
    /// Completes the message if it cannot be plugged in.
    const char* mProbeHint = " Check the driver's name and arguments, such as net_null0 or net_pcap0,rx_pcap=FILE.";
    /// As configured.
    Queues::Layout mLayout;
    std::atomic<Limits> mLimits;

private:
    [[nodiscard]] rte_eth_dev_info Info() const;
    void BringUp();
    void ReturnToHost() noexcept;

    rte_device* mDevice = nullptr;
    bool mStarted = false;
    Setup mSetup;
    /// Asks for no more than a port can be counted on to do.
    bool mMinimalConfiguration = false;
    /// A stopped port may still hold buffers of these.
    std::vector<Pool> mPools;
    std::deque<DmaMapping> mMappings;
    std::atomic<bool> mUp = false;
    std::atomic<std::uint64_t> mMissed = 0;
    CounterDelta mPortMissed;
};

/// Locks DPDK's device lists, which have no lock of their own.
[[nodiscard]] std::unique_lock<std::recursive_mutex> LockDeviceLists();

/// If DPDK already has a port of that name, returns the arguments that it was probed with; otherwise returns
/// `arguments`. Throws if another adapter uses the port.
Arguments EffectiveArguments(Arguments arguments);

}
