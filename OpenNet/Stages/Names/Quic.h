#pragma once

#include "OpenNet/Stages/Names/NameReader.h"
#include "OpenNet/Stages/Names/QuicKeys.h"

#include <optional>
#include <vector>

namespace OpenNet::Internal
{

struct CryptoFrame
{
    std::uint64_t offset;
    std::string_view bytes;
};

/// Returns false unless all are frames that an Initial packet may have (RFC 9000, 12.4 and 19).
bool FindCryptoFrames(std::string_view plaintext, std::vector<CryptoFrame>& frames);

/// Finds the pieces of the ClientHello in a client's Initial packets (RFC 9000, 17.2.2). One thread uses it.
class QuicInitialReader
{
public:
    /// Most other datagrams fail this quick test for a long header.
    static bool MayHoldInitial(std::string_view datagram)
    {
        return !datagram.empty() && (datagram.front() & 0xc0) == 0xc0;
    }

    /// Removes the first packet from a datagram. If that is an Initial one, it returns Pending and fills `frames`,
    /// which are valid until the next call. `connectionId` is the one whose keys have opened the flow's packets so far.
    NameOutcome Read(std::string_view& datagram, std::string& connectionId, std::vector<CryptoFrame>& frames);

private:
    bool Open(std::string_view packet, std::size_t numberOffset, std::uint32_t version, std::string_view connectionId);

    /// They are set up at the first packet that needs them.
    std::optional<QuicKeys> mKeys;
    std::string mPlaintext;
};

}
