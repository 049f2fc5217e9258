#include "Control/Console/Trace.h"

#include "Control/Common/Text.h"
#include "Control/Console/PacketText.h"

#include <OpenNet/FileWriter.h>

#include <algorithm>

namespace OpenNet::Console
{

namespace
{
constexpr std::size_t LargestTraceFile = 64 << 20;
}

Trace::Trace(Instance& instance, Options options) : mOptions(std::move(options))
{
    if (!mOptions.file.empty())
    {
        instance.RefuseUsedFile(mOptions.file);
        mDestination.emplace(mOptions.file);
        FileWriter unused;
        Check(unused.Open(mOptions.file.c_str(), "pcap,pcapng"));
        mIsPcapng = std::string_view(unused.GetFormat()) == "pcapng";
    }
    const auto take = [](void* context, const Adapter::TracedPacket& packet) {
        const Tap& tap = *static_cast<Tap*>(context);
        return tap.trace.Take(tap.number, packet);
    };
    try
    {
        for (Adapter* adapter : instance.Receivers())
        {
            mTaps.push_back({*this, *adapter, Get(*adapter, &Adapter::GetAdapterNo)});
            Check(adapter->Trace_Start(mOptions.expression.empty() ? nullptr : mOptions.expression.c_str(), take,
                                       &mTaps.back()));
        }
    }
    catch (...)
    {
        Disarm();
        throw;
    }
}

bool Trace::Take(unsigned adapterNo, const Adapter::TracedPacket& packet)
{
    if (mOptions.onlyDropped && packet.mReason == nullptr)
        return true;
    const std::scoped_lock lock(mMutex);
    if (mFull)
        return false;
    const std::uint64_t time = packet.mPacket.mTimestamp_ns;
    const std::string fate = fmt::format("adapter {}, packet {}, {} bytes, {}", adapterNo, packet.mNumber,
                                         packet.mWireSize_byte, FateText(packet));
    mUnshown += fmt::format("{}.{:06} {}\n  {}\n", TimeText(time).substr(11, 8), time / 1000 % 1'000'000, fate,
                            LayersText(packet));
    if (mDestination)
        Save(packet, fate);
    mFull = ++mTaken == mOptions.count || mSavedBytes >= LargestTraceFile;
    return !mFull;
}

void Trace::Save(const Adapter::TracedPacket& packet, const std::string& fate)
{
    if (!mIsPcapng && !mSaved.empty() && packet.mLinkType != mSaved.front().mLinkType)
    {
        ++mUnsaved;
        return;
    }
    const auto [data, size, time] = packet.mPacket;
    mSaved.emplace_back(packet).mPacket.mData = mFrames.emplace_back(static_cast<const char*>(data), size).data();
    mComments.push_back(fate);
    mSavedBytes += size + fate.size();
}

bool Trace::Show(Screen& screen)
{
    std::unique_lock lock(mMutex);
    const std::string text = std::exchange(mUnshown, {});
    const bool full = mFull;
    lock.unlock();
    screen.Print(text);
    return full;
}

void Trace::Finish(Screen& screen)
{
    Disarm();
    // First, since the screen may have gone.
    if (mDestination)
    {
        std::vector<const char*> comments(mComments.size());
        std::ranges::transform(mComments, comments.begin(), &std::string::c_str);
        Check(Capture_Write(mDestination->Draft().c_str(), mSaved.data(), comments.data(), mSaved.size()));
        mDestination->Commit();
    }
    Show(screen);
    if (mTaken < mOptions.count)
        screen.Note(
            fmt::format("Traced {} of {} packets{}.\n", mTaken, mOptions.count,
                        mFull ? fmt::format(": the file has its limit of {} MiB", LargestTraceFile >> 20) : ""));
    if (!mDestination)
        return;
    if (mUnsaved != 0)
        throw Failure("{} lacks {} packets of another link type. Give it a name that ends in .pcapng.", mOptions.file,
                      mUnsaved);
    screen.Note(fmt::format("Wrote {} packets to {}.\n", mTaken, mOptions.file));
}

void Trace::Disarm()
{
    for (Tap& tap : mTaps)
        tap.adapter.Trace_Stop(&tap);
    mTaps.clear();
}

}
