#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace OpenNet::Internal
{

/// What can be told about a regular expression from its text. Nothing here matches anything: Hyperscan does that.
struct ExpressionFacts
{
    /// Every match contains one of these, but for the case of its ASCII letters. Empty if none can be named.
    std::vector<std::string> required;
    /// The expression matches its one required string and nothing else.
    bool isPlainString = false;
    /// It has `^`, `$`, `\A`, `\z` or `\Z`.
    bool hasAnchor = false;
    /// The expression in which those never match. Empty if that is not known.
    std::string withoutAnchors;
    /// It has `{,n}`, which looks like a repeat and is plain text.
    bool hasOpenRepeat = false;
};

/// It takes any text, but the facts hold only for one that Hyperscan accepts. Where it is unsure, it claims less.
ExpressionFacts ExamineExpression(std::string_view expression);

}
