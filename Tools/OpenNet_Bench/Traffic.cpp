#include "Tools/OpenNet_Bench/Traffic.h"

#include <pcap/pcap.h>

#include <algorithm>
#include <cstring>
#include <random>

namespace OpenNet::Bench
{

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
