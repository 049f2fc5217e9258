#include "Tests/Support/Packets.h"

#include <arpa/inet.h>
#include <pcap/pcap.h>

#include <array>
#include <cstring>
#include <memory>
#include <random>
#include <stdexcept>

namespace OpenNet::Test
{

namespace
{
using Capture = std::unique_ptr<pcap_t, decltype(&pcap_close)>;

std::string Address(int family, const std::string& text)
{
    std::string bytes(family == AF_INET ? 4 : 16, '\0');
    inet_pton(family, text.c_str(), bytes.data());
    return bytes;
}
}

std::string Hex(const std::string& digits)
{
    std::string packed = digits;
    std::erase(packed, ' ');
    std::string bytes;
    for (std::size_t i = 0; i < packed.size(); i += 2)
        bytes += static_cast<char>(std::stoi(packed.substr(i, 2), nullptr, 16));
    return bytes;
}

std::string BigEndian16(std::size_t value)
{
    return {static_cast<char>(value >> 8), static_cast<char>(value)};
}

std::uint16_t Checksum(const std::string& bytes)
{
    unsigned sum = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i)
    {
        sum += static_cast<unsigned char>(bytes[i]) << (i % 2 == 0 ? 8 : 0);
        sum = (sum & 0xffff) + (sum >> 16);
    }
    return ~sum;
}

std::string Udp(const std::string& inner, unsigned port)
{
    return BigEndian16(1234) + BigEndian16(port) + BigEndian16(8 + inner.size()) + Hex("0000") + inner;
}

std::string Tcp(const std::string& inner, unsigned port, const std::string& options)
{
    return BigEndian16(1234) + BigEndian16(port) + Hex("00000001 00000002") +
           BigEndian16((5 + options.size() / 4) << 12 | 0x18) + Hex("ffff 0000 0000") + options + inner;
}

std::string IPv4(unsigned protocol, const std::string& inner, const std::string& source, unsigned timeToLive)
{
    std::string header = Hex("4500") + BigEndian16(20 + inner.size() > 0xffff ? 0 : 20 + inner.size()) +
                         Hex("0001 0000") + BigEndian16(timeToLive << 8 | protocol) + Hex("0000") +
                         Address(AF_INET, source) + Address(AF_INET, "198.51.100.2");
    return header.replace(10, 2, BigEndian16(Checksum(header))) + inner;
}

std::string IPv6(unsigned protocol, const std::string& inner, const std::string& source, unsigned hopLimit)
{
    return Hex("60000000") + BigEndian16(inner.size()) + BigEndian16(protocol << 8 | hopLimit) +
           Address(AF_INET6, source) + Address(AF_INET6, "2001:db8:ffff::2") + inner;
}

std::string Ethernet(unsigned type, const std::string& inner)
{
    return Hex("020000000002 020000000001") + BigEndian16(type) + inner;
}

std::string UdpFrame(const std::string& payload)
{
    return Ethernet(0x0800, IPv4(17, Udp(payload)));
}

std::string FrameOfSize(std::size_t size)
{
    std::string payload(size - UdpHeadersSize, 0);
    for (std::size_t i = 0; i < payload.size(); ++i)
        payload[i] = static_cast<char>((i + size) % 251);
    return UdpFrame(payload);
}

std::vector<std::string> NumberedFrames(std::size_t count, std::size_t first)
{
    std::vector<std::string> frames;
    for (std::uint32_t number = first; frames.size() < count; ++number)
    {
        std::minstd_rand random(number + 1);
        std::string payload(reinterpret_cast<const char*>(&number), sizeof(number));
        for (std::size_t size = 18 + random() % 150; payload.size() < size;)
            payload += static_cast<char>(random() >> 8);
        frames.push_back(UdpFrame(payload));
    }
    return frames;
}

std::uint32_t NumberOf(const std::string& frame)
{
    std::uint32_t number = 0;
    std::memcpy(&number, &frame.at(UdpHeadersSize), sizeof(number));
    return number;
}

std::vector<Packet> AsPackets(const std::vector<std::string>& frames)
{
    std::vector<Packet> packets;
    packets.reserve(frames.size());
    for (const std::string& frame : frames)
        packets.push_back(
            {frame, 1'700'000'000'000'000'000 + packets.size() * 1000, static_cast<std::uint32_t>(frame.size())});
    return packets;
}

std::vector<std::string> FramesOf(const std::vector<Packet>& packets)
{
    std::vector<std::string> frames;
    frames.reserve(packets.size());
    for (const Packet& packet : packets)
        frames.push_back(packet.bytes);
    return frames;
}

std::string WritePcap(const std::string& path, const std::vector<Packet>& packets, int linkType)
{
    const Capture link(pcap_open_dead_with_tstamp_precision(linkType, 262144, PCAP_TSTAMP_PRECISION_NANO), pcap_close);
    pcap_dumper_t* file = pcap_dump_open(link.get(), path.c_str());
    if (file == nullptr)
        throw std::runtime_error(pcap_geterr(link.get()));
    for (const Packet& packet : packets)
    {
        const pcap_pkthdr header{{static_cast<time_t>(packet.time_ns / 1'000'000'000),
                                  static_cast<suseconds_t>(packet.time_ns % 1'000'000'000)},
                                 static_cast<bpf_u_int32>(packet.bytes.size()),
                                 packet.wireSize};
        pcap_dump(reinterpret_cast<u_char*>(file), &header, reinterpret_cast<const u_char*>(packet.bytes.data()));
    }
    pcap_dump_close(file);
    return path;
}

std::vector<Packet> ReadPcap(const std::string& path, const std::string& expression)
{
    std::array<char, PCAP_ERRBUF_SIZE> message{};
    const Capture file(
        pcap_open_offline_with_tstamp_precision(path.c_str(), PCAP_TSTAMP_PRECISION_NANO, message.data()), pcap_close);
    if (file == nullptr)
        throw std::runtime_error(message.data());
    bpf_program program{};
    if (pcap_compile(file.get(), &program, expression.c_str(), 1, 0) != 0 || pcap_setfilter(file.get(), &program) != 0)
        throw std::runtime_error(pcap_geterr(file.get()));
    pcap_freecode(&program);

    std::vector<Packet> packets;
    pcap_pkthdr* header = nullptr;
    const u_char* bytes = nullptr;
    int code = 0;
    while ((code = pcap_next_ex(file.get(), &header, &bytes)) == 1)
        packets.push_back(
            {{reinterpret_cast<const char*>(bytes), header->caplen},
             std::uint64_t{static_cast<std::uint32_t>(header->ts.tv_sec)} * 1'000'000'000 + header->ts.tv_usec,
             header->len});
    if (code != PCAP_ERROR_BREAK)
        throw std::runtime_error(pcap_geterr(file.get()));
    return packets;
}

}
