#include "OpenNet/Observe/LogLines.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iomanip>
#include <sstream>
#include <utility>

namespace OpenNet::Internal
{

namespace
{

/// Whether it needs no escape or quotes in either format.
bool IsPlainText(std::string_view text)
{
    return std::ranges::all_of(text, [](char letter) {
        return letter > ' ' && letter < 0x7f && letter != '"' && letter != '\\' && letter != ',' && letter != ';';
    });
}

/// Bytes that are not UTF-8 become U+FFFD.
std::string AsJsonString(std::string_view text)
{
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string AsCsvField(std::string_view text)
{
    // A spreadsheet takes what follows an apostrophe as text, where it would otherwise see a formula.
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const bool isFormula =
        first != std::string_view::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos;
    std::string field = (isFormula ? "'" : "") + std::string(text);
    return IsPlainText(field) ? field : (std::ostringstream() << std::quoted(field, '"', '"')).str();
}

}

bool LogLines::StartCsvField(std::string_view name)
{
    Append(std::exchange(mInRecord, true) ? "," : "");
    if (mFormat == Format::CsvHeader)
        Append(fmt::format("{}{}{}", mGroup, mGroup.empty() ? "" : ".", name));
    return mFormat == Format::Csv;
}

void LogLines::OpenGroup()
{
    AppendWord(mGroup);
    Append(":{");
    mInGroup = true;
}

void LogLines::AppendWord(std::string_view word)
{
    if (mFormat != Format::Json)
        return Append(word);
    char* const quoted = Extend(word.size() + 2);
    quoted[0] = quoted[word.size() + 1] = '"';
    word.copy(quoted + 1, word.size());
}

void LogLines::EndGroup()
{
    Append(std::exchange(mInGroup, false) ? "}" : "");
    mGroup = {};
}

void LogLines::Text(std::string_view name, std::string_view value)
{
    if (!StartField(name))
        return;
    if (mFormat == Format::Csv)
        Append(AsCsvField(value));
    else if (!IsPlainText(value))
        Append(AsJsonString(value));
    else
        AppendWord(value);
}

void LogLines::Numbers(std::string_view name, std::span<const unsigned> values)
{
    if (!StartField(name))
        return;
    const bool isJson = mFormat == Format::Json;
    Append(isJson ? "[" : "");
    for (const unsigned& value : values)
    {
        Append(&value == values.data() ? "" : isJson ? "," : " ");
        Append(fmt::format_int(value).c_str());
    }
    Append(isJson ? "]" : "");
}

void LogLines::Absent(std::string_view name)
{
    if (mFormat != Format::Json)
        StartField(name);
}

void LogLines::Null(std::string_view name)
{
    StartField(name);
    if (mFormat == Format::Json)
        Append("null");
}

void LogLines::EndRecord()
{
    Append(mFormat == Format::Json ? "}\n" : "\n");
    mInRecord = false;
}

}
