// Settings for the whole process. The library changes none of them unless it is asked to.
#pragma once

#include <OpenNet/Status.h>

namespace OpenNet
{

/// `message` is one or more whole sentences, and is valid until the callback returns.
using Warning_Callback = void (*)(void* context, const char* message);

/// Sets who is told of problems that fail no call, such as a skipped file or a mirror that has stopped. Any thread may
/// call the callback, one at a time, and it must not call the library. Null unregisters.
OPEN_NET_PUBLIC void Process_RegisterWarningCallback(Warning_Callback callback, void* context);

/// Handles SIGSEGV, SIGBUS, SIGILL and SIGABRT. If a kernel or the OpenCL compiler has caused the signal, a message on
/// standard error names the kernel. A crash of the compiler or of a trial launch then ends the process with status 1,
/// and any other crash goes on to the handler that was there before.
OPEN_NET_PUBLIC Status Process_ExplainCrashes();

/// Keeps standard output for the library's outputs named `-` or `/dev/stdout`. Everything else that is printed there
/// from now on, such as a kernel's `printf`, goes to standard error. If `out` is given, it gets a stream on the real
/// standard output, which stays the library's. Call it before other threads print.
OPEN_NET_PUBLIC Status Process_ReserveStandardOutput(FILE** out = nullptr);

}
