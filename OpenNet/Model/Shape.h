#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace OpenNet::Internal::Neural
{

/// In ONNX's order: the last axis varies fastest.
using Shape = std::vector<std::int64_t>;

/// For each element of one tensor, its position in another, or Padding.
using Index = std::vector<std::int32_t>;
constexpr std::int32_t Padding = -1;

/// Refuses a negative size, too many axes and too many elements.
std::int64_t Count(const Shape& shape);

/// Axes `first` to `last`, the latter left out.
Shape Axes(const Shape& shape, std::size_t first, std::size_t last = SIZE_MAX);
Shape Joined(Shape front, const Shape& back);

Shape StridesOf(const Shape& shape);
Index StridedIndex(const Shape& shape, const Shape& strides, std::int64_t offset = 0);
/// 0 to `count` - 1.
Index Sequence(std::int64_t count);

/// By NumPy's rule.
Shape Broadcast(const Shape& a, const Shape& b);

std::string ToString(const Shape& shape);

}
