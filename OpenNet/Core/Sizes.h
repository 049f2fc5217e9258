// Arithmetic on sizes that never wraps.
#pragma once

#include <unistd.h>

#include <cstddef>
#include <cstdint>

namespace OpenNet::Internal
{

constexpr std::size_t DivideUp(std::size_t value, std::size_t by)
{
    return value / by + (value % by != 0 ? 1 : 0);
}

constexpr std::size_t SaturatingAdd(std::size_t a, std::size_t b)
{
    return a > SIZE_MAX - b ? SIZE_MAX : a + b;
}

constexpr std::size_t SaturatingMultiply(std::size_t a, std::size_t b)
{
    return b != 0 && a > SIZE_MAX / b ? SIZE_MAX : a * b;
}

constexpr std::size_t RoundUp(std::size_t value, std::size_t to)
{
    return SaturatingMultiply(DivideUp(value, to), to);
}

inline std::size_t PageSize()
{
    return sysconf(_SC_PAGESIZE);
}

}
