#pragma once

#include "Tools/OpenNet_Bench/Row.h"

#include <OpenNet/Processor.h>

#include <map>

namespace OpenNet::Bench
{

/// Prints the table as it grows, and keeps the JSON file up with it, so that a run cut short leaves what it measured.
class Report
{
public:
    /// With an empty name, it writes no file.
    Report(const Processor::Info& device, std::string jsonFile);

    void Add(const Row& row);
    void AddFailure(const std::string& workload, const std::string& message);
    [[nodiscard]] bool HasFailures() const { return !mFailures.empty(); }

private:
    void WriteJson() const;

    Processor::Info mDevice;
    std::string mJsonFile;
    std::vector<Row> mRows;
    std::map<std::string, std::string> mFailures;
};

}
