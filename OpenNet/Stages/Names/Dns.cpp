#include "OpenNet/Stages/Names/Dns.h"

#include <algorithm>

namespace OpenNet::Internal
{

namespace
{

constexpr std::size_t DnsHeaderSize = 12;

/// Reads as ReadDnsQuestion does, but gives Pending where the bytes end too early.
NameOutcome ReadQuestionSoFar(std::string_view message, std::string& name)
{
    constexpr unsigned ResponseAndOpcode = 0xf8;
    constexpr std::size_t LongestLabel = 63;
    name.clear();
    const std::string_view header = TakeFront(message, DnsHeaderSize);
    if (header.size() < DnsHeaderSize)
        return NameOutcome::Pending;
    if ((header[2] & ResponseAndOpcode) != 0 || (header[4] == 0 && header[5] == 0))
        return NameOutcome::Foreign;
    while (!message.empty())
    {
        const std::size_t size = static_cast<unsigned char>(TakeFront(message, 1).front());
        if (size == 0)
            return FinishName(name);
        // A larger size is a compression pointer, and the first name of a message has no earlier one to point to.
        if (size > LongestLabel || name.size() + size > MaxNameSize)
            return NameOutcome::Malformed;
        const std::size_t start = name.size();
        name += TakeFront(message, size);
        std::replace(name.begin() + start, name.end(), '.', '?');
        name += '.';
    }
    return NameOutcome::Pending;
}

}

NameOutcome ReadDnsQuestion(std::string_view message, std::string& name)
{
    const NameOutcome outcome = ReadQuestionSoFar(message, name);
    return outcome == NameOutcome::Pending ? NameOutcome::Malformed : outcome;
}

std::string MakeDnsRefusal(std::string_view query)
{
    constexpr char Response = '\x80';
    constexpr char RecursionDesired = 1;
    constexpr char RecursionAvailableAndRefused = '\x85';
    constexpr std::size_t TypeAndClass = 4;
    std::size_t end = DnsHeaderSize;
    while (query.at(end) != 0)
        end += 1 + query[end];
    std::string answer(query.substr(0, end + 1 + TypeAndClass));
    answer.replace(2, DnsHeaderSize - 2,
                   {static_cast<char>(Response | (query[2] & RecursionDesired)), RecursionAvailableAndRefused, 0, 1, 0,
                    0, 0, 0, 0, 0});
    return answer;
}

NameOutcome DnsStreamReader::Read(std::string_view& bytes, std::string& name)
{
    constexpr std::size_t LengthSize = 2;
    mToSkip -= TakeFront(bytes, mToSkip).size();
    mStart += TakeFront(bytes, LengthSize - std::min(mStart.size(), LengthSize));
    if (mStart.size() < LengthSize)
        return NameOutcome::Pending;
    const std::size_t size = static_cast<unsigned char>(mStart[0]) << 8 | static_cast<unsigned char>(mStart[1]);
    mStart += TakeFront(bytes, LengthSize + std::min(size, DnsHeaderSize + MaxNameSize + 2) - mStart.size());
    const std::string_view message = std::string_view(mStart).substr(LengthSize);
    const NameOutcome outcome = (message.size() == size ? ReadDnsQuestion : ReadQuestionSoFar)(message, name);
    if (outcome == NameOutcome::Pending)
        return outcome;
    mToSkip = size - message.size();
    mStart.clear();
    return outcome;
}

}
