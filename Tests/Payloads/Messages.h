// The first words of clients, made from the RFCs and with none of the library's code.
#pragma once

#include <cstdint>
#include <string>

namespace OpenNet::Test
{

/// The handshake message. With an empty name, it has no such extension.
std::string ClientHello(const std::string& name);
std::string TlsRecords(const std::string& message, std::size_t recordSize = 16384);
std::string DnsQuery(const std::string& name);
/// The bytes after their size, in 16 bits.
std::string Sized(const std::string& bytes);

constexpr std::uint32_t QuicV1 = 1;
constexpr std::uint32_t QuicV2 = 0x6b3343cf;
std::string QuicCryptoFrame(std::size_t offset, const std::string& bytes);
/// A client's protected Initial packet, padded to 1,200 bytes.
std::string QuicInitial(std::uint32_t version, const std::string& connectionId, unsigned number, std::string frames);

}
