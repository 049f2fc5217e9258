#include "Tests/Payloads/Messages.h"

#include "Tests/Support/Conversation.h"

#include <openssl/evp.h>
#include <openssl/hmac.h>

#include <memory>
#include <sstream>

namespace OpenNet::Test
{

namespace
{

unsigned char* Octets(std::string& bytes)
{
    return reinterpret_cast<unsigned char*>(bytes.data());
}

std::string HmacSha256(const std::string& key, std::string message)
{
    std::string digest(32, 0);
    HMAC(EVP_sha256(), key.data(), key.size(), Octets(message), message.size(), Octets(digest), nullptr);
    return digest;
}

std::string ExpandLabel(const std::string& secret, const std::string& label, unsigned size)
{
    return HmacSha256(secret, BigEndian16(size) + static_cast<char>(6 + label.size()) + "tls13 " + label + Hex("00 01"))
        .substr(0, size);
}

/// With a nonce it is AES-GCM, and the tag follows the text. Without one it is a single block of AES.
std::string Encrypt(std::string key, std::string nonce, std::string associated, std::string text)
{
    const std::unique_ptr<EVP_CIPHER_CTX, void (*)(EVP_CIPHER_CTX*)> cipher(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
    EVP_EncryptInit(cipher.get(), nonce.empty() ? EVP_aes_128_ecb() : EVP_aes_128_gcm(), Octets(key), Octets(nonce));
    int size = 0;
    if (!nonce.empty())
        EVP_EncryptUpdate(cipher.get(), nullptr, &size, Octets(associated), associated.size());
    EVP_EncryptUpdate(cipher.get(), Octets(text), &size, Octets(text), text.size());
    if (nonce.empty())
        return text;
    std::string tag(16, 0);
    EVP_EncryptFinal(cipher.get(), Octets(tag), &size);
    EVP_CIPHER_CTX_ctrl(cipher.get(), EVP_CTRL_AEAD_GET_TAG, tag.size(), tag.data());
    return text + tag;
}

}

std::string Sized(const std::string& bytes)
{
    return BigEndian16(bytes.size()) + bytes;
}

std::string ClientHello(const std::string& name)
{
    const std::string serverName = name.empty() ? "" : Hex("0000") + Sized(Sized(Hex("00") + Sized(name)));
    return Hex("01 00") + Sized(Hex("0303") + std::string(32, 'r') + Hex("00 0004 1301 1302 01 00") +
                                Sized(Hex("002b 0003 02 0304") + serverName + Hex("0015 0004 00000000")));
}

std::string TlsRecords(const std::string& message, std::size_t recordSize)
{
    std::string records;
    for (std::size_t start = 0; start < message.size(); start += recordSize)
        records += Hex("16 0301") + Sized(message.substr(start, recordSize));
    return records;
}

std::string DnsQuery(const std::string& name)
{
    std::string query = Hex("1234 0100 0001 0000 0000 0000");
    std::istringstream labels(name);
    for (std::string label; std::getline(labels, label, '.');)
        query += static_cast<char>(label.size()) + label;
    return query + Hex("00 0001 0001");
}

std::string QuicCryptoFrame(std::size_t offset, const std::string& bytes)
{
    return Hex("06") + BigEndian16(0x4000 | offset) + BigEndian16(0x4000 | bytes.size()) + bytes;
}

// RFC 9001, 5, and RFC 9369, 3.
std::string QuicInitial(std::uint32_t version, const std::string& connectionId, unsigned number, std::string frames)
{
    const bool isV2 = version == QuicV2;
    const std::string salt =
        Hex(isV2 ? "0dede3def700a6db819381be6e269dcbf9bd2ed9" : "38762cf7f55934b34d179ae6a4c80cadccbb7f0a");
    const std::string secret = ExpandLabel(HmacSha256(salt, connectionId), "client in", 32);
    const std::string prefix = isV2 ? "quicv2 " : "quic ";
    frames.resize(1200);
    std::string header = Hex(isV2 ? "d0" : "c0") + BigEndian32(version) + static_cast<char>(connectionId.size()) +
                         connectionId + Hex("00 00") + BigEndian16(0x4000 | (1 + frames.size() + 16)) +
                         static_cast<char>(number);
    std::string nonce = ExpandLabel(secret, prefix + "iv", 12);
    nonce.back() ^= header.back();
    const std::string sealed = Encrypt(ExpandLabel(secret, prefix + "key", 16), nonce, header, frames);
    const std::string mask = Encrypt(ExpandLabel(secret, prefix + "hp", 16), "", "", sealed.substr(3, 16));
    header.front() ^= mask[0] & 0x0f;
    header.back() ^= mask[1];
    return header + sealed;
}

}
