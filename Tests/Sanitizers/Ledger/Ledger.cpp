// A library to preload, which counts the references to each OpenCL object.
//
// LeakSanitizer cannot tell an object that was never released from PoCL's own leaks, which have to be suppressed. So
// each object also gets a byte of the heap here, which is freed with its last reference. A byte that is left over is
// reported with the stack that made its object, and PoCL is not on that stack.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <dlfcn.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <mutex>

namespace
{

struct Entry
{
    int references;
    /// The byte's address with its bits inverted, so that LeakSanitizer finds no pointer to it.
    std::uintptr_t hiddenByte;
};

struct Ledger
{
    std::mutex mutex;
    std::map<const void*, Entry> objects;
    bool isPaused = false;
};

/// It is never destroyed, since static objects release theirs last.
Ledger& TheLedger()
{
    static auto* const ledger = new Ledger;
    return *ledger;
}

template <typename Handle>
Handle Made(Handle handle)
{
    const std::scoped_lock lock(TheLedger().mutex);
    if (handle != nullptr && !TheLedger().isPaused)
        TheLedger().objects[handle] = {1, ~reinterpret_cast<std::uintptr_t>(std::malloc(1))};
    return handle;
}

cl_int MadeEvent(cl_int code, const cl_event* event)
{
    if (code == CL_SUCCESS && event != nullptr)
        Made(*event);
    return code;
}

void Count(const void* handle, int change)
{
    Ledger& ledger = TheLedger();
    const std::scoped_lock lock(ledger.mutex);
    const auto found = ledger.objects.find(handle);
    if (found == ledger.objects.end() || (found->second.references += change) != 0)
        return;
    std::free(reinterpret_cast<void*>(~found->second.hiddenByte)); // NOLINT(performance-no-int-to-ptr)
    ledger.objects.erase(found);
}

/// With LEDGER_PRINTS, a program that has no sanitizer tells at its exit what is left.
[[gnu::destructor]] void PrintLedger()
{
    if (std::getenv("LEDGER_PRINTS") != nullptr)
        std::fprintf(stderr, "OpenCL objects left: %zu.\n", TheLedger().objects.size());
}

}

#define REPLACES extern "C" __attribute__((visibility("default")))
#define LOADERS(function) reinterpret_cast<decltype(&(function))>(dlsym(RTLD_NEXT, #function))

extern "C" __attribute__((visibility("default"))) void PauseLedger(bool isPaused)
{
    const std::scoped_lock lock(TheLedger().mutex);
    TheLedger().isPaused = isPaused;
}

// With a variable such as LEDGER_LOSES_Kernel, those releases get lost, which proves that they would show.
#define COUNTS_REFERENCES(Kind, Handle)                                                                                \
    REPLACES cl_int clRetain##Kind(Handle handle)                                                                      \
    {                                                                                                                  \
        Count(handle, 1);                                                                                              \
        return LOADERS(clRetain##Kind)(handle);                                                                        \
    }                                                                                                                  \
    REPLACES cl_int clRelease##Kind(Handle handle)                                                                     \
    {                                                                                                                  \
        if (static const bool loses = std::getenv("LEDGER_LOSES_" #Kind) != nullptr; loses)                            \
            return CL_SUCCESS;                                                                                         \
        Count(handle, -1);                                                                                             \
        return LOADERS(clRelease##Kind)(handle);                                                                       \
    }

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
COUNTS_REFERENCES(Context, cl_context)
COUNTS_REFERENCES(CommandQueue, cl_command_queue)
COUNTS_REFERENCES(MemObject, cl_mem)
COUNTS_REFERENCES(Program, cl_program)
COUNTS_REFERENCES(Kernel, cl_kernel)
COUNTS_REFERENCES(Event, cl_event)

REPLACES cl_context clCreateContext(const cl_context_properties* properties, cl_uint count, const cl_device_id* devices,
                                    void (*notify)(const char*, const void*, size_t, void*), void* data, cl_int* code)
{
    return Made(LOADERS(clCreateContext)(properties, count, devices, notify, data, code));
}

REPLACES cl_command_queue clCreateCommandQueue(cl_context context, cl_device_id device,
                                               cl_command_queue_properties properties, cl_int* code)
{
    return Made(LOADERS(clCreateCommandQueue)(context, device, properties, code));
}

REPLACES cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void* host, cl_int* code)
{
    return Made(LOADERS(clCreateBuffer)(context, flags, size, host, code));
}

REPLACES cl_mem clCreateSubBuffer(cl_mem buffer, cl_mem_flags flags, cl_buffer_create_type type, const void* region,
                                  cl_int* code)
{
    return Made(LOADERS(clCreateSubBuffer)(buffer, flags, type, region, code));
}

REPLACES cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char** texts,
                                              const size_t* sizes, cl_int* code)
{
    return Made(LOADERS(clCreateProgramWithSource)(context, count, texts, sizes, code));
}

REPLACES cl_program clCreateProgramWithBinary(cl_context context, cl_uint count, const cl_device_id* devices,
                                              const size_t* sizes, const unsigned char** binaries, cl_int* codes,
                                              cl_int* code)
{
    return Made(LOADERS(clCreateProgramWithBinary)(context, count, devices, sizes, binaries, codes, code));
}

REPLACES cl_kernel clCreateKernel(cl_program program, const char* name, cl_int* code)
{
    return Made(LOADERS(clCreateKernel)(program, name, code));
}

REPLACES cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint rank, const size_t* offset,
                                       const size_t* size, const size_t* group, cl_uint count, const cl_event* awaited,
                                       cl_event* event)
{
    return MadeEvent(LOADERS(clEnqueueNDRangeKernel)(queue, kernel, rank, offset, size, group, count, awaited, event),
                     event);
}

REPLACES cl_int clEnqueueReadBuffer(cl_command_queue queue, cl_mem buffer, cl_bool blocks, size_t offset, size_t size,
                                    void* host, cl_uint count, const cl_event* awaited, cl_event* event)
{
    return MadeEvent(LOADERS(clEnqueueReadBuffer)(queue, buffer, blocks, offset, size, host, count, awaited, event),
                     event);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
