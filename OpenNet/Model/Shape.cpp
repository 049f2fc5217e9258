#include "OpenNet/Model/Shape.h"

#include "OpenNet/Model/Limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace OpenNet::Internal::Neural
{

std::int64_t Count(const Shape& shape)
{
    RequireAtMost(std::ssize(shape), MaxRank, "axes");
    // An empty tensor's other axes are bounded too, since strides multiply them.
    std::int64_t count = 1;
    bool empty = false;
    for (const std::int64_t size : shape)
    {
        if (size < 0)
            throw Damaged("the shape {} has a negative size", ToString(shape));
        RequireAtMost(size, MaxElements, "elements in a tensor");
        count *= std::max<std::int64_t>(size, 1);
        RequireAtMost(count, MaxElements, "elements in a tensor");
        empty = empty || size == 0;
    }
    return empty ? 0 : count;
}

Shape Axes(const Shape& shape, std::size_t first, std::size_t last)
{
    last = std::min(last, shape.size());
    return {shape.begin() + std::min(first, last), shape.begin() + last};
}

Shape Joined(Shape front, const Shape& back)
{
    for (const std::int64_t size : back)
        front.push_back(size);
    return front;
}

Shape StridesOf(const Shape& shape)
{
    Shape strides(shape.size());
    std::exclusive_scan(shape.rbegin(), shape.rend(), strides.rbegin(), std::int64_t{1}, std::multiplies());
    return strides;
}

Index StridedIndex(const Shape& shape, const Shape& strides, std::int64_t offset)
{
    Index index(Count(shape));
    if (index.empty())
        return index;

    // Each axis repeats the block that the faster ones have filled.
    index[0] = static_cast<std::int32_t>(offset);
    std::size_t filled = 1;
    for (std::size_t axis = shape.size(); axis-- > 0;)
    {
        const std::size_t block = filled;
        for (; filled < block * shape[axis]; ++filled)
            index[filled] = static_cast<std::int32_t>(index[filled - block] + strides[axis]);
    }
    return index;
}

Index Sequence(std::int64_t count)
{
    return StridedIndex({count}, {1});
}

Shape Broadcast(const Shape& a, const Shape& b)
{
    Shape result = a.size() >= b.size() ? a : b;
    const Shape& shorter = a.size() >= b.size() ? b : a;
    auto size = result.end() - std::ssize(shorter);
    for (const std::int64_t other : shorter)
    {
        if (*size == 1)
            *size = other;
        else if (other != 1 && other != *size)
            throw Damaged("the shapes {} and {} do not broadcast", ToString(a), ToString(b));
        ++size;
    }
    return result;
}

std::string ToString(const Shape& shape)
{
    return fmt::format("[{}]", fmt::join(shape, ", "));
}

}
