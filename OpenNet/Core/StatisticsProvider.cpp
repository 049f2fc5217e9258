#include "OpenNet/Core/CounterSet.h"
#include "OpenNet/Core/Error.h"

namespace OpenNet
{

using namespace Internal;

namespace
{
template <typename T>
Status ReadInto(CounterSet& counters, T* out, unsigned int size, unsigned int* written, bool reset)
{
    return Guard([&] {
        NotNull(out);
        const auto values = counters.Read(reset);
        const std::size_t count = std::min(values.size(), size / sizeof(T));
        for (std::size_t i = 0; i < count; ++i)
            out[i] = static_cast<T>(values[i].sinceReset);
        if (written != nullptr)
            *written = static_cast<unsigned int>(count * sizeof(T));
    });
}
}

StatisticsProvider::StatisticsProvider() : mCounters(std::make_unique<CounterSet>()) {}

StatisticsProvider::~StatisticsProvider() = default;

unsigned int StatisticsProvider::GetStatisticsQty() const
{
    return static_cast<unsigned int>(mCounters->Descriptions().size());
}

const StatisticsDescription* StatisticsProvider::GetStatisticsDescriptions() const
{
    return mCounters->Descriptions().data();
}

Status StatisticsProvider::GetStatistics(unsigned int* out, unsigned int outSize_byte, unsigned int* info_byte,
                                         bool reset)
{
    return ReadInto(*mCounters, out, outSize_byte, info_byte, reset);
}

Status StatisticsProvider::GetCounters(uint64_t* out, unsigned int outSize_byte, unsigned int* info_byte, bool reset)
{
    return ReadInto(*mCounters, out, outSize_byte, info_byte, reset);
}

Status StatisticsProvider::GetCounter(const char* name, uint64_t* out)
{
    return Guard([&] {
        NotNull(name);
        NotNull(out);
        std::string known;
        for (const auto& [counter, value, total] : mCounters->Read(false))
        {
            if (std::string_view(counter.mName) == name)
            {
                *out = value;
                return;
            }
            known += fmt::format(" {}", counter.mName);
        }
        throw Error(STATUS_UNKNOWN_COUNTER, "There is no counter '{}'. The counters are:{}.", name, known);
    });
}

Status StatisticsProvider::VisitCounters(Counter_Callback callback, void* context)
{
    return Guard([&] {
        NotNull(callback);
        for (const auto& [counter, value, total] : mCounters->Read(false))
            callback(context, counter, value, total);
    });
}

Status StatisticsProvider::ResetStatistics()
{
    return Guard([&] { mCounters->Read(true); });
}

Status StatisticsProvider::DisplayStatistics(const unsigned int* in, unsigned int inSize_byte, FILE* out,
                                             unsigned int minLevel) const
{
    return Guard([&] {
        NotNull(in);
        NotNull(out);
        const auto descriptions = mCounters->Descriptions();
        for (std::size_t i = 0; i < std::min(descriptions.size(), inSize_byte / sizeof(*in)); ++i)
            if (in[i] != 0 && descriptions[i].mLevel >= minLevel)
                fmt::print(out, "  {:<24} {:>10} {}\n", descriptions[i].mName, in[i], descriptions[i].mUnit);
    });
}

}
