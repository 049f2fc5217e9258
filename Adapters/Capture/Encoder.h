#pragma once

#include "Adapters/Capture/Formats.h"
#include "OpenNet/Pipeline/Port.h"

#include <optional>

namespace OpenNet::Internal
{

/// Turns packets into the bytes of a capture: pcapng if the file's name ends so, otherwise pcap.
class Encoder
{
public:
    Encoder(std::string path, const OutputPlan& plan);

    /// Adds the packet to `out`, after any header that it needs.
    void Add(const Record& record, std::vector<std::byte>& out);
    /// Makes a file without packets a capture too.
    void Complete(std::vector<std::byte>& out);

    /// What follows goes into a new file.
    void Restart();
    /// The most that the file would hold with this packet; 0 while it has none.
    [[nodiscard]] std::uint64_t SizeWith(const Record& record) const;

private:
    void AddPcap(const Record& record, std::vector<std::byte>& out);
    void AddPcapng(const Record& record, std::vector<std::byte>& out);
    /// Writes the file's header and the link type's interface, if they are not there yet.
    std::uint32_t Interface(std::uint16_t linkType, std::vector<std::byte>& out);

    std::string mPath;
    bool mPcapng;
    OutputPlan mPlan;

    /// Of the current file, by interface.
    std::vector<std::uint16_t> mLinkTypes;
    std::uint64_t mSize = 0;
};

}
