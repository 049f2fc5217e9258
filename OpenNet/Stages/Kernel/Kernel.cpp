#include "OpenNet/Core/Access.h"
#include "OpenNet/Core/Text.h"
#include "OpenNet/Core/Thread.h"
#include "OpenNet/Device/Includes.h"
#include "OpenNet/Device/ProcessorImpl.h"
#include "OpenNet/Stages/Kernel/KernelState.h"

#include <algorithm>
#include <thread>

namespace OpenNet
{

using namespace Internal;

namespace
{
/// Whether a launch with arguments from before `version` is still in flight.
bool HasOlderLaunch(KernelState& state, std::uint64_t version)
{
    const std::scoped_lock lock(state.mutex);
    return std::ranges::any_of(state.launches, [&](const auto& known) {
        const auto launch = known.lock();
        const std::uint64_t used = launch != nullptr ? launch->load() : 0;
        return used != 0 && used < version;
    });
}
}

Kernel::Kernel() : mKernelState(std::make_shared<KernelState>())
{
    mKernelState->owner = this;
    CounterSet& counters = Access::Counters(*static_cast<StatisticsProvider*>(this));
    counters.Describe(KernelCounters::Describe({}));
    counters.SetSource([this](bool reset) { return mKernelState->counters.Read(reset); });
}

Kernel::~Kernel()
{
    const std::scoped_lock lock(mKernelState->hookMutex);
    mKernelState->owner = nullptr;
}

Status Kernel::Define(const char* name, const char* value)
{
    return Guard([&] {
        const std::string text = value == nullptr ? "1" : value;
        if (!IsIdentifier(NotNull(name)))
            throw Error(STATUS_INVALID_ARGUMENT, "'{}' cannot be defined: a name has letters, digits and '_'.", name);
        if (text.find_first_of("\r\n") != std::string::npos || text.ends_with('\\'))
            throw Error(STATUS_INVALID_ARGUMENT, "The value of {} must be one line.", name);
        mKernelState->definitions[name] = text;
    });
}

Status Kernel::SetCodeToForward()
{
    return SetCode(ForwardingCode.data(), ForwardingCode.size());
}

const char* Kernel::GetBuildLog() const
{
    return mKernelState->buildLog.c_str();
}

const char* Kernel::GetArgumentName(unsigned int index) const
{
    const std::vector<std::string>& names = mKernelState->argumentNames;
    return index != 0 && index < names.size() ? names[index].c_str() : nullptr;
}

Status Kernel::ExpandCode(const char** out)
{
    ProvenanceBuilder provenance;
    const Status status = Guard([&] {
        NotNull(out);
        mKernelState->expandedCode = ExpandIncludes(PiecesToBuild(*this), &provenance);
        *out = mKernelState->expandedCode.c_str();
    });
    Guard([&] { mKernelState->includePaths.assign(provenance.sought.begin(), provenance.sought.end()); });
    return status;
}

const char* Kernel::GetIncludePath(unsigned int index) const
{
    return index < mKernelState->includePaths.size() ? mKernelState->includePaths[index].c_str() : nullptr;
}

const char** Kernel::GetCodeLines()
{
    const char** lines = nullptr;
    if (GetCodeSize() != 0)
        Guard([&] { lines = Access::State(*static_cast<SourceCode*>(this)).text.Lines().data(); });
    return lines;
}

unsigned int Kernel::GetCodeLineCount()
{
    unsigned int count = 0;
    Guard([&] { count = Access::State(*static_cast<SourceCode*>(this)).text.Lines().size(); });
    return count;
}

Status Kernel::EnableProfiling()
{
    return Guard([&] { Require(!mKernelState->profiling.exchange(true), STATUS_PROFILING_ALREADY_ENABLED); });
}

Status Kernel::DisableProfiling()
{
    return Guard([&] { Require(mKernelState->profiling.exchange(false), STATUS_PROFILING_ALREADY_DISABLED); });
}

bool Kernel::IsProfilingEnabled() const
{
    return mKernelState->profiling;
}

void* Kernel::GetCommandQueue()
{
    const std::scoped_lock lock(mKernelState->mutex);
    mKernelState->userQueueInUse = mKernelState->userQueue() != nullptr;
    return mKernelState->userQueue();
}

Status Kernel::SetStaticUserArgument(unsigned int index, UserBuffer* buffer)
{
    return Guard([&] {
        KernelState& state = *mKernelState;
        if (index == 0)
            throw Error(STATUS_INVALID_INDEX, "Argument 0 is the library's. A kernel's own arguments count from 1.");

        std::unique_lock lock(state.mutex);
        if (buffer == nullptr)
            state.staticArguments.erase(index);
        else
        {
            for (const auto& known : state.programs)
                if (const auto program = known.lock(); program && program->GetDevice() != ImplOf(buffer).device)
                    throw Error(STATUS_INVALID_PROCESSOR, "The buffer is on another processor than {}.",
                                program->Name());
            state.staticArguments[index] = {ImplOf(buffer).device, ImplOf(buffer).buffer, ImplOf(buffer).size};
        }
        const std::uint64_t version = ++state.version;
        lock.unlock();

        // A packet thread would wait for its own launches.
        while (!insidePipeline && HasOlderLaunch(state, version))
            std::this_thread::sleep_for(std::chrono::microseconds(50));
    });
}

UserBuffer* Kernel::GetStaticUserArgument(unsigned int index) const
{
    std::unique_lock lock(mKernelState->mutex);
    const auto found = mKernelState->staticArguments.find(index);
    if (found == mKernelState->staticArguments.end())
        return nullptr;
    const KernelState::StaticArgument argument = found->second;
    lock.unlock();

    UserBuffer* handle = nullptr;
    Guard([&] { handle = new UserBufferImpl(argument.device, argument.buffer, argument.size); });
    return handle;
}

void Kernel::SetUserKernelArgs(void** /*arguments*/) {}

void Kernel::SetUserKernelArgs(void* /*kernel*/) {}

Status Kernel::Display(FILE* out) const
{
    const Status status = Guard([&] {
        fmt::print(NotNull(out), "Kernel\nProfiling: {}\n", IsProfilingEnabled() ? "on" : "off");
        for (const auto& [name, value] : mKernelState->definitions)
            fmt::print(out, "Defines: {} {}\n", name, value);
    });
    return status == STATUS_OK ? SourceCode::Display(out) : status;
}

}
