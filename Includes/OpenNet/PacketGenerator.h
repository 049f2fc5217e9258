#pragma once

#include <OpenNet/EthernetAddress.h>
#include <OpenNet/Status.h>

#include <cstdint>

namespace OpenNet
{

class Adapter;

/// Sends test frames through an adapter, from a thread of its own.
///
/// The caller owns it and ends it with Delete, before or after the System. One thread at a time may call it.
class OPEN_NET_PUBLIC PacketGenerator
{
public:
    enum Protocol : unsigned int
    {
        /// Type 0x88b5, which IEEE 802 sets aside for experiments.
        PROTOCOL_ETHERNET,
        /// Protocol 253, which RFC 3692 sets aside for experiments.
        PROTOCOL_IPv4,
        PROTOCOL_IPv4_UDP,

        PROTOCOL_QTY,
    };

    using EthernetAddress = OpenNet::EthernetAddress;

    struct IPv4Address
    {
        uint8_t mAddress[4];
    };

    struct Config
    {
        /// 50 at first.
        double mBandwidth_MiB_s;
        /// The whole frame: 1,024 at first.
        unsigned int mPacketSize_byte;
        /// Where each frame carries its number, from 0 at each Start, as a little-endian 32-bit integer.
        /// It lies past the headers; 0 for no number.
        unsigned int mIndexOffset_byte;
        Protocol mProtocol;

        /// The broadcast address at first. The source is the adapter's own.
        EthernetAddress mDestinationEthernet;
        IPv4Address mDestinationIPv4;
        IPv4Address mSourceIPv4;
        /// In host order.
        uint16_t mDestinationPort;
        /// In host order.
        uint16_t mSourcePort;

        unsigned char mReserved[90];
    };

    /// Null on failure.
    static PacketGenerator* Create();
    /// Stops first, if need be.
    void Delete();

    PacketGenerator(const PacketGenerator&) = delete;
    PacketGenerator& operator=(const PacketGenerator&) = delete;

    /// The adapter stays its System's. STATUS_PACKET_GENERATOR_RUNNING unless stopped.
    Status SetAdapter(Adapter* adapter);
    Status GetConfig(Config* out) const;
    /// STATUS_PACKET_GENERATOR_RUNNING unless stopped.
    Status SetConfig(const Config& config);
    Status ResetConfig();

    /// It sends until Stop. STATUS_ADAPTER_NOT_SET without an adapter, or once that has gone.
    Status Start();
    /// It stops in any case, and returns a failure that had ended the sending.
    Status Stop();

    Status Display(FILE* out) const;

private:
    friend Internal::GeneratorImpl;
    PacketGenerator() = default;
    ~PacketGenerator() = default;
};

}
