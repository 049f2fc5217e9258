#pragma once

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
        inet_ntop(ipVersion == 4 ? AF_INET : AF_INET6, address, mText.data(), mText.size());
    }

    [[nodiscard]] std::string_view View() const { return mText.data(); }

private:
    std::array<char, INET6_ADDRSTRLEN> mText{};
};

}
