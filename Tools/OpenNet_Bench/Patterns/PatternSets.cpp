#include "Tools/OpenNet_Bench/Patterns/PatternSets.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <set>

namespace OpenNet::Bench
{

namespace
{

constexpr std::size_t StringQty = 20'000;

std::string Escaped(std::string_view bytes)
{
    std::string text;
    for (const unsigned char byte : bytes)
        text += std::isalnum(byte) != 0 ? std::string(1, static_cast<char>(byte)) : fmt::format("\\x{:02x}", byte);
    return text;
}

}

PatternMaker::PatternMaker() : mWords(5000)
{
    // Each letter stands here about as often as it occurs in English.
    constexpr std::string_view Letters = "eeeeeeeeeeeetttttttttaaaaaaaaooooooooiiiiiiinnnnnnnsssssshhhhhhrrrrrrddddllll"
                                         "cccuuummwwffggyyppbvkjxqz";
    for (std::string& word : mWords)
        std::generate_n(std::back_inserter(word), 2 + mRandom() % 7,
                        [&] { return Letters[mRandom() % Letters.size()]; });

    for (std::set<std::string> known; mPatterns.size() < StringQty;)
        if (const std::string bytes = NewString(); known.insert(bytes).second)
            mPatterns.push_back({bytes, Escaped(bytes), mRandom() % 2 == 0});
    constexpr std::array Forms = {R"({}=[^&\s]{{1,64}})",      R"({}\d{{2,8}})",        R"([?&]{}\s*[:=])",
                                  R"({}.{{0,32}}\.(exe|dll))", R"(\b{}[a-f0-9]{{16}})", R"({}[^\r\n]*\r\n\r\n)"};
    for (unsigned i = 0; i < 1000; ++i)
        mPatterns.push_back(
            {"", fmt::format(fmt::runtime(Forms.at(i % Forms.size())), Escaped(NewString())), mRandom() % 2 == 0});
}

const std::string& PatternMaker::Word()
{
    return mWords[mRandom() % mWords.size()];
}

std::string PatternMaker::Phrase(std::size_t leastSize)
{
    const unsigned kind = mRandom() % 3;
    std::string phrase = kind == 0 ? Word() : kind == 1 ? "/" + Word() : Word() + ":";
    phrase.front() = static_cast<char>(kind == 2 ? std::toupper(phrase.front()) : phrase.front());
    while (phrase.size() < leastSize)
        (phrase += kind == 1 ? "//."[mRandom() % 3] : " -_"[mRandom() % 3]) += Word();
    return phrase;
}

// The sizes are from 4 to 60, with a median of 15.
std::string PatternMaker::NewString()
{
    const std::size_t size = std::clamp(std::lognormal_distribution(std::log(15.5), 0.5)(mRandom), 4.0, 60.0);
    if (mRandom() % 10 == 0)
        return RandomBytes(size);
    // A short string that is one of the words would be in nearly every text, so it gets a digit.
    std::string bytes = Phrase(size).substr(0, size);
    bytes.back() = static_cast<char>(size < 11 ? '0' + mRandom() % 10 : bytes.back());
    return bytes;
}

std::span<const BenchPattern> PatternMaker::Set(char name) const
{
    return std::span(mPatterns).first(name == 'A' ? StringQty : mPatterns.size());
}

std::string PatternMaker::Text(std::size_t size, bool plant)
{
    std::string text;
    while (text.size() < size)
        (text += Phrase(8 + mRandom() % 32)) += mRandom() % 2 == 0 ? " " : "\r\n";
    text.resize(size);
    const std::string planted = plant ? mPatterns[mRandom() % StringQty].bytes : "";
    return text.replace(mRandom() % (size - planted.size()), planted.size(), planted);
}

std::string PatternMaker::RandomBytes(std::size_t size)
{
    std::string bytes(size, 0);
    std::ranges::generate(bytes, std::ref(mRandom));
    return bytes;
}

std::string PatternFileText(std::span<const BenchPattern> patterns)
{
    std::string text;
    for (std::size_t id = 0; id < patterns.size(); ++id)
        text += fmt::format("{}:/{}/{}\n", id, patterns[id].expression, patterns[id].isCaseless ? "i" : "");
    return text;
}

}
