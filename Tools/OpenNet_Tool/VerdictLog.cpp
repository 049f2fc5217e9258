#include "Tools/OpenNet_Tool/VerdictLog.h"

#include "Control/PacketText.h"
#include "Control/Report.h"
#include "Tools/OpenNet_Tool/Failure.h"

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
    const auto [source, destination] = AddressesOf(base + batch.infos[packet].mOffset_byte, layers);
    fmt::format_to(std::back_inserter(line), R"(,"source":"{}","destination":"{}","protocol":{})", source, destination,
                   layers.mProtocol);
    if (layers.mSourcePort != 0 || layers.mDestinationPort != 0)
        fmt::format_to(std::back_inserter(line), R"(,"source_port":{},"destination_port":{})", layers.mSourcePort,
                       layers.mDestinationPort);
}

void AddFate(std::string& line, const Private::FinishedBatch& finished, unsigned packet)
{
    const OpenNet_PacketInfo& info = finished.batch.infos[packet];
    line += R"(,"send_to":[)";
    for (std::uint32_t left = info.mSendTo & Internal::DestinationBits; left != 0; left &= left - 1)
        fmt::format_to(std::back_inserter(line), "{}{}", std::countr_zero(left), std::has_single_bit(left) ? "" : ",");
    line += ']';
    if ((info.mSendTo & Internal::DestinationBits) == 0)
        fmt::format_to(std::back_inserter(line), R"(,"reason":"{}")", finished.Reason(packet));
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
    Check(mFile.Open(path.c_str(), "jsonl,json,ndjson"));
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
        AddFate(lines, finished, i);
        if (!finished.labels.empty())
            AddClass(lines, batch.results[i], finished.labels);
        lines += "}\n";
    }
    const std::scoped_lock lock(mMutex);
    Check(mFile.Write(lines.data(), lines.size()));
}

void VerdictLog::Close()
{
    Check(mFile.Close());
}

}
