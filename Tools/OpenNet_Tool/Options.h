#pragma once

#include "Control/Metrics.h"

#include <OpenNet/Adapter.h>
#include <OpenNet/Model.h>

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace OpenNet::Tool
{

using Arguments = std::vector<std::string>;

struct KernelOptions
{
    std::optional<std::string> file;
    std::vector<std::pair<std::string, std::string>> definitions;
    /// By argument: a size, or a file's name.
    std::map<unsigned, std::string> buffers;
};

struct ModelOptions
{
    std::optional<std::string> file;
    std::optional<std::string> labels;
    std::optional<float> inputScale;
    Model::InputFrom inputFrom = Model::INPUT_FROM_PAYLOAD;
};

struct PolicyOptions
{
    std::vector<std::string> classes;
    bool keep = false;
    float threshold = 0;
};

struct RunOptions
{
    /// Descriptions, in the order given.
    std::vector<std::string> adapters;
    std::string eal;
    std::string device;
    /// For every adapter that is not a file.
    unsigned queueQty = 0;
    /// The receive queues of all adapters take these in turn.
    std::vector<std::uint16_t> cores;
    bool busyPoll = false;
    bool staged = false;
    Adapter::OnFailure onFailure = Adapter::ON_FAILURE_STOP;
    unsigned launchLimit_ms = 0;
    unsigned maxFrame = 0;
    unsigned fileSize_MB = 0;
    unsigned fileQty = 0;

    std::optional<std::string> match;
    bool passUnmatched = false;
    ModelOptions model;
    std::optional<PolicyOptions> policy;
    KernelOptions kernel;

    std::optional<std::string> mirror;
    std::optional<std::string> verdicts;
    std::optional<std::string> statistics;
    std::optional<std::string> exportInput;
    unsigned inputSize = 0;

    std::optional<std::string> control;
    std::optional<Console::MetricsAddress> metrics;
    bool reload = false;

    std::uint64_t count = 0;
    std::optional<double> duration;
};

/// Exactly one of the two has a file.
struct CheckOptions
{
    KernelOptions kernel;
    ModelOptions model;
    std::string device;
    unsigned launchLimit_ms = 0;
};

struct AttachOptions
{
    std::string socket;
    Arguments commands;
};

/// Each gives nothing if it has printed its help instead, and throws WrongCall.
std::optional<RunOptions> ParseRun(const Arguments& arguments);
std::optional<CheckOptions> ParseCheck(const Arguments& arguments);
std::optional<AttachOptions> ParseAttach(const Arguments& arguments);
/// The file.
std::optional<std::string> ParseScript(const Arguments& arguments);

}
