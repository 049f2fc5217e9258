#include "OpenNet/Model/Labels.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/File.h"
#include "OpenNet/Core/Text.h"
#include "OpenNet/Core/Warning.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <set>

namespace OpenNet::Internal::Neural
{

namespace
{

constexpr std::size_t LongestLabel = 255;

/// Well-formed UTF-8 (RFC 3629 section 3) without control characters: labels go into JSON and onto terminals.
bool IsText(std::string_view text)
{
    while (!text.empty())
    {
        const auto lead = static_cast<std::uint8_t>(text[0]);
        const std::size_t length = lead < 0x80 ? 1 : std::countl_one(lead);
        if ((lead & 0xC0) == 0x80 || length > std::min<std::size_t>(4, text.size()))
            return false;
        std::uint32_t code = length == 1 ? lead : lead & 0x7F >> length;
        for (const char next : text.substr(1, length - 1))
        {
            if ((next & 0xC0) != 0x80)
                return false;
            code = code << 6 | (next & 0x3F);
        }
        constexpr std::uint32_t Least[] = {0x20, 0xA0, 0x800, 0x10000};
        if (code < Least[length - 1] || code == 0x7F || (code >= 0xD800 && code < 0xE000) || code > 0x10FFFF)
            return false;
        text.remove_prefix(length);
    }
    return true;
}

/// Returns the first that cannot be a label, or null.
const std::string* FindUnfit(const std::vector<std::string>& labels)
{
    std::set<std::string_view> seen;
    for (const std::string& label : labels)
        if (label.empty() || label.size() > LongestLabel || !IsText(label) || label.find(',') != std::string::npos ||
            !seen.insert(label).second)
            return &label;
    return nullptr;
}

bool AreAsMany(std::string_view list, std::size_t count)
{
    const std::size_t given = std::ranges::count(list, ',') + 1;
    return given == count || (given == 2 && count == 1);
}

}

std::vector<std::string> ParseLabels(std::string_view list, std::size_t count, Status refusal)
{
    if (!AreAsMany(list, count))
        throw Error(refusal, "{} labels were given for {} outputs. Give one for each, separated by commas.",
                    std::ranges::count(list, ',') + 1, count);
    std::vector<std::string> labels = Split(list, ',');
    if (const std::string* const unfit = FindUnfit(labels))
        throw Error(refusal,
                    "\"{}\" cannot be a label. Give each output a name of its own, of 1 to {} bytes of "
                    "printable UTF-8.",
                    Printable(*unfit), LongestLabel);
    return labels;
}

std::string ReadLabelFile(const std::string& path)
{
    std::string text = ReadWholeFile(path, 16 << 20);
    if (text.starts_with("\xEF\xBB\xBF"))
        text.erase(0, 3);
    if (text.find('\0') != std::string::npos)
        throw Error(STATUS_INVALID_ARGUMENT,
                    "{} is not a list of labels: it holds NUL bytes. If it is UTF-16, save it as UTF-8.", path);
    std::ranges::replace_if(
        text, [](char letter) { return letter == '\r' || letter == '\n'; }, ',');
    std::vector<std::string> labels = Split(text, ',');
    std::erase(labels, "");
    return fmt::to_string(fmt::join(labels, ","));
}

std::vector<std::string> LabelsOf(const Graph& graph, const Plan& plan)
{
    // Where there are several outputs, the metadata may be about another.
    const std::size_t count = plan.outputSize;
    if (const auto entry = graph.metadata.find("labels");
        entry != graph.metadata.end() && (graph.outputs.size() == 1 || AreAsMany(entry->second, count)))
        return ParseLabels(entry->second, count, STATUS_INVALID_MODEL);

    std::vector<std::string> labels;
    for (const std::string& label : plan.labels)
        labels.emplace_back(Trimmed(label));
    if (const std::string* const unfit = FindUnfit(labels))
        Warn("The model's class \"{}\" cannot be a label, which is 1 to {} bytes of printable UTF-8 without a comma. "
             "Its classes are numbered instead, unless --labels names them.",
             Printable(*unfit), LongestLabel);
    else if (!labels.empty())
        return labels;
    labels.resize(count);
    for (std::size_t index = 0; index < count; ++index)
        labels[index] = std::to_string(index);
    return labels;
}

}
