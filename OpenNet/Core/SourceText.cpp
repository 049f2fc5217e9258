#include "OpenNet/Core/SourceText.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/Text.h"

#include <filesystem>

namespace OpenNet::Internal
{

namespace
{
void CheckSize(std::size_t size)
{
    if (size > MaxSourceSize)
        throw Error(STATUS_INPUT_FILE_TOO_LARGE,
                    "The code would be larger than the limit of {} MiB. Put large tables "
                    "in a user buffer.",
                    MaxSourceSize >> 20);
}
}

void SourceText::Append(std::string_view text, const std::string& path)
{
    CheckSize(mText.size() + text.size());
    if (mOrigins.empty() || !path.empty() || !mOrigins.back().path.empty())
        mOrigins.push_back({mText.size(), path});
    mText += text;
    mLinePointers.clear();
}

void SourceText::Append(const SourceText& other)
{
    CheckSize(mText.size() + other.mText.size());
    for (const SourcePiece& piece : other.Pieces(""))
        Append(piece.text, piece.name);
}

void SourceText::Clear()
{
    *this = SourceText();
}

unsigned SourceText::Count(std::string_view text) const
{
    unsigned count = 0;
    for (std::size_t at = 0; !text.empty() && (at = mText.find(text, at)) != std::string::npos; at += text.size())
        ++count;
    return count;
}

unsigned SourceText::Replace(std::string_view text, std::string_view by)
{
    const unsigned count = Count(text);
    if (count == 0)
        return 0;
    CheckSize(mText.size() - count * text.size() + count * by.size());

    std::string result;
    auto origin = mOrigins.begin();
    for (std::size_t done = 0; done < mText.size();)
    {
        const std::size_t match = std::min(mText.find(text, done), mText.size());
        for (; origin != mOrigins.end() && origin->offset <= match; ++origin)
            origin->offset = result.size() + (std::max(origin->offset, done) - done);
        result.append(mText, done, match - done);
        if (match < mText.size())
            result += by;
        done = match + text.size();
    }
    mOrigins.erase(origin, mOrigins.end());
    mText = std::move(result);
    mLinePointers.clear();
    return count;
}

std::vector<SourcePiece> SourceText::Pieces(const std::string& name) const
{
    std::vector<SourcePiece> pieces;
    for (std::size_t i = 0; i < mOrigins.size(); ++i)
    {
        const auto& [offset, path] = mOrigins[i];
        const std::size_t end = i + 1 < mOrigins.size() ? mOrigins[i + 1].offset : mText.size();
        pieces.push_back({path.empty() ? name : path, std::filesystem::path(path).parent_path(),
                          mText.substr(offset, end - offset), !path.empty()});
    }
    return pieces;
}

std::vector<const char*>& SourceText::Lines()
{
    if (mLinePointers.empty() && !mText.empty())
    {
        const std::vector<std::string_view> lines = SplitLines(mText);
        mLines.assign(lines.begin(), lines.end());
        for (const std::string& line : mLines)
            mLinePointers.push_back(line.c_str());
    }
    return mLinePointers;
}

}
