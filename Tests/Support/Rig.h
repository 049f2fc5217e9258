#pragma once

#include "Tests/Support/Check.h"
#include "Tests/Support/Environment.h"
#include "Tests/Support/Packets.h"

#include <OpenNet/Adapter.h>
#include <OpenNet/Kernel.h>
#include <OpenNet/Processor.h>
#include <OpenNet/System.h>
#include <OpenNet/UserBuffer.h>

#include <functional>
#include <list>
#include <memory>

namespace OpenNet::Test
{

struct CallDelete
{
    void operator()(auto* object) const { object->Delete(); }
};

template <typename T>
using Owned = std::unique_ptr<T, CallDelete>;

using Frames = std::vector<std::string>;

std::uint64_t Count(StatisticsProvider& provider, const char* name);
/// Checks that received = forwarded + each kind of drop.
void CheckAccounted(Adapter& adapter);
/// What `Display` prints.
std::string Displayed(const std::function<Status(FILE*)>& display);

/// A system on the best processor, which stops before anything else here goes.
class Rig
{
public:
    Rig();
    ~Rig();

    /// Opens and connects an adapter, with the processor and with `config`.
    Adapter& Add(const std::string& description);
    /// Adds a `memory:` adapter, and returns what will have been sent to it.
    Frames& AddSink();
    /// A kernel from a file, by its path from the repository's root.
    Kernel& Load(const std::string& path);
    Owned<UserBuffer> Upload(const std::string& content);

    static void Submit(Adapter& adapter, const Frames& frames);
    /// Starts, submits and stops.
    void Pass(Adapter& adapter, const Frames& frames);
    /// Starts, waits for the finite inputs and stops.
    void Drain();

    Folder folder;
    Adapter::Config config{};
    Owned<System> system;
    Processor* processor = nullptr;

private:
    std::list<Frames> mSinks;
    std::list<Kernel> mKernels;
};

/// A rig whose adapter 0 takes submitted packets, and whose adapter 1 collects.
struct Wire : Rig
{
    Adapter& input = Add("memory:input");
    Frames& sent = AddSink();
};

/// 0 is the default.
Adapter::Config Batches(unsigned count, unsigned size = 0);

/// The ways through the device: in place and staged, each with one batch in flight and with several small ones.
std::vector<Adapter::Config> EveryPath();

}
