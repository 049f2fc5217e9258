#include "OpenNet/Stages/Patterns/StringTable.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

namespace OpenNet::Internal
{

namespace
{

/// These two bound the kernel's work for each byte. A longer string, or a key that more strings share, is left to the
/// host.
constexpr std::size_t LongestString = 64;
constexpr std::ptrdiff_t MostStringsOfKey = 32;

std::uint32_t KeyAt(std::string_view text, std::size_t offset)
{
    const std::string_view bytes = text.substr(offset, SEARCH_KEY_SIZE);
    std::uint32_t word = 0;
    std::memcpy(&word, bytes.data(), bytes.size());
    return SearchKey(word, bytes.size());
}

/// Chooses the bytes under which each string is filed. The strings themselves are the best guess at what the traffic
/// holds, so those that are rare among them are taken.
class KeyChooser
{
public:
    explicit KeyChooser(std::span<const SoughtString> strings) : mCosts(std::size_t{1} << Bits)
    {
        for (const SoughtString& string : strings)
            for (std::size_t offset = 0; offset + SEARCH_KEY_SIZE <= std::min(string.text.size(), LongestString);
                 ++offset)
                ++mCosts[SearchBucket(KeyAt(string.text, offset), Bits)];
    }

    /// Returns the key's offset.
    unsigned Choose(std::string_view text)
    {
        // Padding and white space are far more common in traffic than in patterns.
        const auto costAt = [&](unsigned offset) {
            const std::size_t fillers = std::ranges::count_if(text.substr(offset, SEARCH_KEY_SIZE), [](char byte) {
                return byte == 0 || byte == ' ' || byte == '\xff';
            });
            return (mCosts[SearchBucket(KeyAt(text, offset), Bits)] + 1) << (fillers > 1 ? 3 * fillers : 0);
        };
        unsigned best = 0;
        for (unsigned offset = 1; offset + SEARCH_KEY_SIZE <= text.size(); ++offset)
            best = costAt(offset) < costAt(best) ? offset : best;
        // This spreads similar strings over their keys.
        mCosts[SearchBucket(KeyAt(text, best), Bits)] += 8;
        return best;
    }

private:
    static constexpr unsigned Bits = 20;
    std::vector<std::uint64_t> mCosts;
};

}

StringTable::StringTable(std::span<const SoughtString> strings)
    : filter(SEARCH_FILTER_WORDS), bucketBits(std::bit_width(2 * strings.size() + 1)), texts(1)
{
    KeyChooser chooser(strings);
    std::vector<SearchEntry> all;
    for (const SoughtString& string : strings)
    {
        const std::string_view text = string.text.substr(0, LongestString);
        const unsigned offset = chooser.Choose(text);
        const std::uint32_t key = KeyAt(text, offset);
        all.push_back({key, static_cast<unsigned>(texts.size()),
                       string.result && text == string.text ? *string.result : SEARCH_ASK_HOST,
                       static_cast<unsigned char>(text.size()), static_cast<unsigned char>(offset), string.isCaseless,
                       0});
        for (const unsigned char byte : text)
            texts.push_back(string.isCaseless ? SearchLower(byte) : byte);
        filter[SearchFilterWord(key)] |= SearchFilterBits(key);
        keySizes |= 1U << std::min<std::size_t>(text.size(), SEARCH_KEY_SIZE);
    }

    const auto placeOf = [this](const SearchEntry& entry) {
        return std::pair(SearchBucket(entry.key, bucketBits), entry.key);
    };
    std::ranges::stable_sort(all, {}, placeOf);
    buckets.resize((std::size_t{1} << bucketBits) + 1);
    for (auto first = all.begin(); first != all.end();)
    {
        const auto end = std::ranges::upper_bound(first, all.end(), placeOf(*first), {}, placeOf);
        const bool isCrowded = end - first > MostStringsOfKey;
        if (isCrowded)
            *first = {first->key, 0, SEARCH_ASK_HOST, 0, 0, 0, 0};
        entries.insert(entries.end(), first, isCrowded ? first + 1 : end);
        buckets[placeOf(*first).first + 1] += isCrowded ? 1 : end - first;
        first = end;
    }
    std::partial_sum(buckets.begin(), buckets.end(), buckets.begin());
    // A device has no empty buffers.
    entries.emplace_back();
}

std::size_t StringTable::MemorySize() const
{
    return std::span(filter).size_bytes() + std::span(buckets).size_bytes() + std::span(entries).size_bytes() +
           texts.size();
}

}
