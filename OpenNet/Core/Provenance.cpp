#include "OpenNet/Core/Provenance.h"

#include "OpenNet/Core/Error.h"

#include <openssl/evp.h>

#include <algorithm>
#include <array>
#include <chrono>

namespace OpenNet::Internal
{

ProvenanceBuilder::ProvenanceBuilder() : mDigest(EVP_MD_CTX_new(), EVP_MD_CTX_free)
{
    if (mDigest == nullptr || EVP_DigestInit_ex(mDigest.get(), EVP_sha256(), nullptr) != 1)
        throw Error(STATUS_NOT_SUPPORTED, "OpenSSL offers no SHA-256. Check its configuration, and OPENSSL_CONF.");
}

bool ProvenanceBuilder::AddFile(const std::string& path)
{
    const bool isNew = std::ranges::find(mFiles, path) == mFiles.end();
    if (isNew)
        mFiles.push_back(path);
    return isNew;
}

void ProvenanceBuilder::AddBytes(std::string_view bytes)
{
    EVP_DigestUpdate(mDigest.get(), bytes.data(), bytes.size());
}

Provenance ProvenanceBuilder::Finish(std::string name)
{
    std::array<unsigned char, 32> digest{};
    EVP_DigestFinal_ex(mDigest.get(), digest.data(), nullptr);
    std::string hash;
    for (const unsigned char byte : digest)
        hash += fmt::format("{:02x}", byte);
    const std::chrono::nanoseconds now = std::chrono::system_clock::now().time_since_epoch();
    return {std::move(name), std::move(mFiles), hash, static_cast<std::uint64_t>(now.count())};
}

}
