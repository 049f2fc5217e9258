#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace OpenNet::Internal::Neural
{

/// The sizes are in ONNX's order: the last axis varies fastest.
using Shape = std::vector<std::int64_t>;

/// For each element of one tensor, its position in another, or Padding.
using Index = std::vector<std::int32_t>;
constexpr std::int32_t Padding = -1;

/// Returns the number of elements. Throws on a negative size, too many axes or too many elements.
std::int64_t Count(const Shape& shape);

/// Returns the axes from `first` up to, but not including, `last`.
Shape Axes(const Shape& shape, std::size_t first, std::size_t last = SIZE_MAX);
Shape Joined(Shape front, const Shape& back);

Shape StridesOf(const Shape& shape);
Index StridedIndex(const Shape& shape, const Shape& strides, std::int64_t offset = 0);
/// Returns the indices from 0 to `count` - 1.
Index Sequence(std::int64_t count);

/// Broadcasts two shapes by NumPy's rules.
Shape Broadcast(const Shape& a, const Shape& b);

std::string ToString(const Shape& shape);

}
