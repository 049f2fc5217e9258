#pragma once

#include <OpenNet/Status.h>

#include <stdexcept>

namespace OpenNet::Tool
{

/// Ends the tool with status 2. Any other exception ends it with 1.
class WrongCall : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

/// The process must end without freeing anything, which could wait for the launch.
class Stuck : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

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

}
