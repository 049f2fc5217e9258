#pragma once

#include <fmt/compile.h>
#include <fmt/format.h>

#include <span>
#include <string_view>

namespace OpenNet::Internal
{

/// Formats the records of a log as lines of JSON or as CSV (RFC 4180), from one description of their fields.
///
/// Every record names the same fields in the same order, and gives no value for those that it lacks. JSON leaves such a
/// field out, and CSV leaves it empty. Text stays text in both, whatever its bytes.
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
    void Number(std::string_view name, const auto& value)
    {
        if (StartField(name))
            fmt::format_to(fmt::appender(mText), FMT_COMPILE("{}"), value);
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

    [[nodiscard]] std::span<const std::byte> Bytes() const
    {
        return std::as_bytes(std::span(mText.data(), mText.size()));
    }

private:
    /// Returns whether a value is to follow.
    bool StartField(std::string_view name);
    void Append(std::string_view text) { mText.append(text); }

    Format mFormat;
    fmt::memory_buffer mText;
    bool mInRecord = false;
    std::string_view mGroup;
    bool mInGroup = false;
};

}
