#pragma once

#include <string>

namespace OpenNet::Internal
{

/// What Process_ExplainCrashes prints if the process crashes during some piece of work.
struct CrashReport
{
    std::string message;
    /// The work only prepares code, so the process ends with status 1 and leaves no core dump.
    bool isRefusal;

    /// Returns a copy that is never freed, so that a signal handler can read it at any time.
    static const CrashReport& Keep(std::string message, bool isRefusal);
    auto operator<=>(const CrashReport&) const = default; // NOLINT(modernize-use-nullptr)
};

/// Makes a report the calling thread's, for as long as the object lives.
class CrashScope
{
public:
    explicit CrashScope(const CrashReport& report) noexcept;
    CrashScope(const CrashScope&) = delete;
    CrashScope& operator=(const CrashScope&) = delete;
    ~CrashScope();

    /// Also makes it the report for packet kernels that crash on the threads of a driver's own pool.
    void ShareWithDriver() const noexcept;

private:
    const CrashReport* mOuter;
};

/// Gives the calling thread a stack for signal handlers, so that a stack overflow can be reported too.
void PrepareThreadForCrashes();

}
