#pragma once

#include "OpenNet/Core/Error.h"

#include <cstdint>

// A model file is not trusted: these bound the time and the memory that it can ask for. Docs/Models.md lists them.

namespace OpenNet::Internal::Neural
{

/// With its external data.
constexpr std::int64_t MaxFileSize = 256 << 20;
/// Parsing makes an object of each message and string in the file, and widens each number in a list to 4 or 8 bytes.
constexpr std::int64_t MaxFileEntries = 1 << 19;
constexpr std::int64_t MaxFileNumbers = 1 << 24;
constexpr std::int64_t MaxNodes = 4096;
constexpr std::int64_t MaxRank = 8;
constexpr std::int64_t MaxInputSize = 65536;
constexpr std::int64_t MaxOutputSize = 65536;
constexpr std::int64_t MaxElements = 1 << 26;
/// Of all the intermediate results for one packet.
constexpr std::int64_t MaxRowBytes = 16 << 20;
/// Each part of a join counts, since it is a kernel of its own.
constexpr std::int64_t MaxSteps = 512;
/// The weights, positions and folded constants that loading works out.
constexpr std::int64_t MaxPlanElements = 1 << 28;
/// Any deeper, and a sum of products of bytes could overflow 32 bits.
constexpr std::int64_t MaxDepth = 65793;
/// The same for weights whose zero point is off the middle of their type, and which so reach 255.
constexpr std::int64_t MaxAsymmetricDepth = 33025;

inline void RequireAtMost(std::int64_t amount, std::int64_t limit, const char* what)
{
    if (amount > limit)
        throw Error(STATUS_INVALID_MODEL, "{} {} are past the limit of {}. Use a smaller network.", amount, what,
                    limit);
}

/// A file that breaks ONNX's own rules.
template <typename... Arguments>
Error Damaged(fmt::format_string<Arguments...> format, Arguments&&... arguments)
{
    return {STATUS_INVALID_MODEL, "{}. Export the model again.",
            fmt::format(format, std::forward<Arguments>(arguments)...)};
}

/// Sound ONNX that cannot run here. The message says what to do.
template <typename... Arguments>
Error Unsupported(fmt::format_string<Arguments...> format, Arguments&&... arguments)
{
    return {STATUS_NOT_SUPPORTED, format, std::forward<Arguments>(arguments)...};
}

}
