#include "Adapters/Linux/Receiver.h"
#include "Adapters/Linux/Sender.h"
#include "Adapters/Ports.h"
#include "OpenNet/Core/Error.h"

#include <deque>

namespace OpenNet::Internal
{

namespace
{

class InterfacePort final : public Port
{
public:
    explicit InterfacePort(const std::string& name) : mInterface(name)
    {
        mFacts.comment = "A Linux interface";
        mFacts.canReceive = mFacts.canSend = true;
        mFacts.maxQueues = Adapter::MAX_QUEUES;
        mFacts.gpuBatchSize = 4096;
        mFacts.linkType = mInterface.LinkType();
        mSenders.emplace_back(mInterface);
    }

    LinkState State() const override
    {
        LinkState state = mInterface.Refresh();
        const std::scoped_lock lock(mMutex);
        state.missed = Missed();
        return state;
    }

    // A failure is ignored, because the next poll tries again.
    void PollLink() noexcept override
    {
        Guard([this] { Bind(); });
    }

    bool SetLinkEnabled(bool enabled) override
    {
        mInterface.SetEnabled(enabled);
        return true;
    }

    std::size_t MemoryNeeded(const Geometry& geometry) const override
    {
        return Linux::Receiver::MemoryNeeded(geometry);
    }

    std::vector<RxQueue*> Attach(std::span<const PortMemory> memories, const Geometry& geometry) override
    {
        std::deque<Linux::Receiver> receivers;
        std::vector<RxQueue*> rxQueues;
        std::vector<Linux::ReceiveSocket*> queues;
        for (const PortMemory& memory : memories)
        {
            rxQueues.push_back(&receivers.emplace_back(mInterface, memory, geometry));
            queues.push_back(&receivers.back().receiveSocket);
        }
        const std::scoped_lock lock(mMutex);
        mMissedBefore = Missed();
        mReceivers.swap(receivers);
        mSockets.swap(queues);
        return rxQueues;
    }

    void Prepare(const OutputSettings& settings) override
    {
        while (mSenders.size() < settings.queueQty)
            mSenders.emplace_back(mInterface);
        Bind();
    }

    unsigned SendQueueQty() const override { return mSenders.size(); }
    void Send(Delivery& delivery) override { mSenders[delivery.queue].Send(delivery); }

private:
    std::uint64_t Missed() const
    {
        std::uint64_t missed = mMissedBefore;
        for (Linux::ReceiveSocket* receiveSocket : mSockets)
            missed += receiveSocket->Missed();
        return missed;
    }

    // Some versions of Linux do not let a socket join a fanout group while its interface is administratively down. We
    // do not wait for the carrier, since frames arrive before Linux reports it.
    void Bind()
    {
        mInterface.Refresh();
        const bool up = mInterface.IsEnabled();
        const std::scoped_lock lock(mMutex);
        if (up || mInterface.Index() == 0)
            Linux::ReceiveSocket::Bind(mSockets);
    }

    mutable Linux::Interface mInterface;
    std::deque<Linux::Sender> mSenders;

    mutable std::mutex mMutex;
    std::deque<Linux::Receiver> mReceivers;
    std::vector<Linux::ReceiveSocket*> mSockets;
    std::uint64_t mMissedBefore = 0;
};

}

std::unique_ptr<Port> OpenInterfacePort(const std::string& name)
{
    return std::make_unique<InterfacePort>(name);
}

}
