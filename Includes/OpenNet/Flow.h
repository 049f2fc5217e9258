#pragma once

#include <OpenNet/Status.h>

#include <cstdint>
#include <memory>

namespace OpenNet
{

/// Both directions of one conversation, as they stood at one moment. Its texts live as long as the System.
struct Flow
{
    enum State : unsigned int
    {
        STATE_NEW,
        /// A TCP handshake is complete. For midstream TCP and other protocols, both sides have spoken.
        STATE_ESTABLISHED,
        /// Both sides have sent a FIN, or one a reset.
        STATE_CLOSED,
    };

    enum Verdict : unsigned int
    {
        VERDICT_NONE,
        VERDICT_DROP,
        VERDICT_REJECT,
        /// At least one kernel has passed it.
        VERDICT_PASS,
    };

    enum EndReason : unsigned int
    {
        /// It is still in the table.
        END_NONE,
        END_TIMEOUT,
        /// A new connection has taken its addresses and ports.
        END_TCP_REUSE,
        /// The table was full.
        END_FORCED,
        /// The System has stopped.
        END_SHUTDOWN,
    };

    /// One end, and what it has sent.
    struct Side
    {
        /// An IPv4 address takes the first four bytes.
        uint8_t mAddress[16];
        uint64_t mPacketQty;
        /// Of whole frames, at their length on the wire.
        uint64_t mSize_byte;
        /// 0 unless `mFlags.mHasPorts` is set.
        uint16_t mPort;
        /// Every flag that any of its TCP segments had.
        uint8_t mTcpFlags;

        unsigned char mReserved[13];
    };

    /// From 1 in its System, in the order in which the flows started.
    uint64_t mId;
    Side mClient;
    Side mServer;
    /// The times of its first packet and its latest, since 1970.
    uint64_t mStart_ns;
    uint64_t mEnd_ns;
    /// The model's label. Null if it has not been judged.
    const char* mLabel;
    /// As in the verdicts of OpenNet_Tool. Null unless it is dropped or rejected.
    const char* mDropReason;
    float mScore;
    State mState;
    Verdict mVerdict;
    EndReason mEndReason;

    struct
    {
        /// It is TCP, and its SYN and SYN-ACK were both missed.
        unsigned int mMidstream : 1;
        /// It is TCP, UDP, UDP-Lite or SCTP.
        unsigned int mHasPorts : 1;
        unsigned int mReserved : 30;
    } mFlags;

    /// The ids of its first three VLAN tags, the outermost first, and then zeros.
    uint16_t mVlans[3];
    uint8_t mIpVersion;
    uint8_t mProtocol;
    /// For ICMP and ICMPv6: those of its first packet.
    uint8_t mIcmpType;
    uint8_t mIcmpCode;
    /// The number of the adapter on the client's side.
    uint8_t mClientAdapter;
    /// Its server name, its Host or its first DNS question, in printable ASCII. It is empty if it has none, or if
    /// nothing has asked for names: see FlowTable::Config.
    char mName[256];
    /// For a FlowObserver, after Adapter::KeepInputs with Model::INPUT_FROM_SEQUENCE: the row of 3 times
    /// `mSequenceLength` floats by which the flow is judged, valid during the call. Null if it had no payload to judge.
    const float* mSequence;
    unsigned int mSequenceLength;

    unsigned char mReserved[84];
};

/// Is shown each flow that ends: see FlowTable::AddObserver.
class OPEN_NET_PUBLIC FlowObserver
{
public:
    virtual ~FlowObserver();

    /// Runs on any of the library's threads or within System::Stop, one call at a time, under the rules for callbacks.
    /// `mayWait` is false while waiting would hold up a live port.
    ///
    /// After any result but STATUS_OK, these flows count as `flow_records_lost`. If it could have waited, the run also
    /// ends, with the message given to Status_SetLastMessage.
    virtual Status Observe(const Flow* flows, unsigned int count, bool mayWait) = 0;
};

/// Writes a line for each flow that ends, as `OpenNet_Tool run --flow-log` does.
///
/// The caller owns it, and calls Open and Close while no running System has it.
class OPEN_NET_PUBLIC FlowLog final : public FlowObserver
{
public:
    FlowLog();
    ~FlowLog() override;

    /// A name that ends in `.csv` gives CSV, and any other gives lines of JSON. FileWriter has the other rules.
    Status Open(const char* fileName);
    /// As VerdictLog::Reopen.
    Status Reopen();
    Status Observe(const Flow* flows, unsigned int count, bool mayWait) override;
    /// Returns once the file is whole.
    Status Close();

private:
    struct State;
    std::unique_ptr<State> mState;
};

/// Writes Flow::mSequence of each flow that ends to a NumPy file, and the flows' ids to a second, as
/// `OpenNet_Tool run --export-input` does with sequences.
///
/// The caller owns it, and calls Open and Close while no running System has it.
class OPEN_NET_PUBLIC SequenceExport final : public FlowObserver
{
public:
    SequenceExport();
    ~SequenceExport() override;

    /// Both files stay as they were until the first flow ends, or Close.
    Status Open(const char* fileName, unsigned int sequenceLength);
    /// After Open: `FILE.flows.npy` for `FILE.npy`.
    const char* GetFlowIdsFileName() const;
    Status Observe(const Flow* flows, unsigned int count, bool mayWait) override;
    /// Writes the number of rows into both files, which are whole only then.
    Status Close();

private:
    struct State;
    std::unique_ptr<State> mState;
};

}
