#include "OpenNet/Stages/Flow/StreamHead.h"

#include <algorithm>

namespace OpenNet::Internal
{

namespace
{
constexpr std::size_t HeadCost = sizeof(StreamHead) + 16;
}

bool StreamPool::Take(std::size_t size)
{
    if ((free -= static_cast<std::int64_t>(size)) >= 0)
        return true;
    GiveBack(size);
    refusals += 1;
    return false;
}

std::unique_ptr<StreamHead> StreamHead::Make(StreamPool& pool)
{
    return std::unique_ptr<StreamHead>(pool.Take(HeadCost) ? new StreamHead(pool) : nullptr);
}

StreamHead::~StreamHead()
{
    mPool.GiveBack(HeadCost + (mPieces[0].size() + mPieces[1].size()) * PieceCost);
}

StreamHead::Piece* StreamHead::PieceAt(unsigned end, std::uint32_t offset)
{
    if (const auto known = mPieces[end].find(offset / PieceSize); known != mPieces[end].end())
        return &known->second;
    return mPool.Take(PieceCost) ? &mPieces[end][offset / PieceSize] : nullptr;
}

void StreamHead::Add(unsigned end, std::uint32_t offset, std::span<const std::byte> bytes)
{
    bool conflicts = false;
    Piece* piece = nullptr;
    for (std::size_t i = 0; i < bytes.size() && offset < mPool.depth; ++i, ++offset)
    {
        const std::uint32_t at = offset % PieceSize;
        if ((i == 0 || at == 0) && (piece = PieceAt(end, offset)) == nullptr)
            break;
        if (piece->filled[at])
            conflicts |= piece->bytes[at] != bytes[i];
        else
            piece->bytes[at] = bytes[i];
        piece->filled[at] = true;
    }
    mPool.conflicts += conflicts;

    std::uint32_t& size = mSizes[end];
    auto last = mPieces[end].find(size / PieceSize);
    while (last != mPieces[end].end() && last->second.filled[size % PieceSize])
        if (++size % PieceSize == 0)
            last = mPieces[end].find(size / PieceSize);
}

void StreamHead::CopyStart(unsigned end, std::span<std::byte> out) const
{
    for (std::size_t at = 0; at < out.size(); at += PieceSize)
        std::copy_n(mPieces[end].at(at / PieceSize).bytes.begin(), std::min<std::size_t>(PieceSize, out.size() - at),
                    out.subspan(at).begin());
}

}
