#include "Tools/OpenNet_Tool/VerdictLog.h"

#include "Kernels/OpenNetK/Packet.h"
#include "Tools/OpenNet_Tool/Failure.h"
#include "Tools/OpenNet_Tool/Text.h"

#include <arpa/inet.h>
#include <fmt/format.h>

#include <bit>
#include <cmath>

namespace OpenNet::Tool
{

namespace
{

void AddAddresses(std::string& line, const Internal::Batch& batch, unsigned packet)
{
    const auto* base = reinterpret_cast<const unsigned char*>(batch.base);
    const OpenNet_Layers layers = Packet_Parse(base, &batch.infos[packet]);
    if (layers.mIpVersion == 0)
        return;
    const bool v4 = layers.mIpVersion == 4;
    const unsigned char* ip = base + batch.infos[packet].mOffset_byte + layers.mNetworkOffset_byte;
    std::array<char, INET6_ADDRSTRLEN> source{};
    std::array<char, INET6_ADDRSTRLEN> destination{};
    fmt::format_to(std::back_inserter(line), R"(,"source":"{}","destination":"{}","protocol":{})",
                   inet_ntop(v4 ? AF_INET : AF_INET6, ip + (v4 ? 12 : 8), source.data(), source.size()),
                   inet_ntop(v4 ? AF_INET : AF_INET6, ip + (v4 ? 16 : 24), destination.data(), destination.size()),
                   layers.mProtocol);
    if (layers.mSourcePort != 0 || layers.mDestinationPort != 0)
        fmt::format_to(std::back_inserter(line), R"(,"source_port":{},"destination_port":{})", layers.mSourcePort,
                       layers.mDestinationPort);
}

std::string_view ReasonName(unsigned reason, std::span<const std::string> counters)
{
    switch (reason)
    {
    case OPEN_NET_REASON_TOO_LARGE:
    case OPEN_NET_REASON_GREW_TOO_LARGE:
        return "too_large";
    case OPEN_NET_REASON_UNMATCHED:
        return "unmatched";
    case OPEN_NET_REASON_CLASS:
        return "class";
    case OPEN_NET_REASON_INVALID:
        return "invalid";
    case OPEN_NET_REASON_FAILED:
        return "failed";
    case OPEN_NET_REASON_UNPROCESSED:
        return "unprocessed";
    default:
        return reason - 1 < counters.size() ? std::string_view(counters[reason - 1]) : "filtered";
    }
}

void AddFate(std::string& line, const OpenNet_PacketInfo& info, std::span<const std::string> counters)
{
    line += R"(,"send_to":[)";
    for (std::uint32_t left = info.mSendTo & Internal::DestinationBits; left != 0; left &= left - 1)
        fmt::format_to(std::back_inserter(line), "{}{}", std::countr_zero(left), std::has_single_bit(left) ? "" : ",");
    line += ']';
    if ((info.mSendTo & Internal::DestinationBits) == 0)
        fmt::format_to(std::back_inserter(line), R"(,"reason":"{}")", ReasonName(info.mReason, counters));
}

void AddClass(std::string& line, const OpenNet_Result& result, std::span<const std::string> labels)
{
    if (static_cast<std::size_t>(result.mClass) >= labels.size())
        line += R"(,"class":-1,"label":null,"score":null)";
    else
        fmt::format_to(std::back_inserter(line), R"(,"class":{},"label":{},"score":{})", result.mClass,
                       JsonString(labels[result.mClass]),
                       std::isfinite(result.mScore) ? fmt::to_string(result.mScore) : "null");
}

}

VerdictLog::VerdictLog(const std::string& path)
{
    Check(Private::OpenWriter(path, mWrite));
}

void VerdictLog::Add(unsigned adapterNo, const Private::FinishedBatch& finished)
{
    const Internal::Batch& batch = finished.batch;
    std::string lines;
    for (unsigned i = 0; i < batch.count; ++i)
    {
        const Internal::WideTime time = Internal::TimeOf(batch.Origin(i));
        fmt::format_to(std::back_inserter(lines), R"({{"packet":{},"adapter":{},"time_ns":{})", finished.before + i + 1,
                       adapterNo, time < 0 ? "null" : fmt::format("{}", time));
        AddAddresses(lines, batch, i);
        AddFate(lines, batch.infos[i], finished.counters);
        if (!finished.labels.empty())
            AddClass(lines, batch.results[i], finished.labels);
        lines += "}\n";
    }
    const std::scoped_lock lock(mMutex);
    mWrite(lines);
}

void VerdictLog::Close()
{
    mWrite("");
}

}
