#pragma once

#include "Control/Common/Applications.h"
#include "Control/Common/Failure.h"

#include <OpenNet/Adapter.h>
#include <OpenNet/Kernel.h>
#include <OpenNet/PacketGenerator.h>
#include <OpenNet/Revision.h>
#include <OpenNet/System.h>
#include <OpenNet/UserBuffer.h>

#include <atomic>
#include <chrono>
#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace OpenNet::Console
{

using Lock = std::recursive_timed_mutex;
#ifdef __SANITIZE_THREAD__
// GCC 12's ThreadSanitizer does not see a lock that is taken by the steady clock.
using LockClock = std::chrono::system_clock;
#else
using LockClock = std::chrono::steady_clock;
#endif
using SharedRevision = std::shared_ptr<const Revision>;

/// The kernel at that place in the adapter's chain. It has no name if there is none.
SharedRevision FilterOf(const Adapter& adapter, unsigned place = 0);
SharedRevision ModelOf(const Adapter& adapter);
SharedRevision NameListOf(const Adapter& adapter);
SharedRevision PatternsOf(const Adapter& adapter);
std::vector<std::string> FilesOf(const Revision& revision);
/// The file in an adapter's description, or nothing if it names none.
std::string FileOfAdapter(const std::string& description);

struct NamedKernel
{
    /// Unique, which the kernel's own name need not be.
    std::string name;
    Kernel* kernel;
    /// The first adapter that has it as a filter, or null, and its place in that adapter's chain.
    Adapter* adapter;
    unsigned place = 0;

    /// The build that runs there.
    [[nodiscard]] SharedRevision Running() const { return FilterOf(*adapter, place); }
};

struct NamedBuffer
{
    std::unique_ptr<UserBuffer, CallDelete> memory;
    Processor* processor = nullptr;
    /// A shorter file is padded to this with zeros, since a kernel may rely on it.
    unsigned leastSize = 0;
    /// What it was last loaded from, if anything.
    std::string file;
    /// Kernels' names and arguments.
    std::vector<std::pair<std::string, unsigned>> bindings;
    /// The host bound it, and may bind another at any time.
    bool ofHost = false;
};

/// What ran before one load, for a rollback.
struct EarlierVersion
{
    struct Stage
    {
        Adapter* adapter;
        /// In the chain; 0 for any other stage.
        unsigned place;
        SharedRevision revision;
    };

    std::vector<Stage> stages;
    /// The text that each revision's kernel had.
    std::list<std::pair<SharedRevision, SourceCode>> texts;
};

/// A file of labels, and the model's file that it was given for.
struct LabelFile
{
    std::string path;
    std::string model;
};

/// A System, and all that the console's users share about it.
///
/// Its three locks are taken in the order in which they stand. Any one of them keeps every kernel alive.
class Instance
{
public:
    explicit Instance(System& served) : system(served) {}

    /// These take the locks that they need.
    [[nodiscard]] std::vector<Adapter*> Adapters() const;
    /// The adapters with a filter or, if there is none, those that could have one.
    [[nodiscard]] std::vector<Adapter*> Receivers() const;
    [[nodiscard]] bool IsRunning() const;
    /// The kernels that adapters have, in the order of their chains, and then the console's other ones.
    std::vector<NamedKernel> Kernels();
    Kernel& AddKernel(std::unique_ptr<Kernel> kernel, const std::string& name);
    /// Throws for a kernel of the host's.
    void DeleteKernel(const NamedKernel& named);
    /// Throws if the process has that file open, or if it is an adapter's, a stage's, or that of a buffer
    /// other than `saved`.
    void RefuseUsedFile(const std::string& path, const NamedBuffer* saved = nullptr);

    System& system;
    /// These two are set before any session begins. The second says that adapters were given stages of their own.
    std::map<const Adapter*, LabelFile> labelFiles;
    bool hasStagesByAdapter = false;
    /// Also set before any session begins, if the owner of the system keeps such totals.
    ApplicationTotals* applications = nullptr;
    /// Also set before any session begins. They try code that is about to be built for that adapter and processor, and
    /// throw to refuse it.
    std::function<void(Kernel&, const std::string& name, const Adapter&, Processor&)> tryKernel = [](auto&&...) {};
    std::function<void(const std::string& path, const Model&, const Adapter&)> tryModel = [](auto&&...) {};

    /// Held over builds, starts and stops. It guards the kernels' texts and what follows.
    Lock building;
    std::vector<EarlierVersion> kernelHistory;
    std::vector<EarlierVersion> modelHistory;
    std::vector<EarlierVersion> nameHistory;
    std::vector<EarlierVersion> patternHistory;

    Lock data;
    std::map<std::string, NamedBuffer> buffers;
    std::map<std::string, std::unique_ptr<PacketGenerator, CallDelete>> generators;

    /// Held only for a moment, by whatever reads the list of kernels or the statistics.
    Lock reading;
    /// The system's running time at the latest `Stats reset`.
    std::uint64_t resetAt_ns = 0;

    /// Rises before the console stops the system and after it starts it again, so it is odd while that has it stopped.
    std::atomic<unsigned> pauses = 0;

private:
    std::vector<std::unique_ptr<Kernel>> mKernels;
};

}
