#include "OpenNet/Stages/Flow/StreamHead.h"

#include <algorithm>

namespace OpenNet::Internal
{

std::unique_ptr<StreamHead> StreamHead::Make(StreamPool& pool)
{
    std::unique_ptr<StreamHead> head(new StreamHead(pool));
    return head->mShare.Grow(sizeof(StreamHead) + NodeCost) ? std::move(head) : nullptr;
}

bool StreamHead::Add(unsigned sender, std::uint32_t offset, std::string_view bytes, std::vector<StreamRange>& added)
{
    Direction& direction = mDirections[sender];
    bytes = bytes.substr(0, mPool.depth - std::min(offset, mPool.depth));
    bool conflicts = false;
    while (!bytes.empty())
    {
        std::uint32_t size = RunAt(sender, offset).end - offset;
        if (size != 0)
            conflicts |= Differs(direction, offset, bytes.substr(0, size));
        else
        {
            const auto later = direction.runs.upper_bound(offset);
            size = Store(direction, offset,
                         bytes.substr(0, later != direction.runs.end() ? later->first - offset : bytes.size()));
            if (size == 0)
                break;
            added.push_back({offset, offset + size});
        }
        offset += size;
        bytes.remove_prefix(std::min<std::size_t>(size, bytes.size()));
    }
    mPool.conflicts += conflicts;
    return bytes.empty();
}

std::uint32_t StreamHead::Store(Direction& direction, std::uint32_t offset, std::string_view bytes)
{
    // The bytes may start a run of their own. Each run that they join instead gives that memory back.
    if (!mShare.Grow(NodeCost))
        return 0;
    std::uint32_t end = offset;
    while (!bytes.empty() && (direction.pieces.contains(end / PieceSize) || mShare.Grow(PieceSize + NodeCost)))
    {
        const std::size_t size =
            bytes.copy(&direction.pieces[end / PieceSize][end % PieceSize], PieceSize - end % PieceSize);
        bytes.remove_prefix(size);
        end += size;
    }
    if (end == offset)
    {
        mShare.Shrink(NodeCost);
        return 0;
    }
    auto run = direction.runs.emplace(offset, end).first;
    if (run != direction.runs.begin() && std::prev(run)->second == offset)
        --run;
    for (auto next = std::next(run); next != direction.runs.end() && next->first == run->second;)
    {
        run->second = next->second;
        next = direction.runs.erase(next);
        mShare.Shrink(NodeCost);
    }
    return end - offset;
}

bool StreamHead::Differs(const Direction& direction, std::uint32_t offset, std::string_view bytes)
{
    for (std::size_t size = 0; !bytes.empty(); bytes.remove_prefix(size), offset += size)
    {
        size = std::min<std::size_t>(bytes.size(), PieceSize - offset % PieceSize);
        const auto piece = direction.pieces.find(offset / PieceSize);
        if (piece != direction.pieces.end() && !bytes.starts_with({&piece->second[offset % PieceSize], size}))
            return true;
    }
    return false;
}

StreamRange StreamHead::RunAt(unsigned sender, std::uint32_t offset) const
{
    const auto& runs = mDirections[sender].runs;
    const auto later = runs.upper_bound(offset);
    if (later == runs.begin() || std::prev(later)->second <= offset)
        return {offset, offset};
    return {std::prev(later)->first, std::prev(later)->second};
}

void StreamHead::Copy(unsigned sender, StreamRange range, std::string& out) const
{
    const auto& pieces = mDirections[sender].pieces;
    auto piece = pieces.find(range.begin / PieceSize);
    for (std::uint32_t at = range.begin; at < range.end && piece != pieces.end() && piece->first == at / PieceSize;)
    {
        const std::uint32_t size = std::min(range.end - at, PieceSize - at % PieceSize);
        out.append(&piece++->second[at % PieceSize], size);
        at += size;
    }
}

void StreamHead::Forget(unsigned sender, StreamRange range)
{
    auto& pieces = mDirections[sender].pieces;
    for (auto piece = pieces.lower_bound((range.begin + PieceSize - 1) / PieceSize);
         piece != pieces.end() && piece->first < range.end / PieceSize; piece = pieces.erase(piece))
        mShare.Shrink(PieceSize + NodeCost);
}

}
