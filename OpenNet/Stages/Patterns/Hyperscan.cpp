#include "OpenNet/Stages/Patterns/Hyperscan.h"

#include "OpenNet/Core/Error.h"

#ifdef OPENNET_PATTERNS

#include <hs.h>

#include <cstdlib>
#include <numeric>

namespace OpenNet::Internal
{

namespace
{

unsigned HyperscanFlags(const Regex& regex)
{
    const auto ifHas = [&](char letter, unsigned flag) {
        return regex.flags.find(letter) != std::string::npos ? flag : 0;
    };
    return ifHas('i', HS_FLAG_CASELESS) | ifHas('s', HS_FLAG_DOTALL) | ifHas('m', HS_FLAG_MULTILINE);
}

std::string TakeMessage(hs_compile_error_t* error)
{
    const std::unique_ptr<hs_compile_error_t, hs_error_t (*)(hs_compile_error_t*)> owned(error, hs_free_compile_error);
    return error->message;
}

}

std::optional<std::string> FindFault(const Regex& regex)
{
    hs_expr_info_t* info = nullptr;
    hs_compile_error_t* error = nullptr;
    if (hs_expression_info(regex.text.c_str(), HyperscanFlags(regex), &info, &error) != HS_SUCCESS)
        return TakeMessage(error);
    const std::unique_ptr<hs_expr_info_t, void (*)(void*)> owned(info, std::free);
    return info->min_width == 0 ? std::optional<std::string>("It matches the empty payload.") : std::nullopt;
}

RegexDatabase::RegexDatabase(std::span<const Regex> regexes) : mRegexQty(regexes.size())
{
    if (hs_valid_platform() != HS_SUCCESS)
        throw Error(STATUS_NOT_SUPPORTED, "Patterns need Hyperscan, which needs a processor with SSSE3.");
    if (regexes.empty())
        return;
    std::vector<const char*> texts;
    std::vector<unsigned> flags;
    for (const Regex& regex : regexes)
    {
        texts.push_back(regex.text.c_str());
        flags.push_back(HyperscanFlags(regex));
    }
    std::vector<unsigned> indexes(regexes.size());
    std::iota(indexes.begin(), indexes.end(), 0);
    hs_database_t* database = nullptr;
    hs_compile_error_t* error = nullptr;
    if (hs_compile_multi(texts.data(), flags.data(), indexes.data(), texts.size(), HS_MODE_BLOCK, nullptr, &database,
                         &error) == HS_SUCCESS)
        mDatabase.reset(database, hs_free_database);
    else if (const int index = error->expression; index >= 0)
        throw RegexFault{static_cast<std::size_t>(index), TakeMessage(error)};
    else
        throw Error(STATUS_INVALID_ARGUMENT, "Hyperscan cannot build these patterns together: {}", TakeMessage(error));
}

std::size_t RegexDatabase::MemorySize() const
{
    std::size_t size = 0;
    return hs_database_size(mDatabase.get(), &size) == HS_SUCCESS ? size : 0;
}

RegexScanner::RegexScanner(const RegexDatabase& database) : mDatabase(database.mDatabase), mIsHit(database.mRegexQty)
{
    hs_scratch_t* scratch = nullptr;
    if (mDatabase != nullptr && hs_alloc_scratch(mDatabase.get(), &scratch) != HS_SUCCESS)
        throw std::bad_alloc();
    mScratch.reset(scratch, hs_free_scratch);
}

const std::vector<RegexScanner::Hit>& RegexScanner::Scan(std::string_view bytes, OnMatch onMatch)
{
    mHits.clear();
    if (mDatabase != nullptr && !bytes.empty())
        if (const hs_error_t code =
                hs_scan(mDatabase.get(), bytes.data(), bytes.size(), 0, mScratch.get(), onMatch, this);
            code != HS_SUCCESS)
            throw Error(STATUS_NOT_SUPPORTED, "Hyperscan failed on a payload, with the code {}.", code);
    return mHits;
}

}

#else

namespace OpenNet::Internal
{

std::optional<std::string> FindFault(const Regex& /*regex*/)
{
    return std::nullopt;
}

RegexDatabase::RegexDatabase(std::span<const Regex> /*regexes*/)
{
    throw Error(STATUS_NOT_SUPPORTED, "This build of OpenNet has no patterns. Build it with -DOPENNET_PATTERNS=ON.");
}

std::size_t RegexDatabase::MemorySize() const
{
    return 0;
}

RegexScanner::RegexScanner(const RegexDatabase& /*database*/) {}

const std::vector<RegexScanner::Hit>& RegexScanner::Scan(std::string_view /*bytes*/, OnMatch /*onMatch*/)
{
    return mHits;
}

}

#endif

namespace OpenNet::Internal
{

const std::vector<RegexScanner::Hit>& RegexScanner::FindAll(std::string_view bytes)
{
    return Scan(bytes, [](unsigned index, unsigned long long, unsigned long long end, unsigned, void* context) {
        static_cast<RegexScanner*>(context)->mHits.push_back({index, static_cast<unsigned>(end)});
        return 0;
    });
}

const std::vector<RegexScanner::Hit>& RegexScanner::FindFirst(std::string_view bytes)
{
    Scan(bytes, [](unsigned index, unsigned long long, unsigned long long end, unsigned, void* context) {
        RegexScanner& self = *static_cast<RegexScanner*>(context);
        if (!self.mIsHit[index])
            self.mHits.push_back({index, static_cast<unsigned>(end)});
        self.mIsHit[index] = true;
        return 0;
    });
    for (const Hit& hit : mHits)
        mIsHit[hit.index] = false;
    return mHits;
}

}
