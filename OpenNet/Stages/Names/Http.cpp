#include "OpenNet/Stages/Names/Http.h"

#include <strings.h>

#include <algorithm>
#include <utility>

namespace OpenNet::Internal
{

namespace
{

constexpr std::string_view HttpVersion = "HTTP/1.";
constexpr std::string_view HostField = "host:";
/// Lenient servers take any of these between the words of a request line, and after them (RFC 9112, 3).
constexpr std::string_view HttpSpaces = " \t\v\f";

/// Keeps as many of a line's last letters as a version has, without white space.
void KeepEndOfLine(std::string& kept, std::string_view part)
{
    constexpr std::size_t Size = HttpVersion.size() + 1;
    const std::size_t end = kept.size();
    for (auto letter = part.rbegin(); letter != part.rend() && kept.size() < end + Size; ++letter)
        if (HttpSpaces.find(*letter) == std::string_view::npos)
            kept.insert(end, 1, *letter);
    kept.erase(0, kept.size() - std::min(kept.size(), Size));
}

}

NameOutcome HttpReader::Read(std::string_view& bytes, std::string& name)
{
    constexpr std::size_t LongestHostLine = HostField.size() + MaxNameSize + sizeof(".:65535");
    NameOutcome outcome = NameOutcome::Pending;
    while (outcome == NameOutcome::Pending && !bytes.empty())
    {
        if (mPart == Part::Method)
        {
            outcome = TakeMethodLetter(TakeFront(bytes, 1).front());
            continue;
        }
        if (mPart == Part::TargetStart)
        {
            mHasPath = bytes.front() == '/';
            mPart = Part::RequestLine;
        }
        if (std::exchange(mFollowsReturn, false) && bytes.front() == '\n')
            bytes.remove_prefix(1);
        const std::size_t size =
            std::ranges::find_if(bytes, [](char letter) { return letter == '\r' || letter == '\n'; }) - bytes.begin();
        const std::string_view part = TakeFront(bytes, size);
        if (mPart == Part::RequestLine)
            KeepEndOfLine(mLine, part);
        for (std::size_t i = 0; mPart == Part::Fields && i < size && mLine.size() < LongestHostLine; ++i)
            if (mLine.size() < HostField.size() || (part[i] != ' ' && part[i] != '\t'))
                mLine += part[i];
        if (bytes.empty())
            break;
        mFollowsReturn = TakeFront(bytes, 1) == "\r";
        outcome = EndLine(name);
        mLine.clear();
    }
    return outcome;
}

// A server ignores empty lines ahead of a request (RFC 9112, 2.2).
NameOutcome HttpReader::TakeMethodLetter(char letter)
{
    constexpr std::size_t LongestMethod = 24;
    if (HttpSpaces.find(letter) != std::string_view::npos && !mLine.empty())
        mPart = Part::TargetStart;
    else if (((letter >= 'A' && letter <= 'Z') || (letter >= 'a' && letter <= 'z') || letter == '-' || letter == '_') &&
             mLine.size() < LongestMethod)
        mLine += letter;
    else if ((letter != '\r' && letter != '\n') || !mLine.empty())
        return NameOutcome::Foreign;
    return NameOutcome::Pending;
}

NameOutcome HttpReader::EndLine(std::string& name)
{
    if (std::exchange(mPart, Part::Fields) == Part::RequestLine)
        return mLine.starts_with(HttpVersion) ? NameOutcome::Pending : NameOutcome::Foreign;
    if (strncasecmp(mLine.c_str(), HostField.data(), HostField.size()) != 0)
        return mLine.empty() ? NameOutcome::Nameless : NameOutcome::Pending;
    // An IPv6 address stands in brackets (RFC 3986, 3.2.2).
    const std::string_view host = std::string_view(mLine).substr(HostField.size());
    name = host.starts_with('[') ? host.substr(1, host.find(']') - 1) : host.substr(0, host.find(':'));
    return FinishName(name);
}

}
