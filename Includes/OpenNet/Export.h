#pragma once

/// @cond
#define OPEN_NET_PUBLIC __attribute__((visibility("default")))

// The hidden halves of the public classes. They are no part of the API.
namespace OpenNet::Internal
{
struct Access;
class AdapterImpl;
struct BufferImpl;
struct CompiledPatterns;
class CounterSet;
struct FinishedBatchImpl;
class FlowTableImpl;
struct FunctionState;
struct GeneratorImpl;
class KernelState;
struct LoadedNames;
class ModelState;
struct ProcessorImpl;
struct RevisionState;
class SystemImpl;
struct UserBufferImpl;
}
/// @endcond

/// Runs OpenCL kernels and ONNX models on packets. Start at System.
///
/// Unless a call says otherwise:
/// - It gives STATUS_NOT_ALLOWED_NULL_ARGUMENT for a null pointer, and copies the texts and bytes that it is given.
/// - When it fails, Status_GetLastMessage has the cause and the fix.
/// - It throws nothing. Constructors and inline functions may throw `std::bad_alloc`.
/// - A pointer that it returns is not the caller's to free, and is valid as long as the object that returned it.
/// - `Display` writes text for people, whose wording may change.
///
/// Fill a `Config` from GetConfig before you change it: SetConfig refuses one whose `mReserved` fields are not zero.
namespace OpenNet
{
}
