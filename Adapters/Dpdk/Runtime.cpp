#include "Adapters/Dpdk/Runtime.h"

#include "Adapters/Dpdk/PciBinding.h"
#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/Thread.h"

#include <rte_eal.h>
#include <rte_errno.h>
#include <rte_lcore.h>
#include <rte_log.h>
#include <rte_thread.h>
#include <rte_version.h>

#include <algorithm>
#include <iomanip>
#include <mutex>
#include <sstream>
#include <utility>
#include <vector>

namespace OpenNet::Internal::Dpdk
{

namespace
{

/// Captures DPDK's latest log output for our error messages, instead of letting it be printed.
class Log
{
public:
    /// Never destroyed, since DPDK's threads outlive static objects.
    static Log& Get()
    {
        static Log* const log = new Log();
        return *log;
    }

    void Capture()
    {
        const auto write = [](void* self, const char* text, std::size_t size) -> ssize_t {
            constexpr std::size_t Kept = 2000;
            Log& log = *static_cast<Log*>(self);
            const std::scoped_lock lock(log.mMutex);
            log.mText.append(text, size);
            log.mText.erase(0, log.mText.size() - std::min(log.mText.size(), Kept));
            return static_cast<ssize_t>(size);
        };
        rte_openlog_stream(fopencookie(this, "w", {nullptr, write, nullptr, nullptr}));
    }

    std::string Take()
    {
        const std::scoped_lock lock(mMutex);
        return std::exchange(mText, "");
    }

private:
    std::mutex mMutex;
    std::string mText;
};

std::vector<std::string> CommandLine(const std::string& arguments, const Arguments& firstPort)
{
    std::vector<std::string> names = firstPort.Members();
    names.push_back(firstPort.name);
    const bool forVirtualPort = std::ranges::none_of(names, IsPciAddress);
    std::vector<std::string> words = {"opennet"};
    std::istringstream stream(arguments);
    for (std::string word; stream >> std::quoted(word);)
        words.push_back(word);
    const auto has = [given = words](std::initializer_list<std::string_view> options) {
        return std::ranges::any_of(given, [&](const std::string& word) {
            return std::ranges::any_of(options, [&](std::string_view option) { return word.starts_with(option); });
        });
    };
    const auto add = [&](std::initializer_list<std::string> more) { words.insert(words.end(), more); };

    if (has({"-h", "--help"}))
        throw Error(STATUS_INVALID_ARGUMENT,
                    "DPDK would end the process after its help. Run dpdk-testpmd --help instead.");
    if (forVirtualPort &&
        !has({"--no-huge", "--huge", "--in-memory", "--socket-mem", "--legacy-mem", "--single-file", "--proc-type"}))
    {
        add({"--no-huge"});
        if (!has({"-m"}))
            add({"-m", "1024"});
    }
    // Avoid the runtime files that would keep a second process from starting.
    if (!has({"--file-prefix", "--proc-type", "--in-memory", "--no-shconf"}))
        add({forVirtualPort || has({"--no-huge", "--legacy-mem"}) ? "--no-shconf" : "--in-memory"});
    if (!has({"--telemetry"}))
        add({"--no-telemetry"});
    // Ports are probed by name later. Allowing only a nonexistent address keeps the runtime from taking PCI devices.
    if (!has({"-a", "--allow", "-b", "--block", "--no-pci"}))
        add({"-a", "ffff:ff:1f.7"});
    // The runtime therefore does not see how the cards are bound, from which it would tell this itself.
    if (!has({"--iova-mode", "--no-huge"}) && std::ranges::any_of(names, NeedsPhysicalAddresses))
        add({"--iova-mode=pa"});
    if (!has({"-l", "-c", "--lcores"}))
        add({fmt::format("--lcores=0@{}", sched_getcpu())});
    if (!has({"--log-level"}))
    {
        add({"--log-level=*:error"});
        Log::Get().Capture();
    }
    return words;
}

/// The host's call of rte_eal_init has pinned its thread, and our threads would inherit that affinity. This also gives
/// them the cores of DPDK's control threads: the process's original cores, without the host's lcores.
void UnpinFromMainLcore()
{
    cpu_set_t spare;
    CPU_ZERO(&spare);
    const auto ask = [](void* cores) {
        sched_getaffinity(0, sizeof(cpu_set_t), static_cast<cpu_set_t*>(cores));
        return 0U;
    };
#if RTE_VERSION >= RTE_VERSION_NUM(23, 11, 0, 0)
    if (rte_thread_t thread{}; rte_thread_create_control(&thread, "opennet-cores", ask, &spare) == 0)
        rte_thread_join(thread, nullptr);
#else
    const auto start = [](void* cores) -> void* {
        decltype(ask)()(cores);
        return nullptr;
    };
    if (pthread_t thread{}; rte_ctrl_thread_create(&thread, "opennet-cores", nullptr, start, &spare) == 0)
        pthread_join(thread, nullptr);
#endif
    WidenThreads(rte_lcore_cpuset(rte_get_main_lcore()), spare);
}

}

void StartRuntime(const std::string& arguments, const Arguments& firstPort)
{
    static std::mutex mutex;
    static std::exception_ptr failure;
    const std::scoped_lock lock(mutex);
    if (failure)
        std::rethrow_exception(failure);
    static bool known = false;
    if (rte_lcore_count() != 0)
    {
        if (!std::exchange(known, true))
            UnpinFromMainLcore();
        return;
    }

    // The runtime keeps pointers into its arguments.
    static auto& words = *new std::vector<std::string>(CommandLine(arguments, firstPort));
    static std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });

    // rte_eal_init pins the thread that calls it, so it runs on a temporary thread.
    StartThread("opennet-dpdk", [&] {
        try
        {
            const int used = rte_eal_init(static_cast<int>(words.size()), pointers.data());
            Check(used < 0 ? -rte_errno : 0, "start", " Check its arguments and, for a physical port, the hugepages.");
        }
        catch (...)
        {
            failure = std::current_exception();
        }
    }).join();
    DiscardLog();
    known = true;
    if (failure)
        std::rethrow_exception(failure);
}

void RegisterThread()
{
    // Without a free lcore number, pools work all the same, only slower.
    struct Registration
    {
        bool ours = rte_lcore_id() == LCORE_ID_ANY && rte_thread_register() == 0;

        ~Registration()
        {
            if (ours)
                rte_thread_unregister();
        }
    };
    [[maybe_unused]] thread_local const Registration registration;
}

void DiscardLog()
{
    Log::Get().Take();
}

void Check(int code, const std::string& doing, const std::string& fix)
{
    // The log is cleared on success too, so that a later error does not include unrelated output.
    const std::string log = Log::Get().Take();
    if (code >= 0)
        return;
    throw Error(STATUS_ADAPTER_ERROR, "DPDK failed to {}: {}.{}{}{}", doing, rte_strerror(-code), fix,
                log.empty() ? "" : "\n", log.substr(0, log.find_last_not_of('\n') + 1));
}

}
