#pragma once

#include <OpenNet/Status.h>

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <type_traits>

namespace OpenNet::Internal
{

/// A failure on its way to the public API, where Guard turns it into a Status and this thread's last message.
class Error : public std::runtime_error
{
public:
    template <typename... Arguments>
    Error(Status status, fmt::format_string<Arguments...> format, Arguments&&... arguments)
        : std::runtime_error(fmt::format(format, std::forward<Arguments>(arguments)...)), mStatus(status)
    {
    }

    /// For a status whose description says it all.
    explicit Error(Status status) : std::runtime_error(Status_GetDescription(status)), mStatus(status) {}

    [[nodiscard]] Status GetStatus() const noexcept { return mStatus; }

private:
    Status mStatus;
};

/// Call from a catch block.
Status ReportCurrentException() noexcept;

/// The body of a public function: no exception gets past it.
template <typename Body>
Status Guard(Body&& body) noexcept
{
    try
    {
        body();
        return STATUS_OK;
    }
    catch (...)
    {
        return ReportCurrentException();
    }
}

/// Throws the failure of a public call.
inline void Succeed(Status status)
{
    if (status != STATUS_OK)
        throw Error(status, "{}", Status_GetLastMessage());
}

inline void Require(bool condition, Status otherwise)
{
    if (!condition)
        throw Error(otherwise);
}

template <typename T>
T* NotNull(T* pointer)
{
    if (pointer == nullptr)
        throw Error(STATUS_NOT_ALLOWED_NULL_ARGUMENT);
    return pointer;
}

/// The words for `errno`.
std::string SystemMessage();

}
