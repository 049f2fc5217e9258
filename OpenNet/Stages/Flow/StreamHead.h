#pragma once

#include "OpenNet/Stages/Flow/MemoryPool.h"

#include <array>
#include <map>
#include <memory>
#include <string_view>
#include <vector>

namespace OpenNet::Internal
{

/// The limits and the counters that all heads share. Safe from any thread.
struct StreamPool : MemoryPool
{
    /// The bytes of each direction that a head may hold.
    const std::uint32_t depth;
    Counter conflicts{};
};

/// The offsets of a stream from `begin` up to `end`.
struct StreamRange
{
    std::uint32_t begin;
    std::uint32_t end;
};

/// The start of both directions of a connection, in sequence order, whatever the order of the segments. A direction is
/// named by the end of the flow's key that sends it.
class StreamHead
{
public:
    /// Null if the pool has no room.
    static std::unique_ptr<StreamHead> Make(StreamPool& pool);

    /// Adds bytes at that offset as far as the depth allows, and lists in `added` those that are new. Where bytes
    /// overlap, the first stay. Returns false if the pool had no room for all.
    bool Add(unsigned sender, std::uint32_t offset, std::string_view bytes, std::vector<StreamRange>& added);
    /// The bytes that have come without a gap around that offset. If that one has not, the range is empty.
    [[nodiscard]] StreamRange RunAt(unsigned sender, std::uint32_t offset) const;
    [[nodiscard]] bool HasBytes(unsigned sender) const { return !mDirections[sender].runs.empty(); }
    /// Appends bytes that have come, as far as they have not been forgotten.
    void Copy(unsigned sender, StreamRange range, std::string& out) const;
    /// Frees the bytes of a range. They still count as having come.
    void Forget(unsigned sender, StreamRange range);

private:
    static constexpr std::uint32_t PieceSize = 256;
    /// The memory of a map's node besides its value, with the allocator's header.
    static constexpr std::int64_t NodeCost = 64;

    struct Direction
    {
        /// By offset / PieceSize.
        std::map<std::uint32_t, std::array<char, PieceSize>> pieces;
        /// The end of each run of bytes, by its start. No two touch.
        std::map<std::uint32_t, std::uint32_t> runs;
    };

    explicit StreamHead(StreamPool& pool) : mPool(pool), mShare(pool) {}

    /// Stores bytes that are all new, and returns how many there was room for.
    std::uint32_t Store(Direction& direction, std::uint32_t offset, std::string_view bytes);
    [[nodiscard]] static bool Differs(const Direction& direction, std::uint32_t offset, std::string_view bytes);

    StreamPool& mPool;
    PoolShare mShare;
    std::array<Direction, 2> mDirections;
};

}
