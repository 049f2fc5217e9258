#include "Tools/OpenNet_Bench/Traffic.h"

#include <pcap/pcap.h>

#include <algorithm>
#include <array>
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
    }
    return frames;
}

std::string PcapHeader()
{
    const pcap_file_header header{0xa1b2c3d4, PCAP_VERSION_MAJOR, PCAP_VERSION_MINOR, 0, 0, 262144, DLT_EN10MB};
    return {reinterpret_cast<const char*>(&header), sizeof(header)};
}

std::string PcapRecords(std::span<const Frame> frames)
{
    std::string records;
    for (std::uint32_t second = 0; const Frame& frame : frames)
    {
        const auto size = static_cast<std::uint32_t>(frame.size());
        const std::array<std::uint32_t, 4> header{++second, 0, size, size};
        records.append(reinterpret_cast<const char*>(header.data()), sizeof(header));
        records.append(frame.begin(), frame.end());
    }
    return records;
}

}
