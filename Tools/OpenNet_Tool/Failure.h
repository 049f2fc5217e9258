#pragma once

#include "Control/Common/Failure.h"

#include <exception>
#include <functional>

namespace OpenNet::Tool
{

using namespace Console;

/// Ends the tool with status 2. Any other exception ends it with 1.
class UsageError : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

/// Steps that are all made, whichever of them fail.
class Attempts
{
public:
    void Make(const std::function<void()>& step);
    /// Whether a launch has not ended, so that nothing may be freed.
    [[nodiscard]] bool IsStuck() const { return mStuck; }
    /// Throws the first failure or, if a launch has not ended, says so and exits with 1 at once.
    void Conclude() const;
    /// Ends the process as Conclude and `main` would, but without waiting for the other threads.
    [[noreturn]] void Exit() const;

private:
    std::exception_ptr mFailure;
    bool mStuck = false;
};

}
