#pragma once

#include "Tests/Support/Tool.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace OpenNet::Test
{

using Json = nlohmann::json;

/// Each record's value at a JSON pointer, such as "/flow/state", or null where it has none.
inline Json Column(const std::vector<Json>& records, const std::string& pointer)
{
    Json values = Json::array();
    for (const Json& record : records)
        values.push_back(record.contains(Json::json_pointer(pointer)) ? record.at(Json::json_pointer(pointer))
                                                                      : Json());
    return values;
}

#define CHECK_COLUMN(records, pointer, expected)                                                                       \
    BOOST_TEST(Column(records, pointer).dump() == Json::parse(expected).dump())

inline std::vector<nlohmann::json> ParseJsonLines(const std::string& text)
{
    std::vector<nlohmann::json> records;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);)
        records.push_back(nlohmann::json::parse(line));
    return records;
}

/// A call of `OpenNet_Tool run` that must succeed, with its verdicts and statistics.
struct ToolJob
{
    explicit ToolJob(const std::string& flags)
    {
        const Folder folder;
        const Outcome outcome = Tool(fmt::format("run {} --verdicts {} --stats -", flags, folder / "verdicts"));
        REQUIRE_SUCCESS(outcome);
        errors = outcome.errors;
        statistics = nlohmann::json::parse(outcome.output);
        verdicts = ParseJsonLines(ReadFile(folder / "verdicts"));
    }

    [[nodiscard]] std::uint64_t Counter(const char* name, unsigned adapter = 0) const
    {
        return statistics.at("adapters").at(adapter).at("counters").at(name);
    }

    [[nodiscard]] std::uint64_t KernelCounter(const char* name, unsigned kernel = 0) const
    {
        return statistics.at("kernels").at(kernel).at("counters").at(name);
    }

    /// Each packet's reason, or "" if it is forwarded.
    [[nodiscard]] std::vector<std::string> Reasons() const
    {
        std::vector<std::string> reasons;
        reasons.reserve(verdicts.size());
        for (const nlohmann::json& verdict : verdicts)
            reasons.push_back(verdict.value("reason", ""));
        return reasons;
    }

    [[nodiscard]] bool Said(const std::string& words) const { return errors.find(words) != std::string::npos; }

    std::string errors;
    nlohmann::json statistics;
    std::vector<nlohmann::json> verdicts;
};

}
