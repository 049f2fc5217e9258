#pragma once

#include "Control/Common/Instance.h"

namespace OpenNet::Console
{

constexpr std::string_view ClassPrefix = "class_";

struct Reading
{
    std::string name;
    std::string unit;
    bool gauge;
    /// Since the last reset, and since the beginning.
    std::uint64_t value;
    std::uint64_t total;
};

std::vector<Reading> ReadCounters(StatisticsProvider& provider);

/// Which kernel, model or list runs.
struct Version
{
    std::string file;
    std::string hash;
    std::uint64_t loaded_ns;

    /// None if there is no such stage.
    static std::optional<Version> Of(const Revision& revision);
    /// For people, on one line.
    [[nodiscard]] std::string Text() const;
};

/// That text, or "none".
std::string VersionText(const Revision& revision);
/// What to say after a kernel, a model or a list has been loaded.
std::string SwapText(std::string_view what, bool changed, const Revision& revision);
/// An adapter and its stages, for people.
std::string AdapterText(const Adapter& adapter);

/// Every counter of an instance, at one moment. Each way of showing statistics starts from here.
struct Report
{
    /// An adapter, a kernel or the flow table.
    struct Provider
    {
        std::string name;
        std::vector<Reading> counters;
        std::optional<Version> kernel;
        /// The rest are an adapter's.
        std::optional<Version> model;
        Adapter::State state;
        std::optional<Version> names{};
        std::optional<Version> patterns{};

        /// 0 if it has no such counter.
        [[nodiscard]] std::uint64_t Total(std::string_view counter) const;
        /// "Adapter 0", and "Adapter" if it has no number.
        [[nodiscard]] std::string AdapterTitle() const;
    };

    explicit Report(Instance& instance);

    /// For people: without the zeros, and with the classes as a table.
    [[nodiscard]] std::string Summary() const;
    /// One screen of what has happened in each second since `earlier`.
    [[nodiscard]] std::string Rates(const Report& earlier) const;
    [[nodiscard]] std::string Json() const;
    [[nodiscard]] std::string Csv() const;
    /// In Prometheus's text format.
    [[nodiscard]] std::string Metrics() const;

    std::chrono::steady_clock::time_point taken;
    bool running;
    /// Spent running: since the last reset, and in all.
    double seconds;
    double totalSeconds;
    std::vector<Provider> adapters;
    std::vector<Provider> kernels;
    /// None unless flows are tracked.
    std::optional<Provider> flows;
    ApplicationTotals::ByLabel applications;
};

void ResetStatistics(Instance& instance);

/// With its quotes. Bytes that are not UTF-8 become U+FFFD.
std::string JsonString(const std::string& text);

}
