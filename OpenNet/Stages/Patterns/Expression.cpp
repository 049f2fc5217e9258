#include "OpenNet/Stages/Patterns/Expression.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <tuple>

namespace OpenNet::Internal
{

namespace
{

using Strings = std::vector<std::string>;

constexpr std::array<std::string_view, 5> Anchors = {"^", "$", "\\A", "\\z", "\\Z"};

/// Longer strings let fewer payloads through, and so do fewer strings.
void KeepBetter(Strings& best, Strings other)
{
    const auto worth = [](const Strings& strings) {
        constexpr std::size_t LongEnough = 16;
        const std::size_t shortest =
            strings.empty() ? 0 : std::ranges::min_element(strings, {}, &std::string::size)->size();
        return std::tuple(std::min(shortest, LongEnough), -std::ssize(strings), shortest);
    };
    if (worth(other) > worth(best))
        best = std::move(other);
}

/// Judges by the text alone, and errs towards yes.
bool MayHaveAnchor(std::string_view text)
{
    for (std::size_t at = 0; at < text.size(); ++at)
    {
        const std::string_view rest = text.substr(at);
        if (std::ranges::any_of(Anchors, [&](std::string_view anchor) { return rest.starts_with(anchor); }))
            return true;
        at += rest.starts_with("\\[") || rest.starts_with("[^");
    }
    return false;
}

/// A recursive descent through the part of PCRE's syntax that Hyperscan has.
class ExpressionReader
{
public:
    explicit ExpressionReader(std::string_view expression) : mRest(expression), mCopied(expression) {}

    ExpressionFacts Read()
    {
        const std::string_view whole = mRest;
        mFacts.isPlainString = true;
        mFacts.required = Alternatives();
        mFacts.withoutAnchors += mCopied;
        if (mIsUnsure || !mRest.empty())
            return {.required = {},
                    .hasAnchor = MayHaveAnchor(whole),
                    .withoutAnchors = {},
                    .hasOpenRepeat = mFacts.hasOpenRepeat};
        mFacts.isPlainString &= !mFacts.required.empty();
        return std::move(mFacts);
    }

private:
    /// One item of a sequence: a byte, or anything else with the strings that it requires.
    struct Atom
    {
        std::optional<char> byte{};
        Strings required{};
    };

    Strings Alternatives()
    {
        Strings all = Sequence();
        while (Take("|"))
        {
            mFacts.isPlainString = false;
            Strings branch = Sequence();
            if (branch.empty() || all.empty())
                all.clear();
            else
                std::ranges::move(branch, std::back_inserter(all));
        }
        return all;
    }

    Strings Sequence()
    {
        Strings best;
        std::string run;
        for (SkipIgnored(); !mRest.empty() && (mIsQuoting || (mRest.front() != '|' && mRest.front() != ')'));)
        {
            Atom atom = NextAtom();
            const std::optional<bool> isMandatory = NextRepeat();
            if (atom.byte && isMandatory.value_or(true))
                run += *atom.byte;
            if (atom.byte && !isMandatory)
                continue;
            mFacts.isPlainString = false;
            if (!run.empty())
                KeepBetter(best, {run});
            if (isMandatory.value_or(true))
                KeepBetter(best, std::move(atom.required));
            // A byte that is repeated also starts what follows.
            run.assign(atom.byte && *isMandatory ? 1 : 0, atom.byte.value_or(0));
        }
        if (!run.empty())
            KeepBetter(best, {run});
        return best;
    }

    Atom NextAtom()
    {
        if (mIsQuoting)
            return {NextByte()};
        for (const std::string_view anchor : Anchors)
            if (mRest.starts_with(anchor))
                return Anchor(anchor.size());
        mFacts.hasOpenRepeat |= mRest.starts_with("{,") && mRest.find_first_not_of(Digits, 2) == mRest.find('}') &&
                                mRest.find('}') != std::string_view::npos && mRest.find('}') > 2;
        switch (const char first = NextByte(); first)
        {
        case '(':
            return Group();
        case '[':
            return Class();
        case '\\':
            return Escape();
        case '.':
            return {};
        case '*':
        case '+':
        case '?':
            mIsUnsure = true;
            return {};
        default:
            return {first};
        }
    }

    Atom Anchor(std::size_t size)
    {
        mFacts.hasAnchor = true;
        (mFacts.withoutAnchors += mCopied.substr(0, mCopied.size() - mRest.size())) += R"([^\x00-\xff])";
        mRest.remove_prefix(size);
        mCopied = mRest;
        return {};
    }

    /// Flags last to the end of the group in which they are set. Of them, only `x` changes how the text reads.
    Atom Group()
    {
        constexpr unsigned DeepestGroup = 100;
        const bool wasExtended = mIsExtended;
        if (Take("?P<") || Take("?<") || Take("?'"))
            SkipPast(">'");
        else if (Take("?"))
        {
            const std::string_view flags = TakeWhile("imsx-");
            if (const std::size_t x = flags.rfind('x'); x != std::string_view::npos)
                mIsExtended = x < flags.find('-');
            if (Take(")"))
                return {};
            mIsUnsure |= !Take(":");
        }
        mIsUnsure |= ++mDepth > DeepestGroup;
        Atom group{.required = mIsUnsure ? Strings() : Alternatives()};
        mIsUnsure |= !Take(")");
        --mDepth;
        mIsExtended = wasExtended;
        return group;
    }

    /// Only the end of a class matters. A `]` in its first place is one of its members.
    Atom Class()
    {
        Take("^");
        Take("]");
        while (!mRest.empty() && !mRest.starts_with(']'))
            if (Take("[:"))
            {
                Take("^");
                mIsUnsure |= TakeWhile("abcdefghijklmnopqrstuvwxyz").empty() || !Take(":]");
            }
            else if (Take("\\Q") || Take("\\E") || Take("\\c") || Take("[.") || Take("[="))
                mIsUnsure = true;
            else
            {
                Take("\\");
                NextByte();
            }
        mIsUnsure |= !Take("]");
        return {};
    }

    Atom Escape()
    {
        constexpr std::string_view Letters = "aefnrt";
        constexpr std::string_view Meanings = "\a\x1b\f\n\r\t";
        const char letter = NextByte();
        if (const std::size_t index = Letters.find(letter); index != std::string_view::npos)
            return {Meanings[index]};
        if (std::isalnum(static_cast<unsigned char>(letter)) == 0)
            return {letter};
        if (letter == 'x' && mRest.substr(0, 2).find_first_not_of(HexDigits) == std::string_view::npos &&
            mRest.size() >= 2)
            return {static_cast<char>(std::stoi(std::string{NextByte(), NextByte()}, nullptr, 16))};
        // The rarer ways to write one byte are taken as unknown bytes, with all that could belong to them.
        if ((letter == 'x' || letter == 'o' || letter == 'p' || letter == 'P') && Take("{"))
            SkipPast("}");
        else if (letter == 'c' || letter == 'p' || letter == 'P')
            NextByte();
        else if (letter == 'x' || Digits.find(letter) != std::string_view::npos)
            TakeWhile(HexDigits);
        else
            mIsUnsure |= std::string_view("bBCdDhHsSvVwW").find(letter) == std::string_view::npos;
        return {};
    }

    /// Takes the repeats that follow an atom. Returns whether that must occur, or nothing if there is no repeat.
    std::optional<bool> NextRepeat()
    {
        std::optional<bool> isMandatory;
        for (SkipIgnored(); !mIsQuoting; SkipIgnored())
        {
            const std::string_view before = mRest;
            bool isOptional = Take("*") || Take("?");
            if (!isOptional && !Take("+"))
            {
                const std::string_view least = Take("{") ? TakeWhile(Digits) : "";
                if (Take(","))
                    TakeWhile(Digits);
                if (least.empty() || !Take("}"))
                {
                    mRest = before;
                    break;
                }
                isOptional = least.find_first_not_of('0') == std::string_view::npos;
            }
            Take("?");
            isMandatory = isMandatory.value_or(true) && !isOptional;
        }
        return isMandatory;
    }

    /// Skips comments, the marks of `\Q...\E`, and the white space of extended mode.
    void SkipIgnored()
    {
        for (std::size_t before = 0; before != mRest.size();)
        {
            before = mRest.size();
            if (Take("\\E"))
                mIsQuoting = false;
            else if (mIsQuoting)
                return;
            else if (Take("\\Q"))
                mIsQuoting = true;
            else if (Take("(?#"))
                SkipPast(")");
            else if (mIsExtended && Take("#"))
                mRest.remove_prefix(mRest.size());
            else if (mIsExtended && TakeWhile(" \t").empty() && !mRest.empty())
                mIsUnsure |= mRest.front() < ' ' || mRest.front() > '~';
        }
    }

    char NextByte()
    {
        mIsUnsure |= mRest.empty();
        const char byte = mRest.empty() ? '\0' : mRest.front();
        mRest.remove_prefix(mRest.empty() ? 0 : 1);
        return byte;
    }

    bool Take(std::string_view text)
    {
        const bool isThere = mRest.starts_with(text);
        mRest.remove_prefix(isThere ? text.size() : 0);
        return isThere;
    }

    std::string_view TakeWhile(std::string_view allowed)
    {
        const std::string_view taken = mRest.substr(0, mRest.find_first_not_of(allowed));
        mRest.remove_prefix(taken.size());
        return taken;
    }

    void SkipPast(std::string_view ends)
    {
        mRest.remove_prefix(std::min(mRest.find_first_of(ends), mRest.size()));
        NextByte();
    }

    static constexpr std::string_view Digits = "0123456789";
    static constexpr std::string_view HexDigits = "0123456789abcdefABCDEF";

    std::string_view mRest;
    /// The text from the last anchor on.
    std::string_view mCopied;
    ExpressionFacts mFacts;
    unsigned mDepth = 0;
    bool mIsQuoting = false;
    bool mIsExtended = false;
    bool mIsUnsure = false;
};

}

ExpressionFacts ExamineExpression(std::string_view expression)
{
    return ExpressionReader(expression).Read();
}

}
