#pragma once

#include "Control/Common/Files.h"
#include "Control/Common/Instance.h"
#include "Control/Console/Interpreter.h"

namespace OpenNet::Console
{

/// Collects the next packets of every adapter, for as long as it lives. Packet threads never wait for the screen.
class Trace
{
public:
    static constexpr unsigned MostPackets = 10000;

    struct Options
    {
        unsigned count = 0;
        bool onlyDropped = false;
        std::string expression;
        std::string file;
    };

    Trace(Instance& instance, Options options);
    Trace(const Trace&) = delete;
    Trace& operator=(const Trace&) = delete;
    ~Trace() { Disarm(); }

    /// Prints the packets that have come since the last call. True once no more will.
    bool Show(Screen& screen);
    /// Prints the rest, writes the file, and says what fell short.
    void Finish(Screen& screen);

private:
    struct Tap
    {
        Trace& trace;
        Adapter& adapter;
        unsigned number;
    };

    /// False once it wants no more.
    bool Take(unsigned adapterNo, const Adapter::TracedPacket& packet);
    void Save(const Adapter::TracedPacket& packet, const std::string& fate);
    void Disarm();

    const Options mOptions;
    std::optional<Replacement> mDestination;
    std::list<Tap> mTaps;

    std::mutex mMutex;
    unsigned mTaken = 0;
    unsigned mUnsaved = 0;
    bool mFull = false;
    std::string mUnshown;
    std::vector<Adapter::TracedPacket> mSaved;
    /// The bytes and the comment of each.
    std::list<std::string> mFrames;
    std::vector<std::string> mComments;
    bool mIsPcapng = false;
    std::size_t mSavedBytes = 0;
};

}
