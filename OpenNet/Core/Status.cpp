#include "OpenNet/Core/Error.h"

#include <algorithm>
#include <iterator>

namespace OpenNet
{

namespace
{

struct Entry
{
    Status status;
    const char* name;
    const char* description;
};

// clang-format off
#define ENTRY(status, description) {status, #status, description}
// clang-format on

constexpr Entry Entries[] = {
    ENTRY(STATUS_OK, "The call succeeded."),
    ENTRY(STATUS_ADAPTER_ALREADY_CONNECTED, "The adapter is already connected."),
    ENTRY(STATUS_ADAPTER_ERROR, "The port behind the adapter failed."),
    ENTRY(STATUS_ADAPTER_NOT_CONNECTED, "The adapter is not connected. Call System::Adapter_Connect first."),
    ENTRY(STATUS_ADAPTER_NOT_SET, "There is no adapter. Call SetAdapter first."),
    ENTRY(STATUS_ADAPTER_RUNNING, "This cannot be done while the adapter runs. Stop the system first."),
    ENTRY(STATUS_CANNOT_LISTEN, "The socket or the port cannot be opened."),
    ENTRY(STATUS_CANNOT_OPEN_INPUT_FILE, "The input file cannot be opened."),
    ENTRY(STATUS_CANNOT_OPEN_OUTPUT_FILE, "The output file cannot be opened."),
    ENTRY(STATUS_CANNOT_READ_INPUT_FILE, "The input is not a file that can be read."),
    ENTRY(STATUS_CANNOT_SEND, "The adapter cannot send this packet."),
    ENTRY(STATUS_CODE_ALREADY_SET, "The code is already set. Call ResetCode first, or AppendCode."),
    ENTRY(STATUS_CODE_NOT_SET, "There is no code. Call SetCode first."),
    ENTRY(STATUS_DESTINATION_ALREADY_SET, "The adapter is already a destination."),
    ENTRY(STATUS_DESTINATION_NOT_SET, "The adapter is not a destination."),
    ENTRY(STATUS_EMPTY_CODE, "The code is empty."),
    ENTRY(STATUS_EMPTY_INPUT_FILE, "The input file is empty."),
    ENTRY(STATUS_ERROR_CLOSING_INPUT_FILE, "Closing the input file failed."),
    ENTRY(STATUS_ERROR_READING_INPUT_FILE, "Reading the input file failed."),
    ENTRY(STATUS_ERROR_WRITING_OUTPUT_FILE, "Writing the output file failed."),
    ENTRY(STATUS_EXCEPTION, "An unexpected exception was caught."),
    ENTRY(STATUS_FILTER_ALREADY_SET, "The adapter already has a filter. Call ReplaceInputFilter instead."),
    ENTRY(STATUS_FILTER_NOT_SET, "The adapter has no filter."),
    ENTRY(STATUS_FILTER_SET, "The adapter has a filter. Call ResetInputFilter first."),
    ENTRY(STATUS_INPUT_FILE_TOO_LARGE, "The input file is too large."),
    ENTRY(STATUS_INVALID_ADAPTER, "That is not an adapter of this system, or not one that can do this."),
    ENTRY(STATUS_INVALID_ARGUMENT, "An argument is not valid."),
    ENTRY(STATUS_INVALID_ARGUMENT_COUNT, "A kernel has at least one argument."),
    ENTRY(STATUS_INVALID_CAPTURE, "The capture is damaged, cut short or not a capture."),
    ENTRY(STATUS_INVALID_INDEX, "The index is out of range."),
    ENTRY(STATUS_INVALID_MODEL, "The file is not a model that can be run."),
    ENTRY(STATUS_INVALID_OFFSET, "The offset is past the end."),
    ENTRY(STATUS_INVALID_PROCESSOR, "The object belongs to another processor."),
    ENTRY(STATUS_INVALID_SHAPE, "A tensor's shape or type does not suit the operation."),
    ENTRY(STATUS_INVALID_SIZE, "The size is zero or reaches past the end."),
    ENTRY(STATUS_IOCTL_ERROR, "A request to a driver failed."),
    ENTRY(STATUS_LAUNCH_STUCK, "A launch did not end within its time limit. Mend the kernel, and restart the process."),
    ENTRY(STATUS_MODEL_NOT_LOADED, "No model is loaded. Call Model::Load first."),
    ENTRY(STATUS_NAME_TOO_LONG, "The name is too long."),
    ENTRY(STATUS_NAME_TOO_SHORT, "The name is empty."),
    ENTRY(STATUS_NOT_ALLOWED_NULL_ARGUMENT, "An argument is null, and may not be."),
    ENTRY(STATUS_NOT_ENOUGH_MEMORY, "There is not enough memory."),
    ENTRY(STATUS_NOT_SUPPORTED, "This build or this device cannot do that."),
    ENTRY(STATUS_NO_ADAPTER_CONNECTED, "No adapter is connected. Call System::Adapter_Connect first."),
    ENTRY(STATUS_NO_DESTINATION_SET, "There is no destination."),
    ENTRY(STATUS_OPEN_CL_ERROR, "An OpenCL call or build failed."),
    ENTRY(STATUS_PACKET_GENERATOR_RUNNING, "The packet generator is running. Stop it first."),
    ENTRY(STATUS_PACKET_GENERATOR_STOPPED, "The packet generator is not running."),
    ENTRY(STATUS_PACKET_TOO_LARGE, "The packet size is too large."),
    ENTRY(STATUS_PACKET_TOO_SMALL, "The packet size is too small."),
    ENTRY(STATUS_PROCESSOR_ALREADY_SET, "The adapter already has a processor. Call ResetProcessor first."),
    ENTRY(STATUS_PROCESSOR_NOT_SET, "The adapter has no processor. Call SetProcessor first."),
    ENTRY(STATUS_PROFILING_ALREADY_DISABLED, "Profiling is already disabled."),
    ENTRY(STATUS_PROFILING_ALREADY_ENABLED, "Profiling is already enabled."),
    ENTRY(STATUS_SYSTEM_ALREADY_STARTED, "The system is already started."),
    ENTRY(STATUS_SYSTEM_NOT_STARTED, "The system is not started."),
    ENTRY(STATUS_TIMEOUT, "The time ran out."),
    ENTRY(STATUS_TOO_MANY_ADAPTERS, "A system connects at most 30 adapters."),
    ENTRY(STATUS_UNBOUND_ARGUMENT, "A kernel argument has no value."),
    ENTRY(STATUS_UNKNOWN_COUNTER, "There is no counter of that name."),
    ENTRY(STATUS_NOT_IMPLEMENTED, "This is not implemented."),
};
static_assert(std::size(Entries) == STATUS_QTY);

Entry Find(Status status)
{
    const Entry* found = std::ranges::find(Entries, status, &Entry::status);
    return found != std::end(Entries) ? *found : Entry{status, "STATUS_UNKNOWN", "That is not a status."};
}

}

const char* Status_GetName(Status status)
{
    return Find(status).name;
}

const char* Status_GetDescription(Status status)
{
    return Find(status).description;
}

Status Status_Display(Status status, FILE* out)
{
    return Internal::Guard(
        [&] { fmt::print(Internal::NotNull(out), "{}: {}\n", Status_GetName(status), Status_GetDescription(status)); });
}

}
