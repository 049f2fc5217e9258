#include "OpenNet/Stages/Flow/FlowSequence.h"

#include <algorithm>
#include <cmath>

namespace OpenNet::Internal
{

bool FlowSequence::TakeRange(unsigned sender, std::int64_t begin, std::int64_t end)
{
    if (std::ranges::any_of(mRanges, [&](const Range& known) {
            return known.sender == sender && known.begin <= begin && end <= known.end;
        }))
        return false;
    std::erase_if(mRanges, [&](const Range& known) {
        if (known.sender != sender || known.end < begin || end < known.begin)
            return false;
        begin = std::min(begin, known.begin);
        end = std::max(end, known.end);
        return true;
    });
    mRanges.push_back({sender, begin, end});
    return true;
}

bool FlowSequence::Add(std::uint64_t time_ns, bool toServer, std::uint32_t size)
{
    // The first payload also pays for the flow's details. Few flows have more than one range in each direction.
    constexpr std::int64_t FirstCost = 256;
    if (!mShare.Grow(2 * sizeof(Payload) + (mPayloads.empty() ? FirstCost : 0) +
                     (mRanges.size() > 2 ? 2 * sizeof(Range) : 0)))
        return false;
    const std::uint64_t gap = mPayloads.empty() ? 0 : time_ns - std::min(time_ns, mLastTime);
    mPayloads.push_back({static_cast<float>(static_cast<double>(gap) / 1e6),
                         toServer ? static_cast<float>(size) : -static_cast<float>(size)});
    mLastTime = time_ns;
    return true;
}

std::vector<float> FlowSequence::Row() const
{
    std::vector<float> row(3 * length);
    for (std::size_t i = 0; i < std::min<std::size_t>(mPayloads.size(), length); ++i)
    {
        row[i] = mPayloads[i].gap_ms;
        row[length + i] = std::copysign(1.0F, mPayloads[i].size);
        row[2 * length + i] = std::abs(mPayloads[i].size);
    }
    return row;
}

}
