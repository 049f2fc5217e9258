#pragma once

#include "Tests/Support/Conversation.h"
#include "Tests/Support/Job.h"
#include "Tests/Support/Rig.h"

#include <OpenNet/Observer.h>

namespace OpenNet::Test
{

constexpr const char* Classifier = "Models/protocols.onnx";
/// Its verdicts follow each payload's first byte.
constexpr const char* Obedient = "Tests/Flows/obey_flow.cl";

/// A capture's way through the library with flows on, and all that is written on that way.
struct FlowRun
{
    struct Setup
    {
        FlowTable::Config flows{};
        Adapter::Config adapter{};
        std::vector<std::string> kernels{};
        /// The classes to drop. Null runs no model, and an empty text runs one without a policy.
        const char* dropped = nullptr;
        bool tunnels = false;
        /// The texts of a list of names to drop and of a file of patterns. Null leaves that stage out.
        const char* names = nullptr;
        const char* patterns = nullptr;
        Adapter::PatternPolicy patternPolicy = Adapter::PATTERN_POLICY_PASS;
    };

    FlowRun(const std::vector<Packet>& packets, const Setup& setup);
    /// The frames are a microsecond apart.
    FlowRun(const Frames& frames, const Setup& setup);

    /// The files' bytes, by name: the output, the mirror, the logs and the model's inputs.
    std::map<std::string, std::string> files;
    /// Those of the input and of the flow table.
    std::map<std::string, std::uint64_t> counters;
    std::vector<Json> verdicts;
    std::vector<Json> records;
};

/// A bump in the wire between two `memory:` adapters. Each call handles its frames before it returns.
struct MemoryBridge : Rig
{
    explicit MemoryBridge(const FlowTable::Config& flows = {});

    /// Gives both adapters that chain, or else the kernel that only forwards, and starts.
    void Start(const std::vector<Kernel*>& kernels = {});
    /// Submits a frame on the client's side or the server's. Returns whether it was forwarded.
    bool Send(bool up, const std::string& frame);
    void Connect(const Conversation& conversation);

    FlowTable& table;
    /// By adapter: what was sent out of it. The client is on adapter 0.
    std::array<Frames*, 2> sent;
    std::array<Adapter*, 2> adapters;
};

}
