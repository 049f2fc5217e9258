#pragma once

#include "OpenNet/Stages/Flow/MemoryPool.h"

#include <vector>

namespace OpenNet::Internal
{

/// The gaps, directions and sizes of a flow's first payloads.
class FlowSequence
{
public:
    explicit FlowSequence(MemoryPool& pool) : mShare(pool) {}

    /// Notes that an end has sent those offsets of its stream, and returns whether any of them is new.
    bool TakeRange(unsigned sender, std::int64_t begin, std::int64_t end);
    /// Returns false if the pool has no room.
    [[nodiscard]] bool Add(std::uint64_t time_ns, bool toServer, std::uint32_t size);

    [[nodiscard]] std::size_t Size() const { return mPayloads.size(); }
    /// Returns [3][length] floats, padded with zeros.
    [[nodiscard]] std::vector<float> Row() const;

    /// These three are those of the adapter that has last added to it. With `isKept`, flow records show it.
    unsigned length = 0;
    std::uint8_t adapter = 0;
    bool isKept = false;

private:
    struct Payload
    {
        float gap_ms;
        /// It is negative for one from the server.
        float size;
    };

    struct Range
    {
        unsigned sender;
        std::int64_t begin;
        std::int64_t end;
    };

    PoolShare mShare;
    std::vector<Payload> mPayloads;
    /// No two of one sender touch.
    std::vector<Range> mRanges;
    std::uint64_t mLastTime = 0;
};

}
