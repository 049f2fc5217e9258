// The input is a link type, in two bytes with the high one first, then a frame.

#include "Control/Console/PacketText.h"
#include "Tests/Fuzz/Targets/Targets.h"

namespace OpenNet::Fuzz
{

bool RunPacket(std::string_view input)
{
    if (input.size() < 2)
        return false;
    const auto linkType =
        static_cast<std::uint16_t>(OpenNet_Read16(reinterpret_cast<const std::uint8_t*>(input.data())));
    // An allocation of its own, so that AddressSanitizer guards both ends.
    const std::vector<unsigned char> frame(input.begin() + 2, input.end());
    const OpenNet_PacketInfo info{0, 0, static_cast<unsigned>(frame.size()), linkType, 0, 0};
    const OpenNet_Layers layers = Packet_Parse(frame.data(), &info);

    const std::size_t network = layers.mNetworkOffset_byte;
    const std::size_t transport = layers.mTransportOffset_byte;
    const std::size_t payload = layers.mPayloadOffset_byte;
    const std::size_t headerEnd = network + (layers.mIpVersion == 4 ? 20 : layers.mIpVersion == 6 ? 40 : 0);
    const std::size_t end = network + layers.mNetworkSize_byte;
    Expect(headerEnd <= frame.size() && end <= frame.size(), "the IP packet lies within the frame");
    Expect(layers.mIpVersion != 0 || end + transport + layers.mProtocol == 0, "nothing is found without IP");
    Expect(transport == 0 || (transport >= headerEnd && transport <= end), "the transport lies within the IP packet");
    Expect(layers.mSourcePort + layers.mDestinationPort == 0 || (transport != 0 && transport + 4 <= end),
           "the ports lie within the IP packet");
    Expect(payload == 0 ? layers.mPayloadSize_byte == 0
                        : transport != 0 && payload >= transport + (layers.mProtocol == 6 ? 20 : 8) && payload <= end &&
                              (layers.mProtocol == 17 ? payload + layers.mPayloadSize_byte <= end
                                                      : payload + layers.mPayloadSize_byte == end),
           "the payload lies between the transport header and the IP packet's end");
    Expect(layers.mUnparsed || payload != 0 || (layers.mProtocol != 6 && layers.mProtocol != 17),
           "TCP and UDP are either reached or unparsed");

    // A trace reads the frame by those results.
    Adapter::TracedPacket traced{};
    traced.mPacket.mData = frame.data();
    traced.mPacket.mSize_byte = info.mSize_byte;
    traced.mLinkType = linkType;
    Expect(!Console::LayersText(traced).empty(), "a trace describes the frame");
    return layers.mIpVersion != 0;
}

Inputs PacketSeeds()
{
    using namespace std::string_literals;
    Inputs seeds;
    for (const std::string& frame : DemoFrames())
    {
        seeds.push_back("\0\1"s + frame);
        seeds.push_back("\0\x65"s + frame.substr(14));
    }
    return seeds;
}

}
