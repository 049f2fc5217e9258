// The input is a capture. It must read the same when it is gzipped.

#include "Adapters/Capture/CaptureReader.h"
#include "Adapters/Capture/Encoder.h"
#include "Tests/Fuzz/Targets/Targets.h"

#include <sys/mman.h>
#include <unistd.h>
#include <zlib.h>

#include <bit>
#include <map>

namespace OpenNet::Fuzz
{

namespace
{

constexpr const char* DemoCapture = "Tools/DemoCapture/traffic.pcap";

std::string_view TextOf(std::span<const std::byte> bytes)
{
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

std::string Gzipped(std::string_view plain, int level)
{
    z_stream stream{};
    Expect(deflateInit2(&stream, level, Z_DEFLATED, 16 + 9, 1, Z_DEFAULT_STRATEGY) == Z_OK, "zlib starts");
    std::string from(plain);
    std::string packed(2 * plain.size() + 64, '\0');
    stream.next_in = reinterpret_cast<Bytef*>(from.data());
    stream.avail_in = from.size();
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = packed.size();
    Expect(deflate(&stream, Z_FINISH) == Z_STREAM_END && deflateEnd(&stream) == Z_OK, "zlib packs");
    return packed.substr(0, stream.total_out);
}

struct Reading
{
    /// Of all the packets.
    std::size_t size = 0;
    std::size_t hash = 0;
    /// Empty if it was read to its end.
    std::string refusal;

    bool operator==(const Reading&) const = default;
};

Reading ReadCapture(std::string_view content)
{
    static const Internal::Descriptor file(memfd_create("capture", MFD_CLOEXEC));
    Expect(ftruncate(file.Get(), 0) == 0 &&
               pwrite(file.Get(), content.data(), content.size(), 0) == std::ssize(content),
           "the input is stored");
    // So small that short inputs make it refill and grow.
    const std::size_t bufferSize = 1 + content.size() % 251 + content.size() / 16;
    Reading reading;
    try
    {
        Internal::CaptureReader reader(fmt::format("/proc/self/fd/{}", file.Get()), true, bufferSize);
        for (const Internal::Record* record = nullptr; (record = reader.Peek()) != nullptr; reader.Pop())
        {
            reading.size += record->bytes.size();
            reading.hash = reading.hash * 31 + std::hash<std::string_view>()(TextOf(record->bytes)) + record->wireSize +
                           record->linkType + static_cast<std::size_t>(record->time_ns);
        }
        Expect(reader.HasEnded(), "a file ends");
    }
    catch (const Internal::Error& error)
    {
        reading.refusal = error.what();
    }
    return reading;
}

}

bool RunCapture(std::string_view input)
{
    const Reading reading = ReadCapture(input);
    std::uint32_t magic = 0;
    input.copy(reinterpret_cast<char*>(&magic), sizeof(magic));
    if (!input.starts_with("\x1f\x8b") && !Internal::Decompressor::Recognises(magic))
    {
        Expect(reading.size <= input.size(), "the packets lie within the file");
        const std::size_t cut = std::hash<std::string_view>()(input) % (input.size() + 1);
        Expect(ReadCapture(Gzipped(input.substr(0, cut), 0) + Gzipped(input.substr(cut), 0)) == reading,
               "two gzip members read as their contents do");
    }
    return reading.refusal.empty();
}

Inputs DemoFrames()
{
    // By EtherType, the IPv4 protocol and the order of the size.
    std::map<std::string, std::string> frames;
    Internal::CaptureReader reader(DemoCapture, true);
    for (const Internal::Record* record = nullptr; (record = reader.Peek()) != nullptr; reader.Pop())
    {
        const std::string frame(TextOf(record->bytes));
        frames.emplace(frame.substr(12, 2) + frame.at(23) + std::to_string(std::bit_width(frame.size())), frame);
    }
    Inputs chosen;
    for (const auto& entry : frames)
        chosen.push_back(entry.second);
    return chosen;
}

Inputs CaptureSeeds()
{
    Inputs seeds = {ReadFolder("Tools/DemoCapture", ".pcap").at(0).substr(0, 2000)};
    for (const std::string& frame : DemoFrames())
        for (const std::string_view name : {"seed.pcap", "seed.pcapng"})
        {
            Internal::Encoder encoder(std::string(name), {});
            std::vector<std::byte> bytes;
            Internal::Record record{std::as_bytes(std::span(frame)), static_cast<std::uint32_t>(frame.size()), 1, 1};
            encoder.Add(record, bytes);
            // A packet without a time goes into a simple block.
            record.time_ns = name.ends_with("ng") ? -1 : 2;
            encoder.Add(record, bytes);
            seeds.emplace_back(TextOf(bytes));
            seeds.push_back(Gzipped(TextOf(bytes), 9));
        }
    return seeds;
}

}
