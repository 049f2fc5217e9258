#pragma once

#include "Control/Common/Failure.h"

#include <OpenNet/StatisticsProvider.h>

#include <fmt/core.h>

#include <stdexcept>

namespace OpenNet::Bench
{

using Console::Check;

inline void Expect(std::uint64_t actual, std::uint64_t expected, std::string_view what)
{
    if (actual != expected)
        throw std::runtime_error(fmt::format("Wrong result: {} is {}, not {}.", what, actual, expected));
}

inline std::uint64_t Count(StatisticsProvider& provider, const char* name)
{
    std::uint64_t value = 0;
    Check(provider.GetCounter(name, &value));
    return value;
}

}
