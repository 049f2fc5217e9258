#pragma once

#include "Adapters/Capture/ByteSource.h"
#include "Adapters/Capture/Formats.h"
#include "OpenNet/Core/Error.h"

#include <optional>
#include <set>

namespace OpenNet::Internal
{

// Each Next takes one packet from the source, or is false if the source does not hold a whole one.

class PcapParser
{
public:
    /// From a source with at least 4 bytes. None if it is not pcap.
    static std::optional<PcapParser> Recognise(const ByteSource& source);

    bool Next(ByteSource& source, Record& record);

    [[nodiscard]] bool HasNanoseconds() const { return mNanoseconds; }
    [[nodiscard]] std::optional<std::uint16_t> FirstLinkType() const { return mLinkType; }

private:
    bool mSwapped = false;
    bool mNanoseconds = false;
    unsigned mRecordHeaderSize = 16;
    std::uint32_t mLargest = 0;
    std::int8_t mFcsSize = -1;
    /// None until the file's header has been read.
    std::optional<std::uint16_t> mLinkType;
};

class PcapngParser
{
public:
    bool Next(ByteSource& source, Record& record);

    [[nodiscard]] std::optional<std::uint16_t> FirstLinkType() const;

private:
    struct Interface
    {
        std::uint16_t linkType;
        std::uint32_t snapLength;
        std::uint64_t ticksPerSecond = 1'000'000;
        std::int64_t offset_s = 0;
        std::int8_t fcsSize = -1;
    };

    void ReadInterface(const ByteSource& source, std::uint32_t size);
    [[nodiscard]] Record ReadPacket(const ByteSource& source, std::uint32_t type, std::uint32_t size) const;

    bool mSwapped = false;
    /// Of the current section.
    std::vector<Interface> mInterfaces;
    /// Of all sections.
    std::set<std::uint16_t> mLinkTypes;
};

[[noreturn]] inline void ThrowDamaged(const ByteSource& source, const std::string& what)
{
    throw Error(STATUS_INVALID_CAPTURE, "{} is damaged at byte {}: {}. Copy it again, or repair it with pcapfix.",
                source.Name(), source.Position(), what);
}

inline void RequireWithinLimit(const ByteSource& source, std::size_t amount, std::size_t limit, const char* what)
{
    if (amount > limit)
        throw Error(STATUS_INVALID_CAPTURE,
                    "{} is damaged or too large at byte {}: {} {} are past the limit of {}. Repair it with pcapfix, or "
                    "leave that part out.",
                    source.Name(), source.Position(), amount, what, limit);
}

}
