#pragma once

#include <fmt/compile.h>
#include <fmt/format.h>

#include <cstring>
#include <span>
#include <string_view>
#include <utility>

namespace OpenNet::Internal
{

/// Formats the records of a log as lines of JSON or as CSV (RFC 4180), from one description of their fields.
///
/// Every record names the same fields in the same order, and gives no value for those that it lacks. JSON leaves such a
/// field out, and CSV leaves it empty. Text stays text in both, whatever its bytes.
///
/// What each field needs is inlined, so that the compiler copies its name as a constant.
class LogLines
{
public:
    enum class Format
    {
        Json,
        Csv,
        /// Only the fields' names, as the first line of a CSV file has them.
        CsvHeader,
    };

    explicit LogLines(Format format) : mFormat(format) {}

    /// The value may also be a bool.
    [[gnu::always_inline]] void Number(std::string_view name, const auto& value)
    {
        constexpr std::size_t LongestNumber = 48;
        if (StartField(name))
        {
            const char* const end = fmt::format_to(Extend(LongestNumber), FMT_COMPILE("{}"), value);
            mSize = end - mText.data();
        }
    }

    /// For a text of the library's own, such as an address, which needs no escape or quotes in either format.
    [[gnu::always_inline]] void Word(std::string_view name, std::string_view value)
    {
        if (StartField(name))
            AppendWord(value);
    }

    void Text(std::string_view name, std::string_view value);
    /// An array in JSON. CSV has spaces between the numbers.
    void Numbers(std::string_view name, std::span<const unsigned> values);
    void Absent(std::string_view name);
    /// JSON has the field, as null.
    void Null(std::string_view name);
    /// The fields up to EndGroup are an object in JSON, which is left out if it has none. In CSV their names start with
    /// the group's and a dot.
    void StartGroup(std::string_view name) { mGroup = name; }
    void EndGroup();
    void EndRecord();

    /// Forgets the records so far, and keeps their memory.
    void Clear() { mSize = 0; }

    [[nodiscard]] std::span<const std::byte> Bytes() const { return std::as_bytes(std::span(mText.data(), mSize)); }

private:
    /// Returns whether a value is to follow.
    [[gnu::always_inline]] bool StartField(std::string_view name)
    {
        if (mFormat != Format::Json)
            return StartCsvField(name);
        *Extend(1) = std::exchange(mInRecord, true) ? ',' : '{';
        if (!mGroup.empty() && !mInGroup)
            OpenGroup();
        char* const key = Extend(name.size() + 3);
        key[0] = key[name.size() + 1] = '"';
        std::memcpy(key + 1, name.data(), name.size());
        key[name.size() + 2] = ':';
        return true;
    }

    bool StartCsvField(std::string_view name);
    void OpenGroup();
    void AppendWord(std::string_view word);
    void Append(std::string_view text) { text.copy(Extend(text.size()), text.size()); }

    /// Adds that many bytes, for the caller to fill.
    [[gnu::always_inline]] char* Extend(std::size_t size)
    {
        if (mSize + size > mText.size())
            mText.resize(2 * (mSize + size));
        return &mText[std::exchange(mSize, mSize + size)];
    }

    Format mFormat;
    /// The first `mSize` bytes are in use.
    std::string mText;
    std::size_t mSize = 0;
    bool mInRecord = false;
    std::string_view mGroup;
    bool mInGroup = false;
};

}
