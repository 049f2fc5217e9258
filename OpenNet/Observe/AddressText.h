#pragma once

#include <fmt/compile.h>

#include <arpa/inet.h>

#include <array>
#include <string_view>

namespace OpenNet::Internal
{

/// An IPv4 or IPv6 address as people write it.
class AddressText
{
public:
    AddressText(unsigned ipVersion, const void* address)
    {
        // inet_ntop goes through printf, which takes several times as long.
        const auto* const bytes = static_cast<const unsigned char*>(address);
        if (ipVersion == 4)
            fmt::format_to(mText.data(), FMT_COMPILE("{}.{}.{}.{}"), bytes[0], bytes[1], bytes[2], bytes[3]);
        else
            inet_ntop(AF_INET6, address, mText.data(), mText.size());
    }

    [[nodiscard]] std::string_view View() const { return mText.data(); }

private:
    std::array<char, INET6_ADDRSTRLEN> mText{};
};

}
