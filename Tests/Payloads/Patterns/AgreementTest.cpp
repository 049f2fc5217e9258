// Each packet's ids are those of bare Hyperscan, which is given one pattern at a time.
#include "Tests/Payloads/PayloadJob.h"
#include "Tests/Support/SearchPath.h"

#include <OpenNet/Observer.h>
#include <OpenNet/PatternSet.h>

#include <hs.h>

#include <random>
#include <set>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

using Ids = std::vector<std::uint32_t>;

/// An expression, and some bytes that it is likely to match.
struct Sample
{
    std::string expression;
    std::string bytes;

    void operator+=(const Sample& other)
    {
        expression += other.expression;
        bytes += other.bytes;
    }
};

struct TestPattern
{
    std::uint32_t id;
    Sample sample;
    std::string flags;
};

/// Null for what Hyperscan refuses.
std::shared_ptr<hs_database_t> CompileAlone(const TestPattern& pattern)
{
    unsigned flags = 0;
    for (const char letter : pattern.flags)
        flags |= letter == 'i' ? HS_FLAG_CASELESS : letter == 's' ? HS_FLAG_DOTALL : HS_FLAG_MULTILINE;
    hs_database_t* database = nullptr;
    hs_compile_error_t* error = nullptr;
    if (hs_compile(pattern.sample.expression.c_str(), flags, HS_MODE_BLOCK, nullptr, &database, &error) == HS_SUCCESS)
        return {database, hs_free_database};
    hs_free_compile_error(error);
    return nullptr;
}

std::vector<Ids> BareIds(const std::vector<TestPattern>& patterns, const Frames& payloads)
{
    std::vector<std::set<std::uint32_t>> sets(payloads.size());
    hs_scratch_t* scratch = nullptr;
    const auto stop = [](unsigned, unsigned long long, unsigned long long, unsigned, void*) { return 1; };
    for (const TestPattern& pattern : patterns)
    {
        const auto database = CompileAlone(pattern);
        BOOST_REQUIRE(hs_alloc_scratch(database.get(), &scratch) == HS_SUCCESS);
        for (std::size_t i = 0; i < payloads.size(); ++i)
            if (hs_scan(database.get(), payloads[i].data(), payloads[i].size(), 0, scratch, stop, nullptr) ==
                HS_SCAN_TERMINATED)
                sets[i].insert(pattern.id);
    }
    hs_free_scratch(scratch);
    std::vector<Ids> ids;
    std::ranges::transform(sets, std::back_inserter(ids), [](const auto& set) { return Ids(set.begin(), set.end()); });
    return ids;
}

class RandomPatterns
{
public:
    explicit RandomPatterns(unsigned seed) : mRandom(seed) {}

    TestPattern String(std::size_t size)
    {
        Sample sample;
        while (sample.bytes.size() < size)
            sample += Byte();
        return {Below(8) == 0 ? UINT32_MAX - Below(3) : Below(1000), sample, Below(2) == 0 ? "i" : ""};
    }

    /// Each has a string that it requires, so that the device does the first search.
    TestPattern Expression()
    {
        for (;;)
        {
            TestPattern pattern{Below(1000), Sequence(0), Pick<std::string>({"", "i", "s", "m", "ism"})};
            pattern.sample += Byte();
            pattern.sample += Sequence(1);
            PatternSet set;
            if (CompileAlone(pattern) != nullptr &&
                set.Load(mFolder.Write("one", FileText({pattern})).c_str()) == STATUS_OK &&
                Displayed([&](FILE* out) { return set.Display(out); }).find("has no string") == std::string::npos)
                return pattern;
        }
    }

    /// The patterns' samples, some of them changed or cut, between other bytes.
    std::string Payload(const std::vector<TestPattern>& patterns, std::size_t size)
    {
        std::string payload;
        while (payload.size() < size)
        {
            std::string part = Below(3) == 0 ? Pick(patterns).sample.bytes : std::string(1 + Below(1 + size / 4), '~');
            if (Below(3) == 0)
                part[Below(part.size())] ^= Pick<char>({0x20, 0x20, 1});
            payload += part;
        }
        return Below(2) == 0 ? payload.substr(payload.size() - size) : payload;
    }

    static std::string FileText(const std::vector<TestPattern>& patterns)
    {
        std::string text;
        for (const TestPattern& pattern : patterns)
            text += fmt::format("{}:/{}/{}\n", pattern.id, pattern.sample.expression, pattern.flags);
        return text;
    }

    unsigned Below(std::size_t limit) { return mRandom() % limit; }

private:
    template <typename T>
    T Pick(const std::vector<T>& choices)
    {
        return choices[Below(choices.size())];
    }

    /// Several of these differ only in the bit that sets a letter's case.
    Sample Byte()
    {
        const char byte =
            Pick<char>({'a', 'b', 'c', 'A', 'B', '1', '@', '`', '[', '{', ' ', 0, '\n', '\v', '\xc1', '\xe1'});
        return {std::isalnum(static_cast<unsigned char>(byte)) != 0 ? std::string(1, byte)
                                                                    : fmt::format("\\x{:02x}", byte & 0xff),
                {byte}};
    }

    Sample Atom(unsigned depth)
    {
        if (Below(3) != 0)
            return Byte();
        if (depth < 2 && Below(3) == 0)
        {
            const Sample one = Sequence(depth + 1);
            const Sample other = Below(2) == 0 ? one : Sequence(depth + 1);
            return {Pick<std::string>({"(", "(?:", "(?i:", "(?-i:", "(?x: "}) + one.expression + "|" +
                        other.expression + ")",
                    Below(2) == 0 ? one.bytes : other.bytes};
        }
        // Other libraries read several of these differently. To RE2, for one, \v is a single byte.
        return Pick<Sample>({{"\\v", "\n"},  {"\\v", "\x85"},  {"\\V", "v"},         {"\\h", "\xa0"},
                             {"\\s", "\v"},  {"\\e", "\x1b"},  {"\\cA", "\1"},       {"\\0", {0}},
                             {"\\101", "A"}, {"\\xb", "\v"},   {"\\x{61}", "a"},     {"\\Qa.|\\E", "a.|"},
                             {"\\d", "1"},   {"\\W", "@"},     {".", "\n"},          {"\\.", "."},
                             {"[]a]", "]"},  {"[^\\]b]", "c"}, {"[[:upper:]]", "B"}, {"\\b", ""},
                             {"^", ""},      {"$", ""},        {"(?i)", ""},         {"(?#a)", ""},
                             {"{", "{"},     {"/", "/"}});
    }

    Sample Sequence(unsigned depth)
    {
        Sample sequence;
        for (unsigned left = 1 + Below(4); left != 0; --left)
        {
            const Sample atom = Atom(depth);
            const auto [repeat, count] =
                Below(4) != 0
                    ? std::pair("", 1)
                    : Pick<std::pair<const char*, int>>(
                          {{"?", 0}, {"*", 0}, {"*", 2}, {"+", 3}, {"+?", 1}, {"{2}", 2}, {"{0,2}", 0}, {"{1,}", 2}});
            sequence.expression += atom.expression + repeat;
            for (int i = 0; i < count; ++i)
                sequence.bytes += atom.bytes;
        }
        return sequence;
    }

    std::mt19937 mRandom;
    Folder mFolder;
};

/// Searches payloads through the library, on both paths.
struct Searcher : Observer
{
    explicit Searcher(const Adapter::Config& config = {})
    {
        REQUIRE_OK(wire.input.SetConfig(config));
        Kernel& kernel = wire.Load("Kernels/Examples/mac_swap.cl");
        REQUIRE_OK(wire.input.SetInputFilter(&kernel));
        REQUIRE_OK(wire.input.AddObserver(this));
    }

    Status Observe(const FinishedBatch& batch) override
    {
        for (unsigned i = 0; i < batch.GetPacketCount(); ++i)
            for (Ids& ids = found.emplace_back(); ids.size() < batch.GetMatchCount(i);)
                ids.push_back(batch.GetMatch(i, ids.size()));
        return STATUS_OK;
    }

    /// Returns how many payloads the device has left to the host.
    std::uint64_t Check(const std::vector<TestPattern>& patterns, const Frames& payloads)
    {
        const std::string text = RandomPatterns::FileText(patterns);
        PatternSet set;
        REQUIRE_OK(set.Load(wire.folder.Write("patterns", text).c_str()));
        const std::vector<Ids> expected = BareIds(patterns, payloads);
        matchedQty += payloads.size() - std::ranges::count(expected, Ids());
        // The headers put the payloads at several alignments. What follows a datagram is no part of it.
        Frames frames;
        for (const std::string& payload : payloads)
            frames.push_back(
                (frames.size() % 2 == 0
                     ? UdpFrame(payload)
                     : Ethernet(0x86dd, IPv6(6, Tcp(payload, 80, std::string(frames.size() % 5 * 4, 1))))) +
                "abc");
        std::uint64_t before = 0;
        for (const char* path : SearchPaths)
        {
            const ForcedSearchPath forced(path);
            REQUIRE_OK(wire.input.SetPatterns(&set));
            before = Count(wire.input, "pattern_host_searches");
            found.clear();
            wire.Pass(wire.input, frames);
            BOOST_TEST_REQUIRE(found.size() == payloads.size());
            for (std::size_t i = 0; i < payloads.size(); ++i)
                BOOST_TEST_REQUIRE((found[i] == expected[i]), path << ", payload " << i << ": " << Json(found[i])
                                                                   << " is not " << Json(expected[i]) << '\n'
                                                                   << text);
        }
        return Count(wire.input, "pattern_host_searches") - before;
    }

    std::vector<Ids> found;
    std::size_t matchedQty = 0;
    Wire wire;
};

Frames RandomPayloads(RandomPatterns& random, const std::vector<TestPattern>& patterns, unsigned count,
                      unsigned largest)
{
    Frames payloads(count);
    std::ranges::generate(payloads, [&] { return random.Payload(patterns, random.Below(1 + random.Below(largest))); });
    return payloads;
}

}

BOOST_AUTO_TEST_SUITE(PatternsAgreeWithHyperscan)

BOOST_AUTO_TEST_CASE(StringsOfOneByteAndMoreNeedNoHost)
{
    unsigned seed = 0;
    for (const Adapter::Config& config : EveryPath())
    {
        Searcher searcher(config);
        for (int round = 0; round < 3; ++round)
        {
            RandomPatterns random(++seed);
            std::vector<TestPattern> patterns;
            for (unsigned size = 1; size <= 60; ++size)
                patterns.push_back(random.String(size % 3 == 0 ? 1 + size % 4 : size + 3));
            BOOST_TEST(searcher.Check(patterns, RandomPayloads(random, patterns, 300, 1300)) == 0);
        }
        BOOST_TEST(searcher.matchedQty > 450);
    }
}

// The sets are small, since the host finds all the matches of a payload that any one expression has sent to it.
BOOST_AUTO_TEST_CASE(Expressions)
{
    Searcher searcher;
    std::uint64_t hostQty = 0;
    for (unsigned seed = 0; seed < 150; ++seed)
    {
        RandomPatterns random(seed);
        const std::vector<TestPattern> patterns = {random.Expression(), random.Expression(), random.String(5)};
        hostQty += searcher.Check(patterns, RandomPayloads(random, patterns, 100, 60));
    }
    BOOST_TEST(searcher.matchedQty > 2500);
    BOOST_TEST(hostQty < 10'000);
}

BOOST_AUTO_TEST_CASE(FramesOf64KiB)
{
    Adapter::Config config{};
    config.mPacketSize_byte = 65600;
    Searcher searcher(config);
    RandomPatterns random(1);
    std::vector<TestPattern> patterns;
    for (const unsigned size : {2, 3, 4, 5, 17, 40, 64})
        patterns.push_back(random.String(size));
    // Some of these matches lie across the border of two tiles.
    Frames payloads = RandomPayloads(random, patterns, 40, 50'000);
    for (std::size_t before = 3900; before < 4100; ++before)
        payloads.push_back(std::string(before % 50 == 0 ? 65400 : before, '~') + patterns.at(before % 7).sample.bytes);
    BOOST_TEST(searcher.Check(patterns, payloads) == 0);
    BOOST_TEST(searcher.matchedQty > 200);
}

BOOST_AUTO_TEST_CASE(TheHostTakesOverWhereTheDeviceHasNoRoom)
{
    Searcher searcher;
    std::vector<TestPattern> patterns;
    Frames payloads = {""};
    for (std::uint32_t id = 0; id < 100; ++id)
    {
        const std::string word = fmt::format("w{}x", 1000 + id * 37);
        patterns.push_back({id, {word, word}, ""});
        payloads.push_back(payloads.back() + word);
    }
    BOOST_TEST(searcher.Check(patterns, payloads) == 100 - 64);

    // These strings share their key, and the last is longer than the device compares.
    for (TestPattern& pattern : patterns)
        pattern.sample.expression = std::string(4 + pattern.id, 'a');
    BOOST_TEST(searcher.Check(patterns,
                              {"aaa", "aaaa", std::string(70, 'a'), std::string(70, 'A'), std::string(200, 'a')}) >= 4);
}

BOOST_AUTO_TEST_SUITE_END()
