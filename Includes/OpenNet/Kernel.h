#pragma once

#include <OpenNet/SourceCode.h>
#include <OpenNet/StatisticsProvider.h>

namespace OpenNet
{

class UserBuffer;

/// A packet kernel. It serves any number of adapters, on one Processor.
///
/// The caller owns it. Once the System has stopped, or the kernel has been replaced, it may be destroyed; adapters that
/// still had it are left without a filter. Statistics, profiling and the static arguments are safe from any thread. One
/// thread at a time edits it, and not while an adapter builds it.
class OPEN_NET_PUBLIC Kernel : public SourceCode, public StatisticsProvider
{
public:
    Kernel();
    ~Kernel() override;

    /// Sets the library's own code, which sends each packet to every other adapter that can send. On a CPU it needs no
    /// OpenCL build, has no hooks called and no times measured, and cannot be part of a chain.
    Status SetCodeToForward();

    /// A `-D` definition for the next build. A null value defines the name as 1.
    Status Define(const char* name, const char* value);

    /// The compiler's words about the latest build. Never null; valid until the next build.
    const char* GetBuildLog() const;

    /// The name of argument `index`, from 1, in the latest build. It is empty if a macro hides it, and null past the
    /// end. Valid until the next build.
    const char* GetArgumentName(unsigned int index) const;

    /// Gives the text that a build would compile now, with the definitions and the includes in place. Another process
    /// can try that text first. It is valid until the next call.
    Status ExpandCode(const char** out);
    /// The paths at which the latest ExpandCode looked for includes, whether it found them or failed. Null past the
    /// end.
    const char* GetIncludePath(unsigned int index) const;

    /// Lines keep their endings: LF, CR, CR LF or LF CR. What follows the last ending is a line, even if empty.
    /// Null without code. Valid until the next edit.
    const char** GetCodeLines();
    /// How many GetCodeLines gives.
    unsigned int GetCodeLineCount();

    /// Fills the `execution_`, `queue_` and `submit_` counters from OpenCL's event times.
    /// STATUS_PROFILING_ALREADY_ENABLED the second time.
    Status EnableProfiling();
    /// STATUS_PROFILING_ALREADY_DISABLED unless it is on.
    Status DisableProfiling();
    bool IsProfilingEnabled() const;

    /// A `cl_command_queue` for the caller's own work, owned by the kernel; null before the kernel is attached.
    /// Work enqueued from SetUserKernelArgs ends before that launch starts.
    void* GetCommandQueue();

    /// Passes `buffer` as argument `index` (from 1) at every launch; null removes it. While running it switches between
    /// two batches, and no launch uses the old buffer after it returns. Removing one that the running kernel needs, and
    /// no hook supplies, ends the run.
    Status SetStaticUserArgument(unsigned int index, UserBuffer* buffer);
    /// A new handle on the memory that is that argument, for the caller to Delete. Null if there is none.
    UserBuffer* GetStaticUserArgument(unsigned int index) const;

    /// Called before each launch, after the static arguments are set, and never from two threads at once. If an
    /// argument is not static, that includes the launches without packets that prepare a start or a replacement.
    /// Entry i of `arguments` is to point at argument i's `cl_mem`.
    virtual void SetUserKernelArgs(void** arguments);
    /// Called right after the other overload, with the `cl_kernel`, which stays the library's.
    virtual void SetUserKernelArgs(void* kernel);

    Status Display(FILE* out) const override;

private:
    friend Internal::Access;
    std::shared_ptr<Internal::KernelState> mKernelState;
};

}
