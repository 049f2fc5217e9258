#pragma once

#include "OpenNet/Stages/Names/NameReader.h"

#include <cstdint>

namespace OpenNet::Internal
{

/// Reads the server name of a ClientHello (RFC 8446, 4.1.2; RFC 6066, 3) from a stream of handshake messages.
class ClientHelloReader
{
public:
    NameOutcome Read(std::string_view& bytes, std::string& name);
    [[nodiscard]] bool HasRecognised() const { return mField != Field::Type; }

private:
    /// The numbers that it reads, and then the name. It skips whatever lies between them.
    enum class Field
    {
        Type,
        Length,
        SessionIdLength,
        CipherSuitesLength,
        CompressionLength,
        ExtensionsLength,
        ExtensionType,
        ExtensionLength,
        NameExtensionLength,
        NameListLength,
        NameType,
        NameLength,
        Name,
    };

    NameOutcome TakeNumber();
    /// The next field has `size` bytes, and follows `skipped` others.
    NameOutcome Expect(Field field, unsigned size, std::uint32_t skipped = 0);

    Field mField = Field::Type;
    std::uint32_t mToSkip = 0;
    std::uint32_t mToRead = 1;
    std::uint32_t mNumber = 0;
    /// The bytes that follow the present field in the innermost structure whose length is known.
    std::uint32_t mLeft = 3;
};

/// Does the same on a stream of TLS records (RFC 8446, 5.1).
class TlsReader
{
public:
    /// Whether a payload starts with a record that starts a ClientHello.
    static bool StartsClientHello(std::string_view bytes)
    {
        return bytes.size() > HeaderSize && bytes.starts_with("\x16\x03") && bytes[2] <= 4 && bytes[HeaderSize] == 1;
    }

    NameOutcome Read(std::string_view& bytes, std::string& name);
    [[nodiscard]] bool HasRecognised() const { return mHello.HasRecognised(); }

private:
    static constexpr std::size_t HeaderSize = 5;

    std::string mHeader;
    /// The bytes of the present record that have yet to come.
    std::size_t mLeft = 0;
    ClientHelloReader mHello;
};

}
