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
        LinkState state = mInterface.Look();
        const std::scoped_lock lock(mMutex);
        state.missed = Missed();
        return state;
    }

    // What fails now is tried again at the next tick.
    void Tend() noexcept override
    {
        Guard([this] { Bind(); });
    }

    std::size_t MemoryNeeded(const Geometry& geometry) const override
    {
        return Linux::Receiver::MemoryNeeded(geometry);
    }

    std::vector<Inlet*> Attach(std::span<const PortMemory> memories, const Geometry& geometry) override
    {
        std::deque<Linux::Receiver> receivers;
        std::vector<Inlet*> inlets;
        std::vector<Linux::Listener*> listeners;
        for (const PortMemory& memory : memories)
        {
            inlets.push_back(&receivers.emplace_back(mInterface, memory, geometry));
            listeners.push_back(&receivers.back().listener);
        }
        const std::scoped_lock lock(mMutex);
        mMissedBefore = Missed();
        mReceivers.swap(receivers);
        mListeners.swap(listeners);
        return inlets;
    }

    void Prepare(const OutputPlan& plan) override
    {
        while (mSenders.size() < plan.queueQty)
            mSenders.emplace_back(mInterface);
        Bind();
    }

    unsigned SendQueueQty() const override { return mSenders.size(); }
    void Send(Delivery& delivery) override { mSenders[delivery.queue].Send(delivery); }

private:
    std::uint64_t Missed() const
    {
        std::uint64_t missed = mMissedBefore;
        for (Linux::Listener* listener : mListeners)
            missed += listener->Missed();
        return missed;
    }

    // A socket on an interface that is set down cannot join a group in every version of Linux. The carrier is not
    // waited for, since frames arrive before Linux reports it.
    void Bind()
    {
        mInterface.Look();
        const bool up = mInterface.IsEnabled();
        const std::scoped_lock lock(mMutex);
        if (up || mInterface.Index() == 0)
            Linux::Listener::Bind(mListeners);
    }

    mutable Linux::Interface mInterface;
    std::deque<Linux::Sender> mSenders;

    mutable std::mutex mMutex;
    std::deque<Linux::Receiver> mReceivers;
    std::vector<Linux::Listener*> mListeners;
    std::uint64_t mMissedBefore = 0;
};

}

std::unique_ptr<Port> OpenInterfacePort(const std::string& name)
{
    return std::make_unique<InterfacePort>(name);
}

}
