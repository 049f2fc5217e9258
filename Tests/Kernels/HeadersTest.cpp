#include "Tests/Support/Rig.h"

#include <cstring>

using namespace OpenNet;
using namespace OpenNet::Test;

BOOST_AUTO_TEST_CASE(ProtocolHeadersFindTheirFields)
{
    using Words = std::vector<std::uint32_t>;
    const std::string segment = Tcp("odd", 443, "opts");
    const Frames frames = {Ethernet(0x0806, Hex("0001 0800") + std::string(24, '\0')),
                           Ethernet(0x8100, Hex("2064 0800") + IPv4(6, segment)),
                           Ethernet(0x86dd, IPv6(17, Udp("hello"))),
                           // It claims far more than it holds.
                           Ethernet(0x0800, Hex("4f00 ffff"))};
    const std::string moved = IPv4(6, segment, "10.11.12.13");
    const std::vector<Words> expected = {{0, 6, 0, 0, 14, 28, 1, 28, 38},
                                         {0, 6, 1, 0x2064, 18, 47, 1, 30, 34, 20, 27, 1234, 443, 62, Checksum(segment),
                                          Checksum(moved.substr(0, 10) + moved.substr(12, 8))},
                                         {0, 6, 0, 0, 14, 53, 1, 22, 38, 40, 13, 1234, 53, 62}};

    Wire wire;
    REQUIRE_OK(wire.input.SetInputFilter(&wire.Load("Tests/Kernels/headers.cl")));
    wire.Pass(wire.input, frames);
    BOOST_REQUIRE(wire.sent.size() == frames.size());
    for (std::size_t i = 0; i < expected.size(); ++i)
    {
        Words words(wire.sent[i].size() / 4);
        std::memcpy(words.data(), wire.sent[i].data(), wire.sent[i].size());
        BOOST_TEST(words == expected[i], boost::test_tools::per_element());
    }
}
