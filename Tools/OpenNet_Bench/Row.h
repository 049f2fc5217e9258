#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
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
    double value = 0;
    std::string peer = {};
    /// None if the peer is not installed.
    std::optional<double> peerValue = {};
    /// For the ratio to the peer or, in a row without a peer, for the value. 0 for no target.
    double target = 0;
    bool lessIsBetter = false;
    /// What fed it. Empty if no packets did.
    std::string port = {};
    /// How many packets, rows or elements had their results checked.
    std::uint64_t verified = 0;
    /// In a sweep: the frame size, the number of queues or the load.
    std::optional<double> at = {};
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

inline double Percentile(std::vector<double> values, unsigned percent)
{
    const std::size_t index = values.size() * percent / 100;
    std::ranges::nth_element(values, values.begin() + index);
    return values.at(index);
}

inline double Median(std::vector<double> values)
{
    return Percentile(std::move(values), 50);
}

/// What a peer has measured, which is nothing if it is not installed.
class PeerSamples
{
public:
    void Add(std::optional<double> sample)
    {
        if (sample)
            mSamples.push_back(*sample);
    }

    [[nodiscard]] std::optional<double> Middle() const
    {
        return mSamples.empty() ? std::nullopt : std::optional(Median(mSamples));
    }

private:
    std::vector<double> mSamples;
};

}
