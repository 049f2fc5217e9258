#pragma once

#include <OpenNet/Adapter.h>

#include <string>
#include <vector>

namespace OpenNet::Console
{

/// The bytes of a capture of traced packets.
class TraceFile
{
public:
    /// pcapng if the name ends so, with each packet's fate as its comment; otherwise pcap.
    explicit TraceFile(const std::string& name);

    /// False, and nothing is added, for a second link type in a pcap file.
    bool Add(const Adapter::TracedPacket& packet, const std::string& comment);
    /// A capture even without packets.
    [[nodiscard]] std::string Bytes() const;
    [[nodiscard]] std::size_t Size() const { return mRecords.size(); }

private:
    bool mPcapng;
    std::vector<std::uint32_t> mLinkTypes;
    std::string mRecords;
};

}
