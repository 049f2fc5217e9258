#include "Tools/OpenNet_Bench/Report.h"

#include "Tools/OpenNet_Bench/Cores.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <fstream>
#include <iostream>

namespace OpenNet::Bench
{

namespace
{

using Json = nlohmann::json;

std::optional<double> Ratio(const Row& row)
{
    return row.peerValue.value_or(0) != 0 ? std::optional(row.value / *row.peerValue) : std::nullopt;
}

/// None without a target, or without the peer that it refers to.
std::optional<bool> MeetsTarget(const Row& row)
{
    const std::optional<double> figure = row.peer.empty() ? row.value : Ratio(row);
    if (row.target == 0 || !figure)
        return std::nullopt;
    return row.lessIsBetter ? *figure <= row.target : *figure >= row.target;
}

std::string Line(const Row& row)
{
    std::string line =
        fmt::format("{:<9} {:<48} {:<9} {:>8.2f} {:<5}", row.workload, row.what, row.port, row.value, row.unit);
    if (!row.peer.empty())
        line +=
            fmt::format("  {} {}", row.peer, row.peerValue ? fmt::format("{:.2f}", *row.peerValue) : "not measured");
    if (Ratio(row))
        line += fmt::format(": {:.2f}x", *Ratio(row));
    if (row.target != 0)
        line += fmt::format("  (target {}{}{}{})", row.lessIsBetter ? "at most " : "", row.target,
                            row.peer.empty() ? "" : "x", MeetsTarget(row).value_or(true) ? "" : ", missed");
    return line;
}

template <typename T>
Json OrNull(const std::optional<T>& value)
{
    return value ? Json(*value) : Json();
}

Json ToJson(const Row& row)
{
    Json json;
    json["workload"] = row.workload;
    json["what"] = row.what;
    json["port"] = row.port.empty() ? Json() : Json(row.port);
    json["at"] = OrNull(row.at);
    json["value"] = row.value;
    json["unit"] = row.unit;
    json["verified"] = row.verified;
    json["peer"] = row.peer.empty() ? Json() : Json(row.peer);
    json["peer_value"] = OrNull(row.peerValue);
    json["ratio"] = OrNull(Ratio(row));
    json["target"] = row.target == 0 ? Json() : Json(row.target);
    json["met"] = OrNull(MeetsTarget(row));
    return json;
}

}

Report::Report(const Processor::Info& device, std::string jsonFile) : mDevice(device), mJsonFile(std::move(jsonFile))
{
    WriteJson();
    std::cout << fmt::format("{}, driver {}, int8 GEMM: {}, {} host cores", device.mName, device.mDriverVersion,
                             device.mGemm, UsableCores().size())
              << std::endl;
}

void Report::Add(const Row& row)
{
    std::cout << Line(row) << std::endl;
    mRows.push_back(row);
    WriteJson();
}

void Report::AddFailure(const std::string& workload, const std::string& message)
{
    std::cerr << fmt::format("OpenNet_Bench: {} failed. {}\n", workload, message);
    mFailures[workload] = message;
    WriteJson();
}

void Report::WriteJson() const
{
    if (mJsonFile.empty())
        return;
    Json json;
    json["device"] = mDevice.mName;
    json["driver"] = mDevice.mDriverVersion;
    json["gemm"] = mDevice.mGemm;
    json["cores"] = UsableCores().size();
    json["failures"] = mFailures;
    json["rows"] = Json::array();
    for (const Row& row : mRows)
        json["rows"].push_back(ToJson(row));
    if (!(std::ofstream(mJsonFile) << json.dump(1, ' ', false, Json::error_handler_t::replace) << std::endl))
        throw std::system_error(errno, std::generic_category(), "Cannot write " + mJsonFile);
}

}
