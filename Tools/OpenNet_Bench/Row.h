#pragma once

#include <algorithm>
#include <chrono>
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

class Stopwatch
{
public:
    [[nodiscard]] double Seconds() const
    {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - mStart).count();
    }

private:
    std::chrono::steady_clock::time_point mStart = std::chrono::steady_clock::now();
};

inline double Median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

}
