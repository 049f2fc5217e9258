#pragma once

#include <OpenNet/SourceCode.h>

#include <string>
#include <string_view>
#include <vector>

namespace OpenNet::Internal
{

constexpr std::size_t MaxSourceSize = std::size_t{16} << 20;

/// Code from one place.
struct SourcePiece
{
    /// What the compiler calls it.
    std::string name;
    /// Where its `#include "..."` lines look.
    std::string folder;
    std::string text;
    /// Whether the name is a path.
    bool isFile = false;
};

/// Editable code that remembers which file each part came from.
class SourceText
{
public:
    /// `path` is empty for code that is not from a file.
    void Append(std::string_view text, const std::string& path);
    void Append(const SourceText& other);
    void Clear();

    [[nodiscard]] unsigned Count(std::string_view text) const;
    unsigned Replace(std::string_view text, std::string_view by);

    [[nodiscard]] const std::string& Get() const { return mText; }
    /// `name` stands for the code that is not from a file.
    [[nodiscard]] std::vector<SourcePiece> Pieces(const std::string& name) const;
    /// Each a C string; empty without code.
    [[nodiscard]] std::vector<const char*>& Lines();

private:
    struct Origin
    {
        std::size_t offset;
        std::string path;
    };

    std::string mText;
    std::vector<Origin> mOrigins;
    std::vector<std::string> mLines;
    std::vector<const char*> mLinePointers;
};

}

struct OpenNet::SourceCode::State
{
    Internal::SourceText text;
    std::string name;
    unsigned argumentCount = 1;
};
