#include "OpenNet/Stages/Names/QuicKeys.h"

#include "OpenNet/Core/Error.h"

#include <openssl/core_names.h>

namespace OpenNet::Internal
{

namespace
{

const unsigned char* Unsigned(std::string_view bytes)
{
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

void RequireOpenSsl(bool succeeded)
{
    if (!succeeded)
        throw Error(STATUS_NOT_SUPPORTED, "OpenSSL refuses HMAC-SHA256 or AES-128, which QUIC's names need. Check its "
                                          "configuration, and OPENSSL_CONF.");
}

}

QuicKeys::QuicKeys()
    : mHmac(nullptr, EVP_MAC_CTX_free), mHeaderCipher(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free),
      mPayloadCipher(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free)
{
    const Owned<EVP_MAC> hmac(EVP_MAC_fetch(nullptr, "HMAC", nullptr), EVP_MAC_free);
    RequireOpenSsl(hmac != nullptr);
    mHmac.reset(EVP_MAC_CTX_new(hmac.get()));
    std::string digest = "SHA256";
    const std::array parameters = {OSSL_PARAM_construct_utf8_string(OSSL_MAC_PARAM_DIGEST, digest.data(), 0),
                                   OSSL_PARAM_construct_end()};
    RequireOpenSsl(mHmac != nullptr && mHeaderCipher != nullptr && mPayloadCipher != nullptr &&
                   EVP_MAC_CTX_set_params(mHmac.get(), parameters.data()) == 1 &&
                   EVP_EncryptInit_ex(mHeaderCipher.get(), EVP_aes_128_ecb(), nullptr, nullptr, nullptr) == 1 &&
                   EVP_DecryptInit_ex(mPayloadCipher.get(), EVP_aes_128_gcm(), nullptr, nullptr, nullptr) == 1);
}

QuicKeys::Digest QuicKeys::Hmac(const void* key, std::size_t keySize, std::string_view message)
{
    Digest digest{};
    std::size_t size = 0;
    RequireOpenSsl(EVP_MAC_init(mHmac.get(), static_cast<const unsigned char*>(key), keySize, nullptr) == 1 &&
                   EVP_MAC_update(mHmac.get(), Unsigned(message), message.size()) == 1 &&
                   EVP_MAC_final(mHmac.get(), digest.data(), &size, digest.size()) == 1);
    return digest;
}

QuicKeys::Digest QuicKeys::Expand(const Digest& secret, const std::string& label, char size)
{
    const std::string whole = "tls13 " + label;
    return Hmac(secret.data(), secret.size(),
                std::string{0, size, static_cast<char>(whole.size())} + whole + std::string{0, 1});
}

void QuicKeys::Derive(std::string_view salt, std::string_view labelPrefix, std::string_view connectionId)
{
    const Digest secret = Expand(Hmac(salt.data(), salt.size(), connectionId), "client in", 32);
    mKey = Expand(secret, std::string(labelPrefix) + " key", 16);
    mIv = Expand(secret, std::string(labelPrefix) + " iv", 12);
    mHeaderKey = Expand(secret, std::string(labelPrefix) + " hp", 16);
}

bool QuicKeys::Open(std::string_view packet, std::size_t numberOffset, std::string& frames)
{
    constexpr std::size_t LongestNumber = 4;
    constexpr int TagSize = 16;
    constexpr std::size_t NonceSize = 12;
    if (packet.size() < numberOffset + LongestNumber + TagSize)
        return false;
    Digest mask{};
    int size = 0;
    RequireOpenSsl(EVP_EncryptInit_ex(mHeaderCipher.get(), nullptr, nullptr, mHeaderKey.data(), nullptr) == 1 &&
                   EVP_EncryptUpdate(mHeaderCipher.get(), mask.data(), &size,
                                     Unsigned(packet) + numberOffset + LongestNumber, TagSize) == 1);

    const std::size_t numberSize = ((packet[0] ^ mask[0]) & 3) + 1;
    std::string header(packet.substr(0, numberOffset + numberSize));
    header[0] = static_cast<char>(header[0] ^ (mask[0] & 0x0f));
    Digest nonce = mIv;
    for (std::size_t i = 0; i < numberSize; ++i)
    {
        header[numberOffset + i] = static_cast<char>(header[numberOffset + i] ^ mask[1 + i]);
        nonce[NonceSize - numberSize + i] ^= header[numberOffset + i];
    }

    frames = packet.substr(header.size());
    auto* const text = reinterpret_cast<unsigned char*>(frames.data());
    const int textSize = static_cast<int>(frames.size()) - TagSize;
    EVP_CIPHER_CTX* const cipher = mPayloadCipher.get();
    const bool isAuthentic =
        EVP_DecryptInit_ex(cipher, nullptr, nullptr, mKey.data(), nonce.data()) == 1 &&
        EVP_DecryptUpdate(cipher, nullptr, &size, Unsigned(header), static_cast<int>(header.size())) == 1 &&
        EVP_DecryptUpdate(cipher, text, &size, text, textSize) == 1 &&
        EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_AEAD_SET_TAG, TagSize, text + textSize) == 1 &&
        EVP_DecryptFinal_ex(cipher, text, &size) == 1;
    frames.resize(textSize);
    return isAuthentic;
}

}
