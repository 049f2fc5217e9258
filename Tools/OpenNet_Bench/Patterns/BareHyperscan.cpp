#include "Tools/OpenNet_Bench/Patterns/BareHyperscan.h"

#include "Tools/OpenNet_Bench/Row.h"

#include <hs.h>

#include <functional>
#include <future>
#include <numeric>

namespace OpenNet::Bench
{

namespace
{

using Database = std::shared_ptr<hs_database>;

Database CompileBare(std::span<const BenchPattern> patterns, unsigned commonFlags, bool asLiterals)
{
    std::vector<const char*> texts;
    std::vector<std::size_t> sizes;
    std::vector<unsigned> flags;
    for (const BenchPattern& pattern : patterns)
    {
        texts.push_back((asLiterals ? pattern.bytes : pattern.expression).c_str());
        sizes.push_back(pattern.bytes.size());
        flags.push_back(commonFlags | (pattern.isCaseless ? HS_FLAG_CASELESS : 0));
    }
    std::vector<unsigned> ids(patterns.size());
    std::iota(ids.begin(), ids.end(), 0);
    hs_database_t* database = nullptr;
    hs_compile_error_t* error = nullptr;
    if ((asLiterals ? hs_compile_lit_multi(texts.data(), flags.data(), ids.data(), sizes.data(), ids.size(),
                                           HS_MODE_BLOCK, nullptr, &database, &error)
                    : hs_compile_multi(texts.data(), flags.data(), ids.data(), ids.size(), HS_MODE_BLOCK, nullptr,
                                       &database, &error)) != HS_SUCCESS)
        throw std::runtime_error(error->message);
    return {database, hs_free_database};
}

class BareScanner
{
public:
    explicit BareScanner(const std::vector<Database>& databases) : mDatabases(databases)
    {
        hs_scratch_t* scratch = nullptr;
        for (const Database& database : databases)
            if (hs_alloc_scratch(database.get(), &scratch) != HS_SUCCESS)
                throw std::bad_alloc();
        mScratch.reset(scratch, hs_free_scratch);
    }

    unsigned CountMatches(const std::string& payload)
    {
        unsigned count = 0;
        const auto onMatch = [](unsigned, unsigned long long, unsigned long long, unsigned, void* sum) {
            ++*static_cast<unsigned*>(sum);
            return 0;
        };
        for (const Database& database : mDatabases)
            hs_scan(database.get(), payload.data(), payload.size(), 0, mScratch.get(), onMatch, &count);
        return count;
    }

private:
    const std::vector<Database>& mDatabases;
    std::shared_ptr<hs_scratch_t> mScratch;
};

}

BareHyperscan::BareHyperscan(std::span<const BenchPattern> patterns)
{
    const std::size_t stringQty =
        std::ranges::count_if(patterns, [](const BenchPattern& one) { return !one.bytes.empty(); });
    const auto build = [=](unsigned flags, bool splits) {
        Databases databases = {CompileBare(splits ? patterns.first(stringQty) : patterns, flags, splits)};
        if (splits && stringQty != patterns.size())
            databases.push_back(CompileBare(patterns.subspan(stringQty), flags, false));
        return databases;
    };
    std::vector<std::future<Databases>> builds;
    for (const unsigned flags : {0, HS_FLAG_SINGLEMATCH})
        for (const bool splits : {false, true})
            builds.push_back(std::async(std::launch::async, build, flags, splits));
    std::ranges::transform(builds, std::back_inserter(mWays), &std::future<Databases>::get);
}

std::vector<bool> BareHyperscan::WhichMatch(std::span<const std::string> payloads) const
{
    BareScanner scanner(mWays[mChosen]);
    std::vector<bool> matches;
    for (const std::string& payload : payloads)
        matches.push_back(scanner.CountMatches(payload) != 0);
    return matches;
}

void BareHyperscan::ChooseFor(std::span<const std::string> payloads)
{
    std::vector<double> rates(mWays.size());
    for (int round = 0; round < 3; ++round)
        for (mChosen = 0; mChosen < mWays.size(); ++mChosen)
            rates[mChosen] = std::max(rates[mChosen], Rate(payloads, 1, 0.03));
    mChosen = std::ranges::max_element(rates) - rates.begin();
}

double BareHyperscan::Rate(std::span<const std::string> payloads, unsigned threads, double seconds) const
{
    const auto search = [&] {
        BareScanner scanner(mWays[mChosen]);
        const Stopwatch watch;
        std::size_t count = 0;
        for (; watch.Seconds() < seconds; count += payloads.size())
            for (const std::string& payload : payloads)
                scanner.CountMatches(payload);
        return count / watch.Seconds() / 1e6;
    };
    std::vector<std::future<double>> searches(threads);
    std::ranges::generate(searches, [&] { return std::async(std::launch::async, search); });
    return std::transform_reduce(searches.begin(), searches.end(), 0.0, std::plus(),
                                 std::mem_fn(&std::future<double>::get));
}

}
