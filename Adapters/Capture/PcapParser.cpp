#include "Adapters/Capture/Parsers.h"
#include "OpenNet/Port/Batch.h"

namespace OpenNet::Internal
{

std::optional<PcapParser> PcapParser::Recognise(const ByteSource& source)
{
    for (const bool swapped : {false, true})
    {
        const auto magic = source.Get<std::uint32_t>(0, swapped);
        if (magic != PcapMagic && magic != PcapNanosecondMagic && magic != PcapModifiedMagic)
            continue;
        PcapParser parser;
        parser.mSwapped = swapped;
        parser.mNanoseconds = magic == PcapNanosecondMagic;
        parser.mRecordHeaderSize = magic == PcapModifiedMagic ? 24 : 16;
        return parser;
    }
    return std::nullopt;
}

bool PcapParser::Next(ByteSource& source, Record& record)
{
    const auto word = [&](std::size_t at) { return source.Get<std::uint32_t>(at, mSwapped); };
    if (!mLinkType)
    {
        if (!source.Need(24))
            return false;
        // Writers often understate their snap length.
        mLargest = std::clamp(word(16), MaxPacketSize, MaxBlockSize);
        mLinkType = word(20) & 0xffff;
        mFcsSize = static_cast<std::int8_t>((word(20) & PcapDeclaresFcs) != 0 ? (word(20) >> 28) * 2 : -1);
        source.Skip(24);
    }

    if (!source.Need(mRecordHeaderSize))
        return false;
    const std::uint32_t size = word(8);
    RequireWithinLimit(source, size, mLargest, "bytes in a packet");
    if (!source.Need(mRecordHeaderSize + size))
        return false;
    record = {{source.Data() + mRecordHeaderSize, size},
              word(12),
              word(0) * Billion + std::uint64_t{word(4)} * (mNanoseconds ? 1 : 1000),
              *mLinkType,
              {0, mFcsSize, mSwapped}};
    source.Skip(mRecordHeaderSize + size);
    return true;
}

}
