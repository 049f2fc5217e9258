#include "OpenNet/Observe/CommunityId.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Stages/Flow/Icmp.h"

#include <algorithm>
#include <cstring>

namespace OpenNet::Internal
{

CommunityId::CommunityId()
    : mSha1(EVP_MD_fetch(nullptr, "SHA1", nullptr), EVP_MD_free), mContext(EVP_MD_CTX_new(), EVP_MD_CTX_free)
{
}

std::string_view CommunityId::Of(const Flow& flow)
{
    // ICMP's type and its counterpart stand in for ports. A message that has none goes one way, and is not reordered.
    const bool isIcmp = IsIcmp(flow.mIpVersion, flow.mProtocol);
    const std::optional<unsigned> counterpart =
        isIcmp ? IcmpCounterpart(flow.mIpVersion, flow.mIcmpType) : std::nullopt;
    std::array<unsigned, 2> ports = {isIcmp ? unsigned{flow.mIcmpType} : flow.mClient.mPort,
                                     isIcmp ? counterpart.value_or(flow.mIcmpCode) : flow.mServer.mPort};
    std::array addresses = {&flow.mClient.mAddress[0], &flow.mServer.mAddress[0]};
    const std::size_t addressSize = flow.mIpVersion == 4 ? 4 : 16;
    if (const int order = std::memcmp(addresses[0], addresses[1], addressSize);
        (!isIcmp || counterpart) && (order > 0 || (order == 0 && ports[0] > ports[1])))
    {
        std::swap(addresses[0], addresses[1]);
        std::swap(ports[0], ports[1]);
    }

    std::array<unsigned char, 40> input{};
    unsigned char* end = input.data() + 2;
    for (const std::uint8_t* address : addresses)
        end = std::copy_n(address, addressSize, end);
    *end = flow.mProtocol;
    end += 2;
    for (const unsigned port : ports)
        if (isIcmp || (flow.mFlags.mHasPorts && flow.mProtocol != IPPROTO_UDPLITE))
        {
            *end++ = port >> 8;
            *end++ = port;
        }

    std::array<unsigned char, 20> digest{};
    if (mSha1 == nullptr || mContext == nullptr || EVP_DigestInit_ex(mContext.get(), mSha1.get(), nullptr) != 1 ||
        EVP_DigestUpdate(mContext.get(), input.data(), end - input.data()) != 1 ||
        EVP_DigestFinal_ex(mContext.get(), digest.data(), nullptr) != 1)
        throw Error(STATUS_NOT_SUPPORTED,
                    "OpenSSL gives no SHA-1, which a flow's Community ID needs. See its configuration.");
    EVP_EncodeBlock(mText.data() + 2, digest.data(), digest.size());
    return {reinterpret_cast<const char*>(mText.data()), mText.size() - 1};
}

}
