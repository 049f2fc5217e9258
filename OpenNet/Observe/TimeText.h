#pragma once

#include <fmt/chrono.h>

#include <array>
#include <charconv>
#include <utility>

namespace OpenNet::Internal
{

/// A time in UTC, to the microsecond. Records follow each other closely, so it keeps the text of the last second.
class TimeText
{
public:
    std::string_view Of(std::uint64_t time_ns)
    {
        if (const std::time_t second = time_ns / 1'000'000'000; std::exchange(mSecond, second) != second)
            fmt::format_to(mText.data(), "{:%FT%T}.000000+0000", fmt::gmtime(second));
        // The leading 1 keeps the zeros, and gives way to the point.
        std::to_chars(&mText[19], &mText[26], 1'000'000 + time_ns / 1000 % 1'000'000);
        mText[19] = '.';
        return {mText.data(), mText.size()};
    }

private:
    std::time_t mSecond = -1;
    std::array<char, 31> mText{};
};

}
