#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace OpenNet::Bench
{

/// One line of the report.
struct Row
{
    /// "C3", for one.
    std::string workload;
    std::string what;
    std::string unit;
    double median = 0;
    std::string peer;
    /// None if the peer is not installed.
    std::optional<double> peerMedian;
    /// The least ratio to the peer or, for a row without a peer, the least value. 0 for no target.
    double target = 0;
};

inline double Median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

}
