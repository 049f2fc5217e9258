#include "OpenNet/Core/Reserved.h"
#include "OpenNet/Core/Thread.h"
#include "OpenNet/System/SystemImpl.h"

#include <OpenNet/PacketGenerator.h>

#include <cstring>
#include <utility>

namespace OpenNet
{

using namespace Internal;

namespace
{

using Config = PacketGenerator::Config;

/// The addresses are those that RFC 2544 sets aside for benchmarks, and the port is that of the discard service.
constexpr Config Defaults = {50,
                             1024,
                             0,
                             PacketGenerator::PROTOCOL_ETHERNET,
                             {{255, 255, 255, 255, 255, 255}},
                             {{198, 19, 0, 1}},
                             {{198, 18, 0, 1}},
                             9,
                             9,
                             {}};

constexpr std::array<unsigned, PacketGenerator::PROTOCOL_QTY> HeaderSizes = {14, 34, 42};

void Validate(const Config& config)
{
    if (config.mProtocol >= PacketGenerator::PROTOCOL_QTY)
        throw Error(STATUS_INVALID_ARGUMENT, "{} is not a protocol.", static_cast<unsigned>(config.mProtocol));
    if (!(config.mBandwidth_MiB_s > 0))
        throw Error(STATUS_INVALID_ARGUMENT, "The bandwidth must be above 0.");
    const unsigned headers = HeaderSizes.at(config.mProtocol);
    RequirePacketSize(config.mPacketSize_byte, headers,
                      config.mProtocol == PacketGenerator::PROTOCOL_ETHERNET ? MaxPacketSize
                                                                             : EthernetHeaderSize + 0xffff);
    if (config.mIndexOffset_byte != 0 &&
        (config.mIndexOffset_byte < headers || config.mIndexOffset_byte > config.mPacketSize_byte - 4))
        throw Error(STATUS_INVALID_OFFSET,
                    "The number's 4 bytes must lie between the headers' {} bytes and the frame's end.", headers);
    RequireUnused(config.mReserved);
}

std::vector<std::uint8_t> MakeFrame(const Config& config, const std::array<std::uint8_t, 6>& source)
{
    std::vector<std::uint8_t> frame(config.mPacketSize_byte);
    const auto put16 = [&](std::size_t at, unsigned value) {
        frame[at] = value >> 8;
        frame[at + 1] = value & 0xff;
    };
    std::ranges::copy(config.mDestinationEthernet.mAddress, &frame[0]);
    std::ranges::copy(source, &frame[6]);
    put16(12, config.mProtocol == PacketGenerator::PROTOCOL_ETHERNET ? 0x88b5 : 0x0800);
    if (config.mProtocol == PacketGenerator::PROTOCOL_ETHERNET)
        return frame;

    const bool udp = config.mProtocol == PacketGenerator::PROTOCOL_IPv4_UDP;
    frame[14] = 0x45;
    put16(16, frame.size() - 14);
    frame[22] = 64;
    frame[23] = udp ? 17 : 253;
    std::ranges::copy(config.mSourceIPv4.mAddress, &frame[26]);
    std::ranges::copy(config.mDestinationIPv4.mAddress, &frame[30]);
    unsigned sum = 0;
    for (std::size_t at = 14; at < 34; at += 2)
        sum += frame[at] << 8 | frame[at + 1];
    put16(24, 0xffff - ((sum - 1) % 0xffff + 1));
    if (udp)
    {
        put16(34, config.mSourcePort);
        put16(36, config.mDestinationPort);
        put16(38, frame.size() - 34);
    }
    return frame;
}

}

struct Internal::GeneratorImpl final : PacketGenerator
{
    void Generate(const std::vector<std::uint8_t>& frame)
    {
        using Seconds = std::chrono::duration<double>;
        std::vector<std::uint8_t> burst;
        for (unsigned i = 0; i < MaxBurst; ++i)
            burst.insert(burst.end(), frame.begin(), frame.end());
        const double rate = config.mBandwidth_MiB_s * (1 << 20) / static_cast<double>(frame.size());
        const auto start = std::chrono::steady_clock::now();

        for (std::uint64_t sent = 0; !stopping;)
        {
            const double due =
                Seconds(std::chrono::steady_clock::now() - start).count() * rate + 1 - static_cast<double>(sent);
            if (due < 1)
            {
                std::this_thread::sleep_for(Seconds(std::min((1 - due) / rate, 0.01)));
                continue;
            }
            const auto count = static_cast<unsigned>(std::min<double>(due, MaxBurst));
            for (unsigned i = 0; i < count && config.mIndexOffset_byte != 0; ++i)
            {
                const std::uint32_t number = htole32(sent + i);
                std::memcpy(&burst[i * frame.size() + config.mIndexOffset_byte], &number, sizeof(number));
            }
            output->SendFrames(std::as_bytes(std::span(burst).first(count * frame.size())), frame.size());
            sent += count;
        }
    }

    Config config = Defaults;
    /// Valid unless the output has been abandoned.
    AdapterImpl* adapter = nullptr;
    std::shared_ptr<Output> output;

    std::thread thread;
    std::atomic<bool> stopping = false;
    std::exception_ptr failure;
};

namespace
{
GeneratorImpl& Stopped(PacketGenerator* generator)
{
    auto& self = *static_cast<GeneratorImpl*>(generator);
    Require(!self.thread.joinable(), STATUS_PACKET_GENERATOR_RUNNING);
    return self;
}
}

PacketGenerator* PacketGenerator::Create()
{
    return new (std::nothrow) GeneratorImpl();
}

void PacketGenerator::Delete()
{
    auto* self = static_cast<GeneratorImpl*>(this);
    if (self->thread.joinable())
        Stop();
    delete self;
}

Status PacketGenerator::SetAdapter(Adapter* adapter)
{
    return Guard([&] {
        NotNull(adapter);
        GeneratorImpl& self = Stopped(this);
        self.adapter = &AdapterImpl::Of(adapter);
        self.output = self.adapter->output;
    });
}

Status PacketGenerator::GetConfig(Config* out) const
{
    return Guard([&] { *NotNull(out) = static_cast<const GeneratorImpl*>(this)->config; });
}

Status PacketGenerator::SetConfig(const Config& config)
{
    return Guard([&] {
        Validate(config);
        Stopped(this).config = config;
    });
}

Status PacketGenerator::ResetConfig()
{
    return SetConfig(Defaults);
}

Status PacketGenerator::Start()
{
    return Guard([&] {
        GeneratorImpl& self = Stopped(this);
        Require(self.output != nullptr && !self.output->IsAbandoned(), STATUS_ADAPTER_NOT_SET);
        RequirePacketSize(self.config.mPacketSize_byte, EthernetHeaderSize, self.adapter->PacketSize());
        SystemImpl::Of(&self.adapter->system).OpenedOutput(*self.adapter);
        self.stopping = false;
        self.thread =
            StartThread("opennet-source", [&self, frame = MakeFrame(self.config, self.adapter->port->State().address)] {
                try
                {
                    self.Generate(frame);
                }
                catch (...)
                {
                    self.failure = std::current_exception();
                }
            });
    });
}

Status PacketGenerator::Stop()
{
    return Guard([&] {
        auto& self = *static_cast<GeneratorImpl*>(this);
        Require(self.thread.joinable(), STATUS_PACKET_GENERATOR_STOPPED);
        self.stopping = true;
        self.thread.join();
        if (self.failure)
            std::rethrow_exception(std::exchange(self.failure, nullptr));
    });
}

Status PacketGenerator::Display(FILE* out) const
{
    return Guard([&] {
        const auto& self = *static_cast<const GeneratorImpl*>(this);
        constexpr std::array Names = {"Ethernet", "IPv4", "UDP"};
        fmt::print(NotNull(out), "Packet generator, {}: {} frames of {} bytes at {} MiB/s\n",
                   self.thread.joinable() ? "running" : "stopped", Names.at(self.config.mProtocol),
                   self.config.mPacketSize_byte, self.config.mBandwidth_MiB_s);
    });
}

}
