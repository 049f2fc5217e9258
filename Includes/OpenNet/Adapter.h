#pragma once

#include <OpenNet/StatisticsProvider.h>

namespace OpenNet
{

class Model;
class Processor;
class SourceCode;

/// A source or a destination of packets: a capture, a replay or a DPDK port. With a filter it receives; without one it
/// only sends.
///
/// The System owns it. Any thread may call it; calls that change the same System take turns.
class OPEN_NET_PUBLIC Adapter : public StatisticsProvider
{
public:
    /// A 0 leaves the choice to the library, which goes by the processor.
    struct Config
    {
        /// Batches in flight, at most 64.
        unsigned int mBufferQty;
        /// The largest frame, if lower than the System's. Larger ones count as `drop_too_large`.
        unsigned int mPacketSize_byte;
        /// The most packets in a batch, at most 32,768.
        unsigned int mBatchSize;

        struct
        {
            /// Copies each batch to the processor and back, even if it could read packets in place.
            unsigned int mStaged : 1;
            unsigned int mReserved : 31;
        } mFlags;

        unsigned char mReserved[240];
    };

    struct Info
    {
        struct
        {
            uint8_t mAddress[6];
        } mEthernetAddress;

        struct
        {
            unsigned int mCanReceive : 1;
            unsigned int mCanSend : 1;
            unsigned int mReserved : 30;
        } mFlags;

        char mComment[128];

        unsigned char mReserved[116];
    };

    struct State
    {
        struct
        {
            unsigned int mLinkUp : 1;
            unsigned int mReserved : 31;
        } mFlags;

        /// ADAPTER_NO_UNKNOWN until it is connected.
        unsigned int mAdapterNo;
        /// 0 when there is no such thing.
        unsigned int mSpeed_Mb_s;

        unsigned char mReserved[116];
    };

    static constexpr unsigned int ADAPTER_NO_UNKNOWN = 0xffffffff;

    /// The description that opened it.
    const char* GetName() const;
    bool IsConnected() const;
    Status GetAdapterNo(unsigned int* out) const;
    Status GetInfo(Info* out) const;
    Status GetState(State* out) const;

    /// The configuration changes only while stopped.
    Status GetConfig(Config* out) const;
    Status SetConfig(const Config& config);
    Status ResetConfig();

    Status SetProcessor(Processor* processor);
    Status ResetProcessor();

    /// Builds the filter for this adapter's processor. The caller keeps ownership.
    Status SetInputFilter(SourceCode* filter);
    Status ResetInputFilter();
    /// Builds aside, then switches between two batches. On failure the old filter stays.
    /// After it returns, the old one may be destroyed.
    Status ReplaceInputFilter(SourceCode* filter);

    /// Runs a model on each payload, ahead of the filter; null removes it.
    /// While running, it switches as ReplaceInputFilter does.
    Status SetModel(Model* model);

    Status Display(FILE* out) const;

protected:
    Adapter() = default;
    ~Adapter() override = default;
};

}
