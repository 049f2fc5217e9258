#pragma once

#include "Tests/Support/Process.h"
#include "Tests/Support/Rig.h"

#include <OpenNet/Kernel_Forward.h>

#include <mutex>

namespace OpenNet::Test
{

/// A DPDK port and the test, each of which gets what the other brings.
class Gateway
{
public:
    explicit Gateway(const std::string& arguments, unsigned queues = 1) : port(rig.Add("dpdk:" + arguments))
    {
        const auto collect = [](void* self, const Adapter::Packet* packets, unsigned count) {
            Gateway& gateway = *static_cast<Gateway*>(self);
            const std::scoped_lock lock(gateway.mMutex);
            for (unsigned i = 0; i < count; ++i)
                gateway.mArrived.emplace_back(static_cast<const char*>(packets[i].mData), packets[i].mSize_byte);
        };
        REQUIRE_OK(host.Packet_RegisterCallback(collect, this));
        REQUIRE_OK(mOutward.AddDestination(&port));
        REQUIRE_OK(mInward.AddDestination(&host));
        REQUIRE_OK(host.SetInputFilter(&mOutward));
        REQUIRE_OK(port.SetInputFilter(&mInward));
        SetQueues(queues);
    }

    ~Gateway() { rig.system.reset(); }

    void SetQueues(unsigned queues)
    {
        Adapter::Config config{};
        config.mQueueQty = queues;
        REQUIRE_OK(port.SetConfig(config));
    }

    void Start() { REQUIRE_OK(rig.system->Start()); }

    void Stop()
    {
        REQUIRE_OK(rig.system->Stop());
        CheckAccounted(port);
    }

    /// Returns once the port has sent or dropped them all.
    void Send(const Frames& frames)
    {
        const auto settled = [this] { return Count(port, "tx_packets") + Count(port, "tx_dropped"); };
        const std::uint64_t before = settled();
        Rig::Submit(host, frames);
        BOOST_REQUIRE(Eventually([&] { return settled() == before + frames.size(); }));
    }

    /// What has come in, once that is at least `count` frames or a minute has passed.
    Frames Receive(std::size_t count)
    {
        Eventually([&] {
            const std::scoped_lock lock(mMutex);
            return mArrived.size() >= count;
        });
        const std::scoped_lock lock(mMutex);
        return std::exchange(mArrived, {});
    }

    [[nodiscard]] Adapter::State State() const
    {
        Adapter::State state{};
        REQUIRE_OK(port.GetState(&state));
        return state;
    }

    void AwaitLink(bool up) const
    {
        BOOST_REQUIRE(Eventually([&] { return (State().mFlags.mLinkUp != 0) == up; }));
    }

    Rig rig;
    Adapter& port;
    Adapter& host = rig.Add("memory:host");

private:
    Kernel_Forward mOutward;
    Kernel_Forward mInward;
    std::mutex mMutex;
    Frames mArrived;
};

}
