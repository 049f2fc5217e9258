#pragma once

#include <openssl/evp.h>

#include <array>
#include <memory>
#include <string>
#include <string_view>

namespace OpenNet::Internal
{

/// The keys that protect a client's Initial packets. Anyone can derive them (RFC 9001, 5.2). One thread uses it.
class QuicKeys
{
public:
    QuicKeys();

    /// `labelPrefix` is "quic", or "quicv2" for version 2.
    void Derive(std::string_view salt, std::string_view labelPrefix, std::string_view connectionId);
    /// Removes a packet's protection (RFC 9001, 5.3 and 5.4). Returns false if these are not its keys.
    [[nodiscard]] bool Open(std::string_view packet, std::size_t numberOffset, std::string& frames);

private:
    using Digest = std::array<unsigned char, 32>;
    template <typename T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;

    Digest Hmac(const void* key, std::size_t keySize, std::string_view message);
    /// HKDF-Expand-Label (RFC 8446, 7.1), of which the first `size` bytes count.
    Digest Expand(const Digest& secret, const std::string& label, char size);

    Owned<EVP_MAC_CTX> mHmac;
    Owned<EVP_CIPHER_CTX> mHeaderCipher;
    Owned<EVP_CIPHER_CTX> mPayloadCipher;
    Digest mKey{};
    Digest mIv{};
    Digest mHeaderKey{};
};

}
