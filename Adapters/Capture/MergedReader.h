#pragma once

#include "Adapters/Capture/CaptureReader.h"

namespace OpenNet::Internal
{

/// The packets of any number of captures, in the order of their times. It offers what CaptureReader does.
///
/// Each file keeps its own order, and is opened when its first packet is due. Among equal times, the file that starts
/// earlier comes first, and then the one whose name sorts first, with numbers by their value.
class MergedReader
{
public:
    /// A folder among `paths` stands for the captures directly in it. Throws if a file that is named is no capture.
    explicit MergedReader(const std::vector<std::string>& paths);

    /// Each record's CaptureInfo has its file's index in this list.
    [[nodiscard]] const std::vector<std::string>& Files() const { return mFiles; }

    const Record* Peek() noexcept;
    void Pop() { mCurrent.reader->Pop(); }

    /// A file that is cut short or damaged gives its whole packets, and the others go on. This then throws the fault.
    [[nodiscard]] bool HasEnded() const;
    void AwaitMore() const;

    [[nodiscard]] bool HasNanoseconds() const { return mNanoseconds; }
    [[nodiscard]] std::uint16_t FirstLinkType() const { return mFirstLinkType; }
    [[nodiscard]] bool MayMixLinkTypes() const { return mMayMixLinkTypes; }

private:
    struct Input
    {
        /// The times of its next packet and of its first.
        WideTime next = 0;
        WideTime start = 0;
        std::uint32_t file = 0;
        /// Null until the file is due.
        std::unique_ptr<CaptureReader> reader;

        /// Whether its next packet comes after the other's.
        bool operator>(const Input& other) const
        {
            return std::tie(next, start, file) > std::tie(other.next, other.start, other.file);
        }
    };

    void Survey(const std::string& path, bool inFolder);
    /// Called while `error` is being handled. The first fault waits for the end, and the others become warnings.
    void KeepFault(const std::exception& error);
    void TakeEarliest();
    /// The current file's next packet. It closes a file that has ended.
    const Record* PeekCurrent();

    std::vector<std::string> mFiles;
    bool mNanoseconds = false;
    std::uint16_t mFirstLinkType = LinkTypeEthernet;
    bool mMayMixLinkTypes = false;

    Input mCurrent;
    /// The other files that have packets left, as a heap with the earliest on top.
    std::vector<Input> mWaiting;
    unsigned mOpenQty = 0;
    Record mRecord;
    std::exception_ptr mFault;
};

}
