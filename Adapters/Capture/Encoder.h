#pragma once

#include "Adapters/Capture/Formats.h"
#include "OpenNet/Port/Port.h"

#include <optional>

namespace OpenNet::Internal
{

/// Turns packets into the bytes of a capture: pcapng if the file's name or the settings say so, otherwise pcap.
/// A link header may be in the byte order of its capture, so such a packet is written in that order too.
class Encoder
{
public:
    Encoder(std::string path, const OutputSettings& settings);

    /// Adds the packet to `out`, after any header that it needs. Only pcapng has room for the comment.
    void Add(const Record& record, std::vector<std::byte>& out, std::string_view comment = {});
    /// Makes a file without packets a capture too.
    void Complete(std::vector<std::byte>& out);

    /// What follows goes into a new file.
    void Restart();
    /// The most that the file would hold with this packet; 0 while it has none.
    [[nodiscard]] std::uint64_t SizeWith(const Record& record) const;

private:
    struct Interface
    {
        std::uint16_t linkType;
        /// Of a second, in its times.
        unsigned digits = 9;
        std::uint32_t snapLength = MaxPacketSize;
        std::int8_t fcsSize = -1;

        bool operator==(const Interface&) const = default;
    };

    template <typename... Values>
    void PutWords(std::vector<std::byte>& out, Values... values) const;
    /// The word that PutWords writes as these two 16-bit fields, or as this one byte and its padding.
    [[nodiscard]] std::uint32_t Halves(std::uint32_t first, std::uint32_t second) const;
    [[nodiscard]] std::uint32_t Byte(std::uint32_t value) const { return mSwapped ? value << 24 : value; }

    void FollowByteOrder(const Record& record);
    [[noreturn]] void ThrowNeedsPcapng(const std::string& reason) const;
    void AddPcap(Record record, std::vector<std::byte>& out);
    void AddEnhanced(const Record& record, std::vector<std::byte>& out, std::string_view comment);
    void AddSimple(const Record& record, std::vector<std::byte>& out);
    /// Writes the file's header and the interface, if they are not there yet.
    std::uint32_t IndexOf(const Interface& interface, std::vector<std::byte>& out);

    std::string mPath;
    bool mPcapng;
    OutputSettings mSettings;

    /// Of the current section.
    std::vector<Interface> mInterfaces;
    bool mSwapped = false;
    std::uint64_t mSize = 0;
};

}
