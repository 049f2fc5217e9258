#include "Adapters/Dpdk/Drivers/Drivers.h"
#include "Adapters/Dpdk/Drivers/Privilege.h"
#include "Adapters/Dpdk/Runtime.h"
#include "OpenNet/Core/File.h"

#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <poll.h>
#include <rte_ethdev.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>
#include <sstream>

namespace OpenNet::Internal::Dpdk
{

namespace
{

/// Occupies every free real-time signal while it exists. Otherwise net_tap would take one, have it raised for every
/// frame, and receive nothing until a thread handled it. With none free, the driver polls instead.
class SignalsInUse
{
public:
    SignalsInUse()
    {
        for (int number = SIGRTMIN; number < SIGRTMAX; ++number)
            if (struct sigaction action{}; sigaction(number, nullptr, &action) == 0 && action.sa_handler == SIG_DFL)
            {
                // SIG_IGN would discard a signal that is pending for the host's sigwait, so use an empty handler.
                signal(number, [](int) {});
                mTaken.push_back(number);
            }
    }

    SignalsInUse(const SignalsInUse&) = delete;
    SignalsInUse& operator=(const SignalsInUse&) = delete;

    ~SignalsInUse()
    {
        for (const int number : mTaken)
            signal(number, SIG_DFL);
    }

private:
    static inline std::mutex mutex;
    std::scoped_lock<std::mutex> mLock{mutex};
    std::vector<int> mTaken;
};

/// Reads an interface's count of dropped outgoing frames from /proc/net/dev.
std::optional<std::uint64_t> DroppedOutgoing(const Descriptor& table, const std::string& interface)
{
    constexpr unsigned Column = 12;
    std::string text;
    std::array<char, 4096> part;
    for (ssize_t size = 0; (size = pread(table.Get(), part.data(), part.size(), text.size())) > 0;)
        text.append(part.data(), size);
    std::istringstream lines(text);
    for (std::string name, counters; std::getline(lines >> std::ws, counters);)
        if (std::istringstream line(counters); std::getline(line, name, ':') && name == interface)
        {
            std::uint64_t value = 0;
            for (unsigned i = 0; i < Column; ++i)
                line >> value;
            return value;
        }
    return std::nullopt;
}

class TapDevice final : public EthernetDevice
{
public:
    explicit TapDevice(Arguments arguments) : EthernetDevice(std::move(arguments))
    {
        // With more queues, the driver overruns an array of 8 descriptors when it starts. It offers all of a queue's
        // buffers to every read, so it gets only enough for the largest frame.
        mTraits = {.copies = true, .sendErrorsAreFinal = true, .maxQueues = 4, .descriptors = 32};
        mFeatures.interrupts = true;
        // The driver rejects larger frames, and DPDK does not let it have a jumbo MTU.
        mLimits = {RTE_ETHER_MAX_VLAN_FRAME_LEN};
        mProbeHint = " Check its arguments, that /dev/net/tun can be opened, and that the interface's name is free.";
        queues.EnableLocking();
    }

    // No check is needed, because a write fails while the link is down.
    bool CanSend() const override { return true; }

    // A deleted interface is recreated only at the second poll, so that the link is first reported as down.
    void PollLink() override
    {
        const bool gone = IsStarted() && (!IsPlugged() || (Events() & POLLERR) != 0);
        if (std::exchange(mWasGone, gone) && gone)
            Replug();
    }

private:
    void Probe() override
    {
        RequireNetAdmin(mArguments.name, false);
        const SignalsInUse signals;
        EthernetDevice::Probe();
        mLinuxMissed = {};
    }

    void Configure(unsigned receiveQty, unsigned sendQty) override
    {
        const SignalsInUse signals;
        EthernetDevice::Configure(receiveQty, sendQty);
    }

    void StartPort() override
    {
        Check(rte_eth_dev_start(mLayout.port), "start " + mArguments.name);
        rte_eth_promiscuous_enable(mLayout.port);
        // The driver's interrupt descriptors are the TAP queues themselves, so they can be polled directly.
        mLayout.pollDescriptors = Interrupts();
        mLayout.usesInterrupts = false;
        queues.Open(mLayout);
    }

    void StopPort() noexcept override
    {
        EthernetDevice::StopPort();
        mLayout.pollDescriptors.clear();
    }

    /// Polls the first queue. Unlike the driver's lookup by name, this still works after the interface has moved to
    /// another network namespace.
    short Events() const
    {
        pollfd queue{mLayout.pollDescriptors.empty() ? -1 : mLayout.pollDescriptors[0], POLLOUT, 0};
        poll(&queue, 1, 0);
        return queue.revents;
    }

    bool IsUp() override { return Events() == POLLOUT; }

    void CollectMissed() override
    {
        EthernetDevice::CollectMissed();
        if (ifreq request{};
            !mLayout.pollDescriptors.empty() && ioctl(mLayout.pollDescriptors[0], TUNGETIFF, &request) == 0)
            if (const auto dropped = DroppedOutgoing(mTable, request.ifr_name))
                CountMissed(mLinuxMissed.Since(*dropped));
    }

    const Descriptor mTable{open("/proc/thread-self/net/dev", O_RDONLY | O_CLOEXEC)};
    CounterDelta mLinuxMissed;
    bool mWasGone = false;
};

}

std::unique_ptr<EthernetDevice> MakeTapDevice(Arguments arguments)
{
    return std::make_unique<TapDevice>(std::move(arguments));
}

}
