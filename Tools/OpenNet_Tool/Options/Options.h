#pragma once

#include "Control/Server/Metrics.h"
#include "Tools/OpenNet_Tool/Arguments.h"

#include <OpenNet/Adapter.h>
#include <OpenNet/FlowTable.h>
#include <OpenNet/Model.h>
#include <OpenNet/Observer.h>

#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace OpenNet::Tool
{

struct KernelOptions
{
    std::optional<std::string> file;
    std::vector<std::pair<std::string, std::string>> definitions;
    /// By argument: a size, or a file's name.
    std::map<unsigned, std::string> buffers;
    /// By argument: where its content goes when the run ends.
    std::map<unsigned, std::string> savedBuffers;
};

struct ModelOptions
{
    std::optional<std::string> file;
    std::optional<std::string> labels;
    std::optional<float> inputScale;
    std::optional<Model::InputFrom> inputFrom;
    std::optional<std::string> output;

    auto operator<=>(const ModelOptions&) const = default; // NOLINT(modernize-use-nullptr)
};

struct PolicyOptions
{
    /// A list, as it was typed.
    std::string classes;
    bool keep = false;
    float threshold = 0;
};

/// The stages of one adapter.
struct StageOptions
{
    Adapter::UnparsedPolicy unparsed = Adapter::UNPARSED_DEFAULT;
    bool entersTunnels = false;
    std::optional<std::string> match;
    bool passUnmatched = false;
    Arguments nameFiles;
    bool keepsNames = false;
    std::optional<std::string> patterns;
    bool dropsMatches = false;
    ModelOptions model;
    std::optional<PolicyOptions> policy;
    float lowestScore = -INFINITY;
    float highestScore = INFINITY;
    /// Its chain, as indexes into RunOptions::kernels.
    std::vector<std::size_t> chain;
};

struct AdapterOptions
{
    /// Such as "read:".
    std::string kind;
    /// Only `read:` may have several.
    Arguments names;
    StageOptions stages;
    /// The `--on` flag that names it, for a message. Empty if there is none.
    std::string namedBy;
};

struct RunOptions
{
    /// In the order given.
    std::vector<AdapterOptions> adapters;
    /// Each -k once, however many adapters run it.
    std::vector<KernelOptions> kernels;
    Arguments configFiles;
    /// "FILE:LINE: " for the values of each flag in one of them, for a message about those.
    std::map<Arguments, std::string> origins;
    std::string eal;
    std::string device;
    /// For every adapter that is not a file.
    unsigned queueQty = 0;
    /// For every capture and replay.
    unsigned threadQty = 0;
    /// The receive queues of all adapters take these in turn.
    std::vector<std::uint16_t> cores;
    bool busyPoll = false;
    bool linkFollow = false;
    bool staged = false;
    Adapter::OnFailure onFailure = Adapter::ON_FAILURE_STOP;
    unsigned launchLimit_ms = 0;
    unsigned maxFrame = 0;
    unsigned fileSize_MB = 0;
    unsigned fileQty = 0;
    bool pcapng = false;

    /// A model's file can ask for flows too. So their flags are checked last, once it is known whether they are
    /// tracked.
    bool asksForFlows = false;
    std::function<void(bool tracksFlows)> checkFlowFlags;
    FlowTable::Config flows{};
    std::optional<std::string> flowLog;

    std::optional<std::string> mirror;
    std::optional<std::string> verdicts;
    VerdictLog::Selection verdictSelection = VerdictLog::SELECTION_ALL;
    std::optional<std::string> alerts;
    std::optional<std::string> statistics;
    std::optional<std::string> exportInput;
    unsigned inputSize = 0;

    std::optional<std::string> control;
    std::optional<Console::MetricsAddress> metrics;
    bool reload = false;

    std::uint64_t count = 0;
    std::optional<double> duration;
};

/// Exactly one of the kernel, the model, the names and the patterns has a file.
struct CheckOptions
{
    KernelOptions kernel;
    ModelOptions model;
    std::string device;
    unsigned launchLimit_ms = 0;
    Arguments nameFiles{};
    std::optional<std::string> patterns{};
    /// The kernel is run on these, or on their first `count` packets.
    Arguments captures{};
    std::uint64_t count = 0;
};

struct AttachOptions
{
    std::string socket;
    Arguments commands;
};

}
