#pragma once

#include <OpenNet/Flow.h>

#include <openssl/evp.h>

#include <array>
#include <string_view>

namespace OpenNet::Internal
{

/// Computes version 1 of the Community ID with seed 0, by which Zeek, Suricata and Wireshark name a flow alike.
class CommunityId
{
public:
    CommunityId();

    /// The text ends in a NUL, and is valid until the next call.
    std::string_view Of(const Flow& flow);

private:
    std::unique_ptr<EVP_MD, void (*)(EVP_MD*)> mSha1;
    std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> mContext;
    /// The version, then 28 digits of base 64 and a NUL.
    std::array<unsigned char, 31> mText{'1', ':'};
};

}
