#pragma once

#include "Tests/Support/Rig.h"

#include <cstring>

namespace OpenNet::Test
{

constexpr const char* StampKernel = "Tests/Pipeline/stamp.cl";

inline std::string Word(std::uint32_t value)
{
    return {reinterpret_cast<const char*>(&value), sizeof(value)};
}

/// Word 0 is the kernel's stamp, and word 1 its table's.
inline std::uint32_t WordOf(const std::string& frame, std::size_t index)
{
    std::uint32_t word = 0;
    std::memcpy(&word, &frame.at(4 * index), sizeof(word));
    return word;
}

inline std::uint32_t WordOf(UserBuffer& buffer)
{
    std::uint32_t word = 0;
    REQUIRE_OK(buffer.Read(0, &word, sizeof(word)));
    return word;
}

}
