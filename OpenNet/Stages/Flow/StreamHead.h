#pragma once

#include "OpenNet/Core/Counter.h"

#include <array>
#include <bitset>
#include <map>
#include <memory>
#include <span>

namespace OpenNet::Internal
{

/// The limits and the counters that all heads share. Safe from any thread.
struct StreamPool
{
    /// Returns false, and counts that, if the pool has too little left.
    [[nodiscard]] bool Take(std::size_t size);
    void GiveBack(std::size_t size) { free += static_cast<std::int64_t>(size); }

    /// The bytes of each direction that a head may hold.
    const std::uint32_t depth;
    std::atomic<std::int64_t> free;
    Counter conflicts{};
    Counter refusals{};
};

/// The start of both directions of a TCP connection, in sequence order, whatever the order of the segments.
class StreamHead
{
public:
    /// Null if the pool has no room.
    static std::unique_ptr<StreamHead> Make(StreamPool& pool);
    StreamHead(const StreamHead&) = delete;
    StreamHead& operator=(const StreamHead&) = delete;
    ~StreamHead();

    /// Adds bytes at that offset of one end's stream, as far as the depth and the pool allow. Where bytes overlap, the
    /// first stay.
    void Add(unsigned end, std::uint32_t offset, std::span<const std::byte> bytes);
    /// How many bytes that end's stream has from its start without a gap.
    [[nodiscard]] std::uint32_t Size(unsigned end) const { return mSizes[end]; }
    /// Fills `out` with the first bytes, of which there must be that many.
    void CopyStart(unsigned end, std::span<std::byte> out) const;

private:
    static constexpr std::uint32_t PieceSize = 256;

    struct Piece
    {
        std::array<std::byte, PieceSize> bytes;
        std::bitset<PieceSize> filled;
    };

    /// With the map's node and the allocator's header.
    static constexpr std::size_t PieceCost = sizeof(Piece) + 64;

    explicit StreamHead(StreamPool& pool) : mPool(pool) {}

    /// Null if it is new and the pool has no room.
    Piece* PieceAt(unsigned end, std::uint32_t offset);

    StreamPool& mPool;
    /// By end, and then by offset / PieceSize.
    std::array<std::map<std::uint32_t, Piece>, 2> mPieces;
    std::array<std::uint32_t, 2> mSizes{};
};

}
