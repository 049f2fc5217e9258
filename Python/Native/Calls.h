// What every call into the library has in common.
#pragma once

#include <OpenNet/System.h>

#include <memory>
#include <stdexcept>

namespace OpenNet::Python
{

/// It becomes `opennet.Error`.
struct LibraryError : std::runtime_error
{
    using std::runtime_error::runtime_error;
};

inline void Check(Status status)
{
    if (status != STATUS_OK)
        throw LibraryError(Status_GetLastMessage());
}

template <typename T>
T* Check(T* made)
{
    return made != nullptr ? made : throw LibraryError(Status_GetLastMessage());
}

struct CallDelete
{
    void operator()(auto* object) const { object->Delete(); }
};

/// A System, and the processor that was chosen among its own.
struct Machine
{
    /// `device` is "cpu" or "gpu", or empty for the first. The caller holds the interpreter's lock, so that no Python
    /// thread uses the environment meanwhile.
    explicit Machine(const std::string& device);

    std::unique_ptr<System, CallDelete> system;
    Processor* processor = nullptr;
};

/// Throws if a signal's handler has raised an exception, as that of Ctrl-C does. It takes the interpreter's lock.
void CheckSignals();

}
