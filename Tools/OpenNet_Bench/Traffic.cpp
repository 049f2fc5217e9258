#include "Tools/OpenNet_Bench/Traffic.h"

#include <pcap/pcap.h>

#include <netinet/in.h>
#include <netinet/tcp.h>

#include <algorithm>
#include <cstring>
#include <random>

namespace OpenNet::Bench
{

namespace
{

constexpr std::uint32_t ServerAddress = 0xc000'0201;
constexpr std::uint32_t FirstClientAddress = 0x0a00'0001;
constexpr unsigned ClientPort = 40000;

/// `transport` is the header that follows IPv4's, in 32-bit words. No checksum is filled in.
Frame IPv4Frame(std::uint32_t source, std::uint32_t destination, unsigned protocol,
                std::initializer_list<std::uint32_t> transport, std::string_view payload)
{
    const auto size = static_cast<std::uint32_t>(20 + 4 * transport.size() + payload.size());
    Frame frame = {2, 0, 0, 0, 0, 1, 2, 0, 0, 0, 0, 2, 8, 0};
    for (const auto& words : {{0x4500'0000 | size, 0U, 64U << 24 | protocol << 16, source, destination}, transport})
        for (const std::uint32_t word : words)
            for (int shift = 24; shift >= 0; shift -= 8)
                frame.push_back(word >> shift);
    frame.insert(frame.end(), payload.begin(), payload.end());
    return frame;
}

}

Frame UdpFrame(unsigned port, std::string_view payload)
{
    return IPv4Frame(FirstClientAddress, ServerAddress, IPPROTO_UDP,
                     {ClientPort << 16 | port, static_cast<std::uint32_t>(8 + payload.size()) << 16}, payload);
}

Frame TcpConnection::Segment(bool fromClient, unsigned flags, std::uint32_t offset, std::string_view payload) const
{
    const std::uint32_t address = FirstClientAddress + client;
    return IPv4Frame(fromClient ? address : ServerAddress, fromClient ? ServerAddress : address, IPPROTO_TCP,
                     {fromClient ? ClientPort << 16 | 443 : 443 << 16 | ClientPort,
                      isn + offset + ((flags & TH_SYN) != 0 ? 0 : 1), isn + 1, 0x5000'ffff | flags << 16, 0},
                     payload);
}

std::vector<Frame> RandomFrames(const std::vector<unsigned>& sizes, unsigned count)
{
    std::mt19937 random(2);
    std::vector<Frame> frames;
    while (frames.size() < count)
    {
        Frame& frame = frames.emplace_back(sizes[frames.size() % sizes.size()]);
        std::ranges::generate(frame, std::ref(random));
        const auto high = static_cast<std::uint8_t>((frame.size() - 14) >> 8);
        const auto low = static_cast<std::uint8_t>(frame.size() - 14);
        std::ranges::copy(std::initializer_list<std::uint8_t>{8, 0, 0x45, 0, high, low, 0, 0, 0, 0, 64, 17},
                          &frame[12]);
        // The UDP length bounds the payload.
        frame[38] = (frame.size() - 34) >> 8;
        frame[39] = frame.size() - 34;
    }
    return frames;
}

bool IsSwapOf(const Frame& original, std::span<const std::uint8_t> frame)
{
    return frame.size() == original.size() && std::memcmp(&frame[0], &original[6], 6) == 0 &&
           std::memcmp(&frame[6], &original[0], 6) == 0 &&
           std::memcmp(&frame[12], &original[12], frame.size() - 12) == 0;
}

std::string PcapHeader()
{
    const pcap_file_header header{0xa1b2c3d4, PCAP_VERSION_MAJOR, PCAP_VERSION_MINOR, 0, 0, 262144, DLT_EN10MB};
    return {reinterpret_cast<const char*>(&header), sizeof(header)};
}

std::string PcapRecord(const Frame& frame, std::uint32_t second)
{
    const auto size = static_cast<std::uint32_t>(frame.size());
    const std::array<std::uint32_t, 4> header{second, 0, size, size};
    return std::string(reinterpret_cast<const char*>(header.data()), sizeof(header)).append(frame.begin(), frame.end());
}

std::string Pcap(std::span<const Frame> frames)
{
    std::string file = PcapHeader();
    for (const Frame& frame : frames)
        file += PcapRecord(frame, 0);
    return file;
}

}
