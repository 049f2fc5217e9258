#include "Adapters/Capture/CaptureReader.h"
#include "Adapters/Dpdk/Drivers/Drivers.h"
#include "Adapters/Linux/Interface.h"
#include "Adapters/Linux/PacketSocket.h"
#include "OpenNet/Core/Error.h"

#include <deque>
#include <filesystem>

namespace OpenNet::Internal::Dpdk
{

namespace
{

/// net_pcap reports neither a file's end, nor its link type, nor an interface's state, so we read its arguments too.
class PcapDevice final : public EthernetDevice
{
public:
    explicit PcapDevice(Arguments arguments) : EthernetDevice(std::move(arguments))
    {
        mTraits = {.copies = true, .fixedQueues = true, .sendErrorsAreFinal = true, .errorsAreFrames = false};
        mFacts.canReceive = mFacts.canSend = mArguments.Get("iface").has_value();
        for (const std::string& setting : mArguments.settings)
        {
            mFacts.canReceive |= setting.starts_with("rx_");
            mFacts.canSend |= setting.starts_with("tx_");
        }
        LearnFiles();
        LearnInterfaces();
    }

    bool CanSend() const override { return mOutgoing == nullptr || mOutgoing->IsUp(); }

    void PollLink() override
    {
        if (IsUp() && IsStarted() && !HasFiles() && (Indexes() != mOpened || !IsPlugged()))
            Replug();
        FollowMtu();
    }

    // net_pcap rounds timestamps, loses wire lengths, silently truncates frames over 64 KiB, and treats a read error as
    // the end of the file. We read the same file in step with it to correct all of these.
    void FixUpBatch(Batch& batch) override
    {
        if (!mShadowReader || !mFacts.finite)
            return;
        if (batch.count == 0 && (mShadowReader->Peek() != nullptr || !mShadowReader->HasEnded()))
            throw Error(STATUS_INVALID_CAPTURE,
                        "net_pcap stopped after {} packets of {}, which has more. Read the file without DPDK.",
                        mShadowReader->Popped(), mFacts.filesRead[0]);
        batch.originStep = 1;
        batch.captureInfos = &mCaptureInfo;
        batch.captureInfoStep = 0;
        batch.mayHaveFcs = mCaptureInfo.fcsSize > 0;
        for (unsigned i = 0; i < batch.count; ++i, mShadowReader->Pop())
        {
            const Record* record = mShadowReader->Peek();
            const std::uint32_t size = record != nullptr ? record->bytes.size() : 0;
            batch.origins[i] =
                record != nullptr ? MakeOrigin(record->time_ns, record->wireSize - size) : MakeOrigin(-1, 0);
            if (size > batch.slots[i].size)
                batch.MarkTooLarge(i, size);
        }
    }

private:
    void LearnFiles()
    {
        mFacts.filesRead = mArguments.All("rx_pcap");
        mFacts.filesWritten = mArguments.All("tx_pcap");
        if (mFacts.filesRead.size() > 1 || mFacts.filesWritten.size() > 1)
            throw Error(STATUS_INVALID_ARGUMENT, "A port takes one file each way. Open a net_pcap port for each file.");
        if (HasFiles())
            mTraits.maxQueues = 1;

        mFacts.backpressure = !mFacts.filesRead.empty();
        mFacts.finite = mFacts.backpressure && mArguments.Get("infinite_rx").value_or("0") == "0";
        if (mFacts.backpressure)
            mTraits.backlog = 0;
        // A pipe can be read only once.
        if (mFacts.backpressure && mFacts.filesRead[0] != "-" && !std::filesystem::is_other(mFacts.filesRead[0]))
        {
            mShadowReader.emplace(mFacts.filesRead[0], true);
            mFacts.linkType = mShadowReader->FirstLinkType();
            mFacts.nanoseconds = mShadowReader->HasNanoseconds();
            // libpcap converts link headers to the host's byte order, so only the FCS size is taken from the file.
            if (const Record* first = mShadowReader->Peek())
                mCaptureInfo.fcsSize = first->info.fcsSize;
        }
    }

    void LearnInterfaces()
    {
        // With rx_iface, the port would also receive the frames that it sends on that interface.
        for (const std::string& name : mArguments.All("tx_iface"))
            std::ranges::replace(mArguments.settings, "rx_iface=" + name, "rx_iface_in=" + name);
        for (const std::string key : {"rx_iface", "rx_iface_in", "iface", "tx_iface"})
            for (const std::string& name : mArguments.All(key))
            {
                Linux::Interface& interface = mInterfaces.emplace_back(name);
                Linux::OpenPacketSocket(name);
                if (!key.starts_with("rx_"))
                    mOutgoing = &interface;
                // This is the snap length with which the driver captures.
                if (key != "tx_iface")
                    mTraits.truncationSize = UINT16_MAX;
            }
        if (!mInterfaces.empty())
            queues.EnableLocking();
    }

    void StartPort() override
    {
        EthernetDevice::StartPort();
        IsUp();
        mOpened = Indexes();
        FollowMtu();
    }

    bool IsUp() override
    {
        bool up = true;
        for (Linux::Interface& interface : mInterfaces)
            up &= interface.Refresh().up;
        return up;
    }

    std::vector<int> Indexes() const
    {
        std::vector<int> indexes(mInterfaces.size());
        std::ranges::transform(mInterfaces, indexes.begin(), &Linux::Interface::Index);
        return indexes;
    }

    void FollowMtu()
    {
        if (mOutgoing != nullptr)
            mLimits = Limits::OfMtu(std::min(mOutgoing->Mtu(), LargestBuffer - EthernetHeaderSize - VlanTagSize));
    }

    std::optional<CaptureReader> mShadowReader;
    CaptureInfo mCaptureInfo;
    std::deque<Linux::Interface> mInterfaces;
    const Linux::Interface* mOutgoing = nullptr;
    /// The interfaces' indexes when the driver opened them.
    std::vector<int> mOpened;
};

}

std::unique_ptr<EthernetDevice> MakePcapDevice(Arguments arguments)
{
    return std::make_unique<PcapDevice>(std::move(arguments));
}

}
