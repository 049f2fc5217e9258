#include "Tools/OpenNet_Tool/TrialBuild.h"

#include "Control/Console/Buffers.h"
#include "Tools/Common/ChildProcess.h"
#include "Tools/OpenNet_Tool/Arguments.h"

#include <OpenNet/Processor.h>

#include <boost/algorithm/string/replace.hpp>

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <filesystem>
#include <thread>

namespace OpenNet::Tool
{

using namespace Console;

namespace
{

constexpr const char* StandardInput = "/dev/stdin";

/// A file in memory, which works even when every disk is full.
class MemoryFile
{
public:
    explicit MemoryFile(std::string_view content = {}) : mDescriptor(memfd_create("trial", MFD_CLOEXEC))
    {
        if (mDescriptor < 0 || pwrite(mDescriptor, content.data(), content.size(), 0) != std::ssize(content))
            throw Failure("Cannot prepare a trial in another process: {}.", std::strerror(errno));
    }

    MemoryFile(const MemoryFile&) = delete;
    MemoryFile& operator=(const MemoryFile&) = delete;
    ~MemoryFile() { close(mDescriptor); }

    [[nodiscard]] int Descriptor() const { return mDescriptor; }

    /// The end of what was written, without the last line feed.
    [[nodiscard]] std::string Tail() const
    {
        std::string text(1 << 20, '\0');
        const off_t start = std::max<off_t>(lseek(mDescriptor, 0, SEEK_END) - std::ssize(text), 0);
        text.resize(std::max<ssize_t>(pread(mDescriptor, text.data(), text.size(), start), 0));
        return text.substr(0, text.find_last_not_of('\n') + 1);
    }

private:
    int mDescriptor;
};

/// Runs `check` with these words and `input` as its standard input. Returns why it failed, or nothing.
std::string CheckInChild(Arguments words, std::string_view input, const std::function<bool()>& isCancelled)
{
    words.insert(words.begin(), {"/proc/self/exe", "check"});
    const MemoryFile source(input);
    const MemoryFile output;
    const MemoryFile errors;
    ChildProcess child(words, {source.Descriptor(), output.Descriptor(), errors.Descriptor()}, true);
    for (; !child.Poll(); std::this_thread::sleep_for(std::chrono::milliseconds(5)))
        if (isCancelled())
            throw Failure("Interrupted. Nothing has changed.");

    const int status = child.Wait();
    if (status == 0)
        return "";
    std::string said = errors.Tail();
    boost::replace_all(said, "OpenNet_Tool: ", "");
    return WIFSIGNALED(status) ? fmt::format("It ended with the signal '{}'. {}", strsignal(WTERMSIG(status)), said)
           : said.empty()      ? fmt::format("It ended with status {}.", WEXITSTATUS(status))
                               : said;
}

/// The flags that make `check` use that processor, and the adapter's limit. They are empty for a GPU, whose compiler
/// holds up no launch, and which a second process may not be allowed to open.
Arguments DeviceFlags(System& system, const Adapter& adapter, const Processor* processor)
{
    if (processor == nullptr || Get(*processor, &Processor::GetInfo).mFlags.mGpu)
        return {};
    unsigned device = 0;
    while (system.Processor_Get(device) != processor)
        ++device;
    Arguments flags = {"--device", std::to_string(device)};
    if (const unsigned limit_ms = Get(adapter, &Adapter::GetConfig).mLaunchLimit_ms; limit_ms != 0)
        flags.insert(flags.end(), {"--launch-limit", fmt::format("{}", limit_ms / 1000.0)});
    return flags;
}

void AddBufferFlags(Arguments& flags, const Kernel& kernel)
{
    // A trial has no packets, so it does not need a second copy of a large table.
    constexpr unsigned LargestCopy = 64 << 20;
    for (unsigned index = 1; index <= LastArgument; ++index)
        if (const std::unique_ptr<UserBuffer, CallDelete> buffer{kernel.GetStaticUserArgument(index)})
            flags.insert(flags.end(),
                         {"--buffer", fmt::format("{}={}", index, std::min(buffer->GetSize(), LargestCopy))});
}

[[noreturn]] void RefuseLoad(const std::string& reason)
{
    throw Failure("Nothing has changed, since a trial in another process failed.\n{}", reason);
}

}

void TryLoadsInChild(Instance& instance, const std::function<bool()>& isCancelled)
{
    instance.tryKernel = [&instance, isCancelled](Kernel& kernel, const std::string& name, const Adapter& adapter,
                                                  Processor& processor) {
        Arguments flags = DeviceFlags(instance.system, adapter, &processor);
        if (flags.empty())
            return;
        const char* code = nullptr;
        Check(kernel.ExpandCode(&code));
        flags.emplace_back(StandardInput);
        AddBufferFlags(flags, kernel);
        const std::string reason = CheckInChild(flags, code, isCancelled);
        // The load itself meets a compiler's error again, and keeps it in the kernel's build log.
        if (!reason.empty() && reason.find(fmt::format("{} does not compile.", StandardInput)) == std::string::npos)
            RefuseLoad(boost::replace_all_copy(reason, StandardInput, name));
    };

    instance.tryModel = [&instance, isCancelled](const std::string& path, const Model& model, const Adapter& adapter) {
        Arguments flags = DeviceFlags(instance.system, adapter, adapter.GetProcessor());
        // Only the parent can read a pipe.
        if (std::error_code missing; flags.empty() || !std::filesystem::is_regular_file(path, missing))
            return;
        const Model::Config config = Get(model, &Model::GetConfig);
        flags.insert(flags.end(),
                     {"--input-from", std::array{"payload", "ip", "frame", "sequence"}.at(config.mInputFrom),
                      "--input-scale", fmt::format("{}", config.mInputScale)});
        if (const char* const output = model.GetSelectedOutput())
            flags.insert(flags.end(), {"--output", output});
        flags.push_back(std::filesystem::absolute(path));
        if (const std::string reason = CheckInChild(flags, "", isCancelled); !reason.empty())
            RefuseLoad(reason);
    };
}

}
