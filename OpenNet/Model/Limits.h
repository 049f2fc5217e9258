#pragma once

#include "OpenNet/Core/Error.h"

#include <cstdint>

// A model file is not trusted: these bound the time and the memory that it can ask for. Docs/Models.md lists them.

namespace OpenNet::Internal::Neural
{

/// This limit includes the model's external data.
constexpr std::int64_t MaxFileSize = 256 << 20;
/// Parsing makes an object of each message and string in the file, and widens each number in a list to 4 or 8 bytes.
constexpr std::int64_t MaxFileEntries = 1 << 19;
constexpr std::int64_t MaxFileNumbers = 1 << 24;
constexpr std::int64_t MaxNodes = 4096;
/// This limits the strings in lists, of which each node of a tree has one.
constexpr std::int64_t MaxTreeNodes = 1 << 20;
constexpr std::int64_t MaxTreeDepth = 4096;
constexpr std::int64_t MaxOutputs = 64;
constexpr std::int64_t MaxRank = 8;
constexpr std::int64_t MaxInputSize = 65536;
constexpr std::int64_t MaxOutputSize = 65536;
constexpr std::int64_t MaxElements = 1 << 26;
/// This limits the total size of the intermediate results for one packet.
constexpr std::int64_t MaxRowBytes = 16 << 20;
/// Each input of a concatenation counts as a step, since it needs its own kernel launch.
constexpr std::int64_t MaxSteps = 512;
/// This limits the weights, indices and folded constants that are computed while loading.
constexpr std::int64_t MaxPlanElements = 1 << 28;
/// With a greater depth, a sum of products of bytes could overflow 32 bits.
constexpr std::int64_t MaxDepth = 65793;
/// The depth limit for asymmetric weights, which can differ from their zero point by up to 255.
constexpr std::int64_t MaxAsymmetricDepth = 33025;

inline void RequireAtMost(std::int64_t amount, std::int64_t limit, const char* what)
{
    if (amount > limit)
        throw Error(STATUS_INVALID_MODEL, "{} {} are past the limit of {}. Use a smaller model.", amount, what, limit);
}

/// Makes the error for a file that violates the ONNX specification.
template <typename... Arguments>
Error Damaged(fmt::format_string<Arguments...> format, Arguments&&... arguments)
{
    return {STATUS_INVALID_MODEL, "{}. Export the model again.",
            fmt::format(format, std::forward<Arguments>(arguments)...)};
}

/// Makes the error for valid ONNX that OpenNet cannot run. The message should say what to do.
template <typename... Arguments>
Error Unsupported(fmt::format_string<Arguments...> format, Arguments&&... arguments)
{
    return {STATUS_NOT_SUPPORTED, format, std::forward<Arguments>(arguments)...};
}

}
