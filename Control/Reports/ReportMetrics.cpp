#include "Control/Common/Text.h"
#include "Control/Reports/Report.h"

#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>

#include <algorithm>

namespace OpenNet::Console
{

namespace
{

using prometheus::MetricType;
using Labels = std::vector<prometheus::ClientMetric::Label>;

Labels With(Labels labels, const char* name, const std::string& value)
{
    labels.push_back({name, Printable(value)});
    return labels;
}

/// A compiler also takes `$` and UTF-8 in a counter's name, and Prometheus does not.
std::string MetricName(const std::string& text)
{
    std::string name;
    for (const unsigned char c : text)
        name += c == '_' || (c < 0x80 && std::isalnum(c) != 0) ? std::string(1, static_cast<char>(c))
                                                               : fmt::format("_{:02x}", c);
    return name;
}

class Families
{
public:
    void Add(const std::string& shortName, MetricType type, const std::string& help, Labels labels, double value)
    {
        const std::string name = "opennet_" + MetricName(shortName) + (type == MetricType::Counter ? "_total" : "");
        auto family = std::ranges::find(all, name, &prometheus::MetricFamily::name);
        if (family == all.end())
            family = all.insert(family, {name, help, type, {}});
        prometheus::ClientMetric& metric = family->metric.emplace_back();
        metric.label = std::move(labels);
        metric.counter.value = metric.gauge.value = value;
    }

    void AddCounter(const std::string& kind, const Labels& labels, const Reading& counter)
    {
        const bool time = counter.unit == "us";
        Add(kind + '_' + (time ? counter.name.substr(0, counter.name.rfind("_us")) + "_seconds" : counter.name),
            counter.gauge ? MetricType::Gauge : MetricType::Counter,
            fmt::format("The {}'s {}{}.", kind, MetricName(counter.name), time ? ", in seconds" : ""), labels,
            static_cast<double>(counter.total) / (time ? 1e6 : 1));
    }

    void AddVersion(const std::string& kind, const Labels& labels, const std::optional<Version>& version)
    {
        if (!version)
            return;
        Add(kind + "_info", MetricType::Gauge, fmt::format("The {} that runs, and its SHA-256.", kind),
            With(With(labels, "file", version->file), "hash", version->hash), 1);
        Add(kind + "_loaded_timestamp_seconds", MetricType::Gauge, fmt::format("When the {} was loaded.", kind), labels,
            static_cast<double>(version->loaded_ns) / 1e9);
    }

    std::vector<prometheus::MetricFamily> all;
};

}

std::string Report::Metrics() const
{
    Families families;
    families.Add("running", MetricType::Gauge, "1 while the system is started.", {}, running);
    families.Add("running_seconds", MetricType::Counter, "The time spent running.", {}, totalSeconds);
    for (std::size_t index = 0; index < adapters.size(); ++index)
    {
        const Provider& adapter = adapters[index];
        const Labels labels = With({{"adapter", std::to_string(index)}}, "name", adapter.name);
        for (const Reading& counter : adapter.counters)
        {
            if (counter.name.starts_with(ClassPrefix))
                families.Add(
                    "adapter_class_packets", MetricType::Counter, "The packets of each of the model's classes.",
                    With(labels, "class", counter.name.substr(ClassPrefix.size())), static_cast<double>(counter.total));
            else
                families.AddCounter("adapter", labels, counter);
        }
        families.Add("adapter_link_up", MetricType::Gauge, "1 while the link is up.", labels,
                     adapter.state.mFlags.mLinkUp);
        families.Add("adapter_failed", MetricType::Gauge, "1 once the device has failed on the adapter's packets.",
                     labels, adapter.state.mFlags.mFailed);
        families.AddVersion("model", labels, adapter.model);
        families.AddVersion("names", labels, adapter.names);
        families.AddVersion("patterns", labels, adapter.patterns);
    }
    for (const Provider& kernel : kernels)
    {
        const Labels labels = With({}, "name", kernel.name);
        for (const Reading& counter : kernel.counters)
            families.AddCounter("kernel", labels, counter);
        families.AddVersion("kernel", labels, kernel.kernel);
    }
    for (const Reading& counter : flows ? flows->counters : std::vector<Reading>())
        families.Add(counter.name, counter.gauge ? MetricType::Gauge : MetricType::Counter,
                     fmt::format("The flow table's {}.", counter.name), {}, static_cast<double>(counter.total));
    return prometheus::TextSerializer().Serialize(families.all);
}

}
