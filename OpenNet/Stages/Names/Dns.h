#pragma once

#include "OpenNet/Stages/Names/NameReader.h"

namespace OpenNet::Internal
{

constexpr unsigned DnsPort = 53;

/// Reads the name in the first question of a DNS query (RFC 1035, 4.1).
NameOutcome ReadDnsQuestion(std::string_view message, std::string& name);

/// Returns the answer REFUSED to a query that has a name. It is never longer than the query.
std::string MakeDnsRefusal(std::string_view query);

/// Reads a stream of DNS messages, each after its length (RFC 1035, 4.2.2). After any outcome it can go on to the next.
class DnsStreamReader
{
public:
    NameOutcome Read(std::string_view& bytes, std::string& name);
    [[nodiscard]] static bool HasRecognised() { return false; }

private:
    /// The length, and as much of the message as could belong to its first name.
    std::string mStart;
    std::size_t mToSkip = 0;
};

}
