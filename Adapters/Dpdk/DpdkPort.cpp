#include "Adapters/Dpdk/Drivers/Drivers.h"
#include "Adapters/Dpdk/PciBinding.h"
#include "Adapters/Dpdk/Receiver.h"
#include "Adapters/Dpdk/Runtime.h"
#include "Adapters/Dpdk/Sender.h"
#include "Adapters/Ports.h"
#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/OutputFile.h"
#include "OpenNet/Core/Warning.h"

#include <deque>
#include <filesystem>
#include <thread>

namespace OpenNet::Internal
{

namespace
{

class DpdkPort final : public Port
{
public:
    explicit DpdkPort(const Dpdk::Arguments& arguments) : mName(arguments.name), mDevice(Dpdk::MakeDevice(arguments))
    {
        mFacts = mDevice->Facts();
        mFacts.gpuBatchSize = 4096;
        // net_pcap truncates its output file when it is probed, so a port that writes one is probed later, in Open.
        if (mFacts.filesWritten.empty())
            mDevice->Plug();
        mFacts.maxQueues = mDevice->MaxQueues();
        mFacts.slotSize = mDevice->GetTraits().bufferSize;
    }

    DpdkPort(const DpdkPort&) = delete;
    DpdkPort& operator=(const DpdkPort&) = delete;

    // A card must be stopped before its mappings go, and they before the card.
    ~DpdkPort() override
    {
        mDevice->Stop();
        mReceivers.clear();
    }

    std::string Comment() const override
    {
        const std::scoped_lock lock(mMutex);
        if (mReceivers.empty() || mDevice->GetTraits().copies)
            return mFacts.comment;
        return mFacts.comment + (Obstacle().empty() ? " that receives in place" : " that copies, since " + Obstacle());
    }

    bool SetLinkEnabled(bool enabled) override
    {
        const std::scoped_lock lock(mMutex);
        return mDevice->SetLinkEnabled(enabled);
    }

    LinkState State() const override
    {
        const std::scoped_lock lock(mMutex);
        return mDevice->State();
    }

    // A failure is ignored, because the next poll tries again.
    void PollLink() noexcept override
    {
        const std::scoped_lock lock(mMutex);
        Guard([this] { mDevice->PollLink(); });
    }

    std::size_t MemoryNeeded(const Geometry& geometry) const override
    {
        return Dpdk::Receiver::MemoryNeeded(*mDevice, geometry);
    }

    std::vector<RxQueue*> Attach(std::span<const PortMemory> memories, const Geometry& geometry) override
    {
        if (mDevice->HasFiles() && mDevice->IsStarted())
            throw Error(STATUS_ADAPTER_ERROR,
                        "net_pcap would open its files anew to receive in another way. Keep the filter, processor and "
                        "sizes with which {} first started.",
                        mName);
        std::deque<Dpdk::Receiver> receivers;
        std::vector<RxQueue*> rxQueues;
        for (const PortMemory& memory : memories)
            rxQueues.push_back(&receivers.emplace_back(*mDevice, rxQueues.size(), memory, geometry));
        {
            const std::scoped_lock lock(mMutex);
            mReceivers.swap(receivers);
        }
        if (!Obstacle().empty())
            Warn("{} receives into DPDK's own memory and copies each frame, since {}.", mName, Obstacle());
        return rxQueues;
    }

    // A driver that copies holds no other port's buffers, so its link can stay up.
    void Detach() noexcept override
    {
        const std::scoped_lock lock(mMutex);
        if (!mDevice->GetTraits().copies)
            mDevice->Stop();
    }

    void Prepare(const OutputSettings& settings) override
    {
        mSettings = settings;
        if (mFacts.filesWritten.empty() || mDevice->IsPlugged())
            Open();
        else
            for (const std::string& path : mFacts.filesWritten)
                const OutputFile writable(path);
    }

    void Open() override
    {
        const unsigned sendQty = std::min({mSettings.queueQty, mFacts.maxQueues, mDevice->GetTraits().maxSendQueues});
        Dpdk::Setup setup{{}, sendQty, mSettings.packetSize};
        for (const Dpdk::Receiver& receiver : mReceivers)
            setup.pools.push_back(receiver.GetPool());
        while (mSenders.size() < setup.sendQty)
            mSenders.emplace_back(*mDevice, mSenders.size());
        mSendQty = setup.sendQty;

        const std::scoped_lock lock(mMutex);
        mDevice->Start(setup);
        Guard([this] { mDevice->PollLink(); });
    }

    // net_pcap ignores write errors, so we detect them from the file's size.
    void Flush() override
    {
        std::error_code notRegular;
        if (!mFacts.filesWritten.empty() &&
            std::filesystem::file_size(mFacts.filesWritten[0], notRegular) < mBytesDumped)
            throw Error(STATUS_ERROR_WRITING_OUTPUT_FILE,
                        "net_pcap could not write all of {}. Free some space, or write elsewhere.",
                        mFacts.filesWritten[0]);
    }

    unsigned SendQueueQty() const override { return mSendQty; }

    void Send(Delivery& delivery) override
    {
        if (delivery.backpressure && mDevice->IsNegotiating())
            AwaitLink(delivery);
        // A NIC can send without a copy only from the arenas that are mapped for it, which are its own.
        const auto holdsBatch = [&](const Dpdk::Receiver& own) {
            return own.Memory().base.get() == delivery.batch.base;
        };
        mSenders[delivery.queue].Send(delivery,
                                      mDevice->GetTraits().copies || std::ranges::any_of(mReceivers, holdsBatch));
        if (!mFacts.filesWritten.empty())
            mBytesDumped += delivery.sentBytes + 16 * delivery.sentPackets;
    }

private:
    /// Why some queue cannot receive into its arena, or empty.
    [[nodiscard]] std::string Obstacle() const
    {
        const auto copying = std::ranges::find_if(mReceivers, [](const auto& one) { return !one.Obstacle().empty(); });
        return copying != mReceivers.end() ? copying->Obstacle() : "";
    }

    // A file's frames wait for a link that is coming up. A host's own come with `stopping` set, and wait too.
    void AwaitLink(const Delivery& delivery)
    {
        *delivery.stalled = true;
        for (const bool wasStopping = delivery.stopping; mDevice->IsNegotiating(); PollLink())
            if (delivery.stopping != wasStopping)
                mDevice->EndNegotiation();
            else
                std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }

    std::string mName;
    OutputSettings mSettings;
    unsigned mSendQty = 1;
    std::uint64_t mBytesDumped = 0;

    std::deque<Dpdk::Receiver> mReceivers;
    std::deque<Dpdk::Sender> mSenders;
    mutable std::mutex mMutex;
    /// Declared last so that it is destroyed first: it may still hold buffers from the pools of the members above.
    std::unique_ptr<Dpdk::EthernetDevice> mDevice;
};

}

std::unique_ptr<Port> OpenDpdkPort(const std::string& deviceArguments, const std::string& runtimeArguments)
{
    Dpdk::Arguments arguments(deviceArguments);
    arguments.name = Dpdk::FullPortName(arguments.name);
    Dpdk::StartRuntime(runtimeArguments, arguments);
    return std::make_unique<DpdkPort>(arguments);
}

}
