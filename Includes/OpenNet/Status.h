#pragma once

#include <OpenNet/Export.h>

#include <cstdio>

namespace OpenNet
{

/// What a call did. Programs branch on the value; Status_GetLastMessage has the words for people.
/// New values are only ever appended, so take any that you do not know for a failure.
enum Status : int
{
    STATUS_OK = 0,

    STATUS_ADAPTER_ALREADY_CONNECTED,
    STATUS_ADAPTER_ERROR,
    STATUS_ADAPTER_NOT_CONNECTED,
    STATUS_ADAPTER_NOT_SET,
    STATUS_ADAPTER_RUNNING,
    STATUS_CANNOT_LISTEN,
    STATUS_CANNOT_OPEN_INPUT_FILE,
    STATUS_CANNOT_OPEN_OUTPUT_FILE,
    STATUS_CANNOT_READ_INPUT_FILE,
    STATUS_CANNOT_SEND,
    STATUS_CODE_ALREADY_SET,
    STATUS_CODE_NOT_SET,
    STATUS_DESTINATION_ALREADY_SET,
    STATUS_DESTINATION_NOT_SET,
    STATUS_EMPTY_CODE,
    STATUS_EMPTY_INPUT_FILE,
    STATUS_ERROR_CLOSING_INPUT_FILE,
    STATUS_ERROR_READING_INPUT_FILE,
    STATUS_ERROR_WRITING_OUTPUT_FILE,
    STATUS_EXCEPTION,
    STATUS_FILTER_ALREADY_SET,
    STATUS_FILTER_NOT_SET,
    STATUS_FILTER_SET,
    STATUS_INPUT_FILE_TOO_LARGE,
    STATUS_INVALID_ADAPTER,
    STATUS_INVALID_ARGUMENT,
    STATUS_INVALID_ARGUMENT_COUNT,
    STATUS_INVALID_CAPTURE,
    STATUS_INVALID_INDEX,
    STATUS_INVALID_MODEL,
    STATUS_INVALID_OFFSET,
    STATUS_INVALID_PROCESSOR,
    STATUS_INVALID_SHAPE,
    STATUS_INVALID_SIZE,
    /// Never returned. Older programs name it.
    STATUS_IOCTL_ERROR,
    /// A kernel ran past Adapter::Config::mLaunchLimit_ms. Only the end of the process frees the device.
    STATUS_LAUNCH_STUCK,
    STATUS_MODEL_NOT_LOADED,
    STATUS_NAME_TOO_LONG,
    STATUS_NAME_TOO_SHORT,
    STATUS_NOT_ALLOWED_NULL_ARGUMENT,
    STATUS_NOT_ENOUGH_MEMORY,
    STATUS_NOT_SUPPORTED,
    STATUS_NO_ADAPTER_CONNECTED,
    STATUS_NO_DESTINATION_SET,
    STATUS_OPEN_CL_ERROR,
    STATUS_PACKET_GENERATOR_RUNNING,
    STATUS_PACKET_GENERATOR_STOPPED,
    STATUS_PACKET_TOO_LARGE,
    STATUS_PACKET_TOO_SMALL,
    STATUS_PROCESSOR_ALREADY_SET,
    STATUS_PROCESSOR_NOT_SET,
    STATUS_PROFILING_ALREADY_DISABLED,
    STATUS_PROFILING_ALREADY_ENABLED,
    STATUS_SYSTEM_ALREADY_STARTED,
    STATUS_SYSTEM_NOT_STARTED,
    STATUS_TIMEOUT,
    STATUS_TOO_MANY_ADAPTERS,
    STATUS_UNBOUND_ARGUMENT,
    STATUS_UNKNOWN_COUNTER,
    /// For programs that name it. The library never returns it.
    STATUS_NOT_IMPLEMENTED,

    /// How many this header knows. A later library may return more.
    STATUS_QTY,

    /// The spelling that older programs use.
    STATUS_NOT_ALLOWER_NULL_ARGUMENT = STATUS_NOT_ALLOWED_NULL_ARGUMENT,
};

/// Such as "STATUS_OK": static text, never null. Any thread may call it.
OPEN_NET_PUBLIC const char* Status_GetName(Status status);
/// A sentence or two: static text, never null. Any thread may call it.
OPEN_NET_PUBLIC const char* Status_GetDescription(Status status);

/// Prints the name and the description.
OPEN_NET_PUBLIC Status Status_Display(Status status, FILE* out);

/// This thread's latest failure in full: the cause, the file or adapter, and the fix.
/// Never null; valid until the thread's next call into the library, other than the `Status_` functions.
OPEN_NET_PUBLIC const char* Status_GetLastMessage();
/// For code that fails as the library does: makes `message` this thread's latest, and returns `status`.
OPEN_NET_PUBLIC Status Status_SetLastMessage(Status status, const char* message);

}
