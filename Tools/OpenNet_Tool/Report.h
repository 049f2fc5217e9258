#pragma once

#include <OpenNet/System.h>

#include <string>
#include <vector>

namespace OpenNet::Tool
{

/// Every counter of a system, at one moment.
class Report
{
public:
    Report(System& system, double seconds);

    [[nodiscard]] std::string Json() const;
    /// For people: without the zeros, and with the classes as a table.
    [[nodiscard]] std::string Summary() const;

private:
    struct Provider
    {
        std::string name;
        std::string title;
        std::vector<std::pair<std::string, std::uint64_t>> counters;
    };

    double mSeconds;
    std::vector<Provider> mAdapters;
    std::vector<Provider> mKernels;
};

}
