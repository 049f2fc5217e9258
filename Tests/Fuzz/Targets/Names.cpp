// The input is given to each reader of names, as a stream and as a datagram.

#include "Adapters/Capture/CaptureReader.h"
#include "Kernels/OpenNetK/Packet.h"
#include "OpenNet/Stages/Names/Dns.h"
#include "OpenNet/Stages/Names/Http.h"
#include "OpenNet/Stages/Names/Quic.h"
#include "OpenNet/Stages/Names/Tls.h"
#include "Tests/Fuzz/Targets/Targets.h"

#include <algorithm>

namespace OpenNet::Fuzz
{

namespace
{

using namespace Internal;

template <typename Reader>
std::pair<NameOutcome, std::string> ReadInPieces(std::string_view stream, std::size_t size)
{
    Reader reader;
    std::string name;
    NameOutcome outcome = NameOutcome::Pending;
    while (outcome == NameOutcome::Pending && !stream.empty())
        for (std::string_view piece = TakeFront(stream, size); outcome == NameOutcome::Pending && !piece.empty();)
            outcome = reader.Read(piece, name);
    return {outcome, outcome == NameOutcome::Named ? name : ""};
}

template <typename Reader>
bool FindsName(std::string_view stream)
{
    const auto whole = ReadInPieces<Reader>(stream, stream.size());
    Expect(ReadInPieces<Reader>(stream, 1) == whole && ReadInPieces<Reader>(stream, 7) == whole,
           "a name does not depend on the segments");
    Expect(whole.second.size() <= MaxNameSize &&
               std::ranges::all_of(whole.second, [](char letter) { return letter >= ' ' && letter <= '~'; }),
           "a name is short and printable");
    return whole.first == NameOutcome::Named;
}

}

bool RunNames(std::string_view input)
{
    std::string name;
    const bool isQuery = ReadDnsQuestion(input, name) == NameOutcome::Named;
    if (isQuery)
        Expect(MakeDnsRefusal(input).size() <= input.size(), "a refusal is no larger than its query");

    // A fuzzer cannot protect a packet, so the input also stands for the frames within one.
    static QuicInitialReader quic;
    std::vector<CryptoFrame> frames;
    bool isQuic = FindCryptoFrames(input, frames) && !frames.empty();
    for (std::string_view datagram = input; QuicInitialReader::MayHoldInitial(datagram);)
        isQuic |= quic.Read(datagram, name, frames) == NameOutcome::Pending;
    return isQuery + isQuic + FindsName<TlsReader>(input) + FindsName<ClientHelloReader>(input) +
               FindsName<HttpReader>(input) + FindsName<DnsStreamReader>(input) !=
           0;
}

Inputs NamesSeeds()
{
    Inputs seeds = {std::string("\1\2\0\0\0\0\6\0\1\1", 10)};
    CaptureReader reader("Tools/DemoCapture/traffic.pcap", true);
    for (const Record* record = nullptr; (record = reader.Peek()) != nullptr; reader.Pop())
    {
        const OpenNet_PacketInfo info{0, 0, static_cast<unsigned>(record->bytes.size()), LinkTypeEthernet, 0, 0};
        const OpenNet_Layers layers = Packet_Parse(reinterpret_cast<const unsigned char*>(record->bytes.data()), &info);
        const std::string payload(reinterpret_cast<const char*>(record->bytes.data()) + layers.mPayloadOffset_byte,
                                  layers.mPayloadSize_byte);
        if (!payload.empty() &&
            (layers.mDestinationPort == DnsPort || payload.starts_with("GET ") ||
             TlsReader::StartsClientHello(payload) ||
             (layers.mDestinationPort == 443 && layers.mProtocol == 17 && QuicInitialReader::MayHoldInitial(payload))))
            seeds.push_back(payload);
    }
    return seeds;
}

}
