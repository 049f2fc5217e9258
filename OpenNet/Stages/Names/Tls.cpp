#include "OpenNet/Stages/Names/Tls.h"

#include <utility>

namespace OpenNet::Internal
{

namespace
{

/// A server name should have no port, but some clients add one.
NameOutcome FinishServerName(std::string& name)
{
    if (const std::size_t colon = name.find(':');
        colon != std::string::npos && name.find_first_not_of("0123456789", colon + 1) == std::string::npos)
        name.resize(colon);
    return FinishName(name);
}

}

NameOutcome ClientHelloReader::Read(std::string_view& bytes, std::string& name)
{
    NameOutcome outcome = NameOutcome::Pending;
    while (outcome == NameOutcome::Pending && !bytes.empty())
    {
        mToSkip -= TakeFront(bytes, mToSkip).size();
        const std::string_view part = TakeFront(bytes, mToRead);
        mToRead -= part.size();
        if (mField == Field::Name)
            name += part;
        else
            for (const unsigned char byte : part)
                mNumber = mNumber << 8 | byte;
        if (mToRead == 0)
            outcome = mField == Field::Name ? FinishServerName(name) : TakeNumber();
    }
    return outcome;
}

NameOutcome ClientHelloReader::TakeNumber()
{
    constexpr unsigned ClientHello = 1;
    constexpr unsigned VersionAndRandom = 2 + 32;
    constexpr unsigned ServerName = 0;
    const std::uint32_t number = std::exchange(mNumber, 0);
    // The number is the length of a structure, which must lie within the one around it.
    const auto enter = [&](Field first, unsigned size) {
        return number > std::exchange(mLeft, number) ? NameOutcome::Malformed
               : number == 0                         ? NameOutcome::Nameless
                                                     : Expect(first, size);
    };
    switch (mField)
    {
    case Field::Type:
        return number == ClientHello ? Expect(Field::Length, 3) : NameOutcome::Foreign;
    case Field::Length:
        mLeft = number;
        return Expect(Field::SessionIdLength, 1, VersionAndRandom);
    case Field::SessionIdLength:
        return Expect(Field::CipherSuitesLength, 2, number);
    case Field::CipherSuitesLength:
        return Expect(Field::CompressionLength, 1, number);
    case Field::CompressionLength:
        return number == mLeft ? NameOutcome::Nameless : Expect(Field::ExtensionsLength, 2, number);
    case Field::ExtensionsLength:
        return enter(Field::ExtensionType, 2);
    case Field::ExtensionType:
        return Expect(number == ServerName ? Field::NameExtensionLength : Field::ExtensionLength, 2);
    case Field::ExtensionLength:
        return number == mLeft ? NameOutcome::Nameless : Expect(Field::ExtensionType, 2, number);
    case Field::NameExtensionLength:
        return enter(Field::NameListLength, 2);
    case Field::NameListLength:
        return enter(Field::NameType, 1);
    case Field::NameType:
        return number == 0 ? Expect(Field::NameLength, 2) : NameOutcome::Malformed;
    default:
        return number > MaxNameSize + 1 ? NameOutcome::Malformed : enter(Field::Name, number);
    }
}

NameOutcome ClientHelloReader::Expect(Field field, unsigned size, std::uint32_t skipped)
{
    if (skipped + size > mLeft)
        return NameOutcome::Malformed;
    mLeft -= skipped + size;
    mField = field;
    mToSkip = skipped;
    mToRead = size;
    return NameOutcome::Pending;
}

NameOutcome TlsReader::Read(std::string_view& bytes, std::string& name)
{
    NameOutcome outcome = NameOutcome::Pending;
    while (outcome == NameOutcome::Pending && !bytes.empty())
    {
        if (mLeft != 0)
        {
            std::string_view part = TakeFront(bytes, mLeft);
            mLeft -= part.size();
            outcome = mHello.Read(part, name);
            continue;
        }
        mHeader += TakeFront(bytes, HeaderSize - mHeader.size());
        if (mHeader.size() < HeaderSize)
            break;
        if (!mHeader.starts_with("\x16\x03"))
            return HasRecognised() ? NameOutcome::Malformed : NameOutcome::Foreign;
        mLeft = static_cast<unsigned char>(mHeader[3]) << 8 | static_cast<unsigned char>(mHeader[4]);
        mHeader.clear();
    }
    return outcome;
}

}
