#pragma once

#include <OpenNet/Adapter.h>

#include <memory>

namespace OpenNet
{

/// The packets of one batch after their verdicts have been settled, and before they are sent. The batch and all that it
/// gives are valid until Observer::Observe returns.
class OPEN_NET_PUBLIC FinishedBatch
{
public:
    FinishedBatch(const FinishedBatch&) = delete;
    FinishedBatch& operator=(const FinishedBatch&) = delete;

    /// The adapter that received it.
    unsigned int GetAdapterNo() const;
    unsigned int GetPacketCount() const;

    /// The packet as the kernels left it, with its class and its verdict. STATUS_INVALID_INDEX past the end.
    Status GetPacket(unsigned int index, Adapter::TracedPacket* out) const;
    /// Whether a kernel has set OPEN_NET_PACKET_EVENT.
    bool IsMarked(unsigned int index) const;
    /// The Flow::mId of its flow, or 0 if it has none.
    uint64_t GetFlowId(unsigned int index) const;
    /// The number of pattern ids that it has matched, and each of them, in rising order. 0 past the end.
    unsigned int GetMatchCount(unsigned int index) const;
    uint32_t GetMatch(unsigned int index, unsigned int match) const;
    /// The capture that it came from, if the adapter reads a folder or several files. Otherwise null.
    const char* GetFileName(unsigned int index) const;
    /// The row of bytes that the model was given, of the size named to Adapter::KeepInputs. Null if it was given none.
    const void* GetInput(unsigned int index) const;

private:
    friend Internal::FinishedBatchImpl;
    FinishedBatch() = default;
    ~FinishedBatch() = default;
};

/// Is shown every batch of the adapters that it has been added to: see Adapter::AddObserver.
class OPEN_NET_PUBLIC Observer
{
public:
    virtual ~Observer();

    /// Runs on a packet thread, under the rules for callbacks. One adapter makes one call at a time, in the order of
    /// its packets' numbers, but several adapters may call at once. Any result but STATUS_OK ends the run, with the
    /// message given to Status_SetLastMessage.
    virtual Status Observe(const FinishedBatch& batch) = 0;
};

/// Writes a line for each packet, as `OpenNet_Tool run --verdicts` does. Any number of adapters can share one. If the
/// file cannot keep up, the packets wait.
///
/// The caller owns it, and calls Open and Close while no running adapter has it.
class OPEN_NET_PUBLIC VerdictLog final : public Observer
{
public:
    enum Selection : unsigned int
    {
        SELECTION_ALL,
        /// Where no other adapter can send, only the packets that are dropped with a reason.
        SELECTION_DROPPED,
        /// The packets that match a pattern.
        SELECTION_MATCHED,
    };

    VerdictLog();
    ~VerdictLog() override;

    /// A name that ends in `.csv` gives CSV, and any other gives lines of JSON. FileWriter has the other rules.
    Status Open(const char* fileName, Selection selection = SELECTION_ALL);
    /// If the file has been renamed or deleted, as logrotate does, later lines are added to one with the old name. Any
    /// thread may call this while packets flow. After a failure, they go where they did.
    Status Reopen();
    Status Observe(const FinishedBatch& batch) override;
    /// Returns once the file is whole.
    Status Close();

private:
    struct State;
    std::unique_ptr<State> mState;
};

/// Writes a line for each match, each drop by class or name, and each OPEN_NET_ALERT, as `OpenNet_Tool run --alerts`
/// does. Any number of adapters can share one. If the file cannot keep up, a capture waits, and a live port counts
/// `alerts_lost`.
///
/// The caller owns it, and calls Open and Close while no running adapter has it.
class OPEN_NET_PUBLIC AlertLog final : public Observer
{
public:
    AlertLog();
    ~AlertLog() override;

    /// These are as VerdictLog's.
    Status Open(const char* fileName);
    Status Reopen();
    Status Observe(const FinishedBatch& batch) override;
    Status Close();

private:
    struct State;
    std::unique_ptr<State> mState;
};

/// Writes the rows of Adapter::KeepInputs to a NumPy file, and their packets' numbers to a second, as
/// `OpenNet_Tool run --export-input` does. It serves one adapter.
///
/// The caller owns it, and calls Open and Close while no running adapter has it.
class OPEN_NET_PUBLIC RowExport final : public Observer
{
public:
    RowExport();
    ~RowExport() override;

    /// Both files stay as they were until the first batch or Close.
    Status Open(const char* fileName, unsigned int rowSize_byte);
    /// After Open: `FILE.packets.npy` for `FILE.npy`.
    const char* GetPacketNumbersFileName() const;
    Status Observe(const FinishedBatch& batch) override;
    /// Writes the number of rows into both files, which are whole only then.
    Status Close();

private:
    struct State;
    std::unique_ptr<State> mState;
};

}
