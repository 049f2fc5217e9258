#pragma once

#include <OpenNet/Status.h>

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace OpenNet::Console
{

class Failure : public std::runtime_error
{
public:
    template <typename... Arguments>
    explicit Failure(fmt::format_string<Arguments...> format, Arguments&&... arguments)
        : std::runtime_error(fmt::format(format, std::forward<Arguments>(arguments)...))
    {
    }
};

/// The process must end without freeing anything, which could wait for the launch.
class Stuck : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

/// An exception's message for users. That of std::bad_alloc is only its name.
inline const char* MessageOf(const std::exception& error)
{
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? Status_GetDescription(STATUS_NOT_ENOUGH_MEMORY)
                                                                  : error.what();
}

inline void Check(Status status)
{
    if (status == STATUS_LAUNCH_STUCK)
        throw Stuck(Status_GetLastMessage());
    if (status != STATUS_OK)
        throw std::runtime_error(Status_GetLastMessage());
}

/// For the calls that fail by returning null.
template <typename T>
T* Check(T* made)
{
    if (made == nullptr)
        throw std::runtime_error(Status_GetLastMessage());
    return made;
}

/// What a getter such as GetConfig gives.
template <typename Object, typename Value>
Value Get(const Object& object, Status (Object::*getter)(Value*) const)
{
    Value value{};
    Check((object.*getter)(&value));
    return value;
}

/// For the library's objects that end with Delete.
struct CallDelete
{
    void operator()(auto* object) const { object->Delete(); }
};

}
