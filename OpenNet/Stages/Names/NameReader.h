// What the readers of names have in common. Each takes a stream in pieces of any size, and looks at each byte once.
#pragma once

#include <string>
#include <string_view>

namespace OpenNet::Internal
{

/// The longest domain name, without its final dot (RFC 1035, 2.3.4).
constexpr std::size_t MaxNameSize = 253;

enum class NameOutcome
{
    /// The bytes so far are not enough.
    Pending,
    Named,
    /// The stream is of the reader's protocol, and has no name.
    Nameless,
    Malformed,
    /// The stream is of another protocol.
    Foreign,
};

/// Puts a name from the wire into lower case, without a final dot and with `?` for each byte that is not printable
/// ASCII. It is then safe to show anywhere.
inline NameOutcome FinishName(std::string& name)
{
    if (name.ends_with('.'))
        name.pop_back();
    for (char& letter : name)
        letter = letter < ' ' || letter > '~' ? '?' : letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter;
    return name.empty()                ? NameOutcome::Nameless
           : name.size() > MaxNameSize ? NameOutcome::Malformed
                                       : NameOutcome::Named;
}

/// Removes up to that many bytes from the front, and returns them.
inline std::string_view TakeFront(std::string_view& bytes, std::size_t size)
{
    const std::string_view front = bytes.substr(0, size);
    bytes.remove_prefix(front.size());
    return front;
}

}
