#include "OpenNet/Core/CrashReport.h"

#include "OpenNet/Core/Error.h"

#include <OpenNet/Process.h>

#include <dlfcn.h>
#include <ucontext.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstring>
#include <memory>
#include <mutex>
#include <set>
#include <utility>

namespace OpenNet
{

using namespace Internal;

namespace
{

constexpr std::array CrashSignals = {SIGSEGV, SIGBUS, SIGILL, SIGABRT};

std::atomic<bool> explainsCrashes = false;
std::array<struct sigaction, NSIG> earlierHandlers;
thread_local const CrashReport* threadsReport = nullptr;
std::atomic<const CrashReport*> driversReport = nullptr;

class SignalStack
{
public:
    // A sanitizer or the host may have given the thread one already.
    SignalStack()
    {
        if (stack_t present; sigaltstack(nullptr, &present) != 0 || (present.ss_flags & SS_DISABLE) == 0)
            return;
        mMemory = std::make_unique_for_overwrite<Memory>();
        const stack_t own{mMemory->data(), 0, mMemory->size()};
        sigaltstack(&own, nullptr);
    }

    SignalStack(const SignalStack&) = delete;
    SignalStack& operator=(const SignalStack&) = delete;

    ~SignalStack()
    {
        if (const stack_t none{nullptr, SS_DISABLE, 0}; mMemory != nullptr)
            sigaltstack(&none, nullptr);
    }

private:
    using Memory = std::array<std::byte, 64 << 10>;
    std::unique_ptr<Memory> mMemory;
};

/// PoCL loads each packet kernel as a shared library, which it names after the entry point.
bool IsInPacketKernel([[maybe_unused]] const ucontext_t& context)
{
    std::uintptr_t instruction = 0;
#if defined(__x86_64__)
    instruction = context.uc_mcontext.gregs[REG_RIP];
#elif defined(__aarch64__)
    instruction = context.uc_mcontext.pc;
#endif
    Dl_info place{};
    return dladdr(reinterpret_cast<void*>(instruction), &place) != 0 &&
           std::strstr(place.dli_fname, "/Filter.so") != nullptr;
}

// Ahead of _exit, AddressSanitizer would try to reset the whole stack, and warn that a trial's is too large.
[[gnu::no_sanitize_address]] void OnCrash(int number, siginfo_t* /*info*/, void* context)
{
    const CrashReport* report = threadsReport;
    if (report == nullptr && IsInPacketKernel(*static_cast<ucontext_t*>(context)))
        report = driversReport;
    if (report != nullptr)
    {
        for (const char* text :
             std::initializer_list<const char*>{program_invocation_short_name, ": ", report->message.c_str(), "\n"})
            std::ignore = write(STDERR_FILENO, text, std::strlen(text));
        if (report->isRefusal)
            _exit(1);
    }
    sigaction(number, &earlierHandlers[number], nullptr);
    raise(number);
}

}

const CrashReport& CrashReport::Keep(std::string message, bool isRefusal)
{
    static std::mutex mutex;
    static auto* const kept = new std::set<CrashReport>;
    // A kernel's name must not steer the terminal.
    for (char& letter : message)
        letter = static_cast<unsigned char>(letter) < ' ' ? '?' : letter;
    const std::scoped_lock lock(mutex);
    return *kept->insert({std::move(message), isRefusal}).first;
}

CrashScope::CrashScope(const CrashReport& report) noexcept : mOuter(std::exchange(threadsReport, &report)) {}

CrashScope::~CrashScope()
{
    threadsReport = mOuter;
}

void CrashScope::ShareWithDriver() const noexcept
{
    if (driversReport.load(std::memory_order_relaxed) != threadsReport)
        driversReport = threadsReport;
}

void Internal::PrepareThreadForCrashes()
{
    if (explainsCrashes)
        thread_local const SignalStack stack;
}

Status Process_ExplainCrashes()
{
    return Guard([] {
        struct sigaction action = {};
        action.sa_sigaction = OnCrash;
        action.sa_flags = SA_SIGINFO | SA_ONSTACK;
        if (!explainsCrashes.exchange(true))
            for (const int number : CrashSignals)
                sigaction(number, &action, &earlierHandlers[number]);
        PrepareThreadForCrashes();
    });
}

}
