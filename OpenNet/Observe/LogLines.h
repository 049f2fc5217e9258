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
    };

    explicit LogLines(Format format) : mFormat(format) {}

    void Number(std::string_view name, const auto& value)
    {
        StartField(name);
        fmt::format_to(fmt::appender(mText), FMT_COMPILE("{}"), value);
    }

    void Text(std::string_view name, std::string_view value);
    /// An array in JSON. CSV has spaces between the numbers.
    void Numbers(std::string_view name, std::span<const unsigned> values);
    void Absent(std::string_view name);
    /// JSON has the field, as null.
    void Null(std::string_view name);
    void EndRecord();

    [[nodiscard]] std::span<const std::byte> Bytes() const
    {
        return std::as_bytes(std::span(mText.data(), mText.size()));
    }

private:
    void StartField(std::string_view name);
    void Append(std::string_view text) { mText.append(text); }

    Format mFormat;
    fmt::memory_buffer mText;
    bool mInRecord = false;
};

}
