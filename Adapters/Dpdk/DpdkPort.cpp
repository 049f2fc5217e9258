#include "Adapters/Capture/CaptureReader.h"
#include "Adapters/Dpdk/EthernetDevice.h"
#include "Adapters/Dpdk/Receiver.h"
#include "Adapters/Dpdk/Runtime.h"
#include "Adapters/Dpdk/Sender.h"
#include "Adapters/Ports.h"
#include "OpenNet/Core/OutputFile.h"
#include "OpenNet/Core/Text.h"

#include <filesystem>
#include <mutex>
#include <thread>

namespace OpenNet::Internal
{

namespace
{

using namespace Dpdk;

class DpdkPort final : public Port, Inlet
{
public:
    DpdkPort(const std::string& arguments, const std::string& runtimeArguments) : mArguments(arguments)
    {
        mFacts.comment = "A DPDK port";
        mFacts.canReceive = mFacts.canSend = mFacts.lendsBuffers = true;
        if (arguments.starts_with("net_pcap"))
            LearnFiles();
        StartRuntime(runtimeArguments, IsVirtual(arguments));
        // net_pcap empties its output as soon as it is plugged in.
        if (mFacts.filesWritten.empty())
            PlugIn();
    }

    LinkState State() const override
    {
        const std::scoped_lock lock(mDeviceMutex);
        return mDevice ? mDevice->State() : LinkState{.up = false};
    }

    std::size_t MemoryNeeded(const Geometry& geometry) const override
    {
        return Receiver::MemoryNeeded(geometry, mFacts.finite);
    }

    std::vector<Inlet*> Attach(std::span<const PortMemory> memories, const Geometry& geometry) override
    {
        if (HasFiles() && mDevice && mDevice->IsStarted())
            throw Error(STATUS_ADAPTER_ERROR,
                        "net_pcap would open its files anew to receive in another way. Keep the filter, processor and "
                        "sizes with which {} first started.",
                        mArguments);
        mReceiver.emplace(memories.front(), geometry, mFacts.finite, mFacts.linkType);
        return {this};
    }

    // With files, net_pcap holds no buffers, and stopping it would close them.
    void Detach() noexcept override
    {
        if (mDevice && !HasFiles())
            mDevice->Stop();
    }

    void Prepare(const OutputPlan& /*plan*/) override
    {
        if (mDevice)
            Open();
        else
            for (const std::string& path : mFacts.filesWritten)
                const OutputFile writable(path);
    }

    void Open() override
    {
        PlugIn();
        mDevice->Start(mReceiver ? mReceiver->GetPool() : mSender.GetPool(),
                       mReceiver ? &mReceiver->Memory() : nullptr);
    }

    // net_pcap ignores write errors.
    void Flush() override
    {
        std::error_code notRegular;
        if (!mFacts.filesWritten.empty() &&
            std::filesystem::file_size(mFacts.filesWritten[0], notRegular) < mBytesDumped)
            throw Error(STATUS_ERROR_WRITING_OUTPUT_FILE,
                        "net_pcap could not write all of {}. Free some space, or write elsewhere.",
                        mFacts.filesWritten[0]);
    }

    bool Receive(Batch& batch, unsigned limit) override
    {
        mReceiver->Receive(mDevice->Id(), batch, limit);
        if (batch.count != 0)
            mIdleTurns = 0;
        if (mWitness && mFacts.finite)
            FollowFile(batch);
        return batch.count != 0 || !mFacts.finite;
    }

    void Release(Batch& batch) noexcept override { Receiver::Release(batch); }

    // A port cannot be waited for, so it is polled: hard just after traffic, then at leisure.
    void Idle() override
    {
        constexpr unsigned EagerTurns = 2000;
        if (mIdleTurns < EagerTurns)
            ++mIdleTurns;
        else
            std::this_thread::sleep_for(std::chrono::microseconds(200));
    }

    // A physical port has only its own arena mapped.
    void Send(Delivery& delivery) override
    {
        mSender.Send(mDevice->Id(), delivery,
                     mVirtual || (mReceiver && delivery.batch.base == mReceiver->Memory().base.get()));
        mBytesDumped += delivery.sentBytes + 16 * delivery.sentPackets;
    }

private:
    bool HasFiles() const { return !mFacts.filesRead.empty() || !mFacts.filesWritten.empty(); }

    /// net_pcap reports neither a file's end nor its link type, so we read its arguments too.
    void LearnFiles()
    {
        bool endless = false;
        mFacts.canReceive = mFacts.canSend = false;
        for (const std::string& argument : Split(mArguments, ','))
        {
            const std::string key = argument.substr(0, argument.find('='));
            const std::string value = argument.substr(std::min(key.size() + 1, argument.size()));
            mFacts.canReceive |= key.starts_with("rx_") || key == "iface";
            mFacts.canSend |= key.starts_with("tx_") || key == "iface";
            endless |= key == "infinite_rx" && value != "0";
            if (key == "rx_pcap" || key == "tx_pcap")
                (key == "rx_pcap" ? mFacts.filesRead : mFacts.filesWritten).push_back(value);
        }
        if (mFacts.filesRead.size() > 1 || mFacts.filesWritten.size() > 1)
            throw Error(STATUS_INVALID_ARGUMENT,
                        "A DPDK port has one queue each way. Open a net_pcap port for each file.");

        mFacts.patient = !mFacts.filesRead.empty();
        mFacts.finite = mFacts.patient && !endless;
        // A pipe can be read only once.
        if (mFacts.patient && mFacts.filesRead[0] != "-" && !std::filesystem::is_other(mFacts.filesRead[0]))
        {
            mWitness.emplace(mFacts.filesRead[0], true);
            mFacts.linkType = mWitness->FirstLinkType();
            mFacts.nanoseconds = mWitness->HasNanoseconds();
        }
    }

    /// net_pcap rounds times, forgets lengths on the wire, cuts frames of more than 64 KiB in silence, and takes a
    /// fault for the file's end. Reading along mends all that.
    void FollowFile(Batch& batch)
    {
        if (batch.count == 0 && (mWitness->Peek() != nullptr || !mWitness->HasEnded()))
            throw Error(STATUS_INVALID_CAPTURE,
                        "net_pcap stopped after {} packets of {}, which has more. Read the file without DPDK.",
                        mWitness->Popped(), mFacts.filesRead[0]);
        batch.originStep = 1;
        for (unsigned i = 0; i < batch.count; ++i, mWitness->Pop())
        {
            const Record* record = mWitness->Peek();
            const std::uint32_t size = record != nullptr ? record->bytes.size() : 0;
            batch.origins[i] =
                record != nullptr ? MakeOrigin(record->time_ns, record->wireSize - size) : MakeOrigin(-1, 0);
            if (size > batch.slots[i].size)
                batch.MarkTooLarge(i, size);
        }
    }

    void PlugIn()
    {
        const std::scoped_lock lock(mDeviceMutex);
        if (!mDevice)
            mDevice.emplace(mArguments);
    }

    std::string mArguments;
    bool mVirtual = IsVirtual(mArguments);
    std::optional<CaptureReader> mWitness;
    std::uint64_t mBytesDumped = 0;
    unsigned mIdleTurns = 0;

    std::optional<Receiver> mReceiver;
    Sender mSender;
    mutable std::mutex mDeviceMutex;
    std::optional<EthernetDevice> mDevice;
};

}

std::unique_ptr<Port> OpenDpdkPort(const std::string& deviceArguments, const std::string& runtimeArguments)
{
    return std::make_unique<DpdkPort>(deviceArguments, runtimeArguments);
}

}
