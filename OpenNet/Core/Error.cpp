#include "OpenNet/Core/Error.h"

#include <cerrno>
#include <system_error>

namespace
{
thread_local std::string lastMessage;
}

const char* OpenNet::Status_GetLastMessage()
{
    return lastMessage.c_str();
}

OpenNet::Status OpenNet::Status_SetLastMessage(Status status, const char* message)
{
    return Internal::Guard([&] { throw Internal::Error(status, "{}", Internal::NotNull(message)); });
}

namespace OpenNet::Internal
{

Status ReportCurrentException() noexcept
{
    const auto report = [](Status status, const char* message) {
        try
        {
            lastMessage = message;
        }
        catch (const std::bad_alloc&)
        {
            lastMessage.clear();
        }
        return status;
    };

    try
    {
        throw;
    }
    catch (const Error& error)
    {
        return report(error.GetStatus(), error.what());
    }
    catch (const std::bad_alloc&)
    {
        return report(STATUS_NOT_ENOUGH_MEMORY, Status_GetDescription(STATUS_NOT_ENOUGH_MEMORY));
    }
    catch (const std::exception& error)
    {
        return report(STATUS_EXCEPTION, error.what());
    }
    catch (...)
    {
        return report(STATUS_EXCEPTION, Status_GetDescription(STATUS_EXCEPTION));
    }
}

std::string SystemMessage()
{
    return std::generic_category().message(errno);
}

}
