// From the flags of kernels, models and the other stages to their options.
#pragma once

#include "Tools/OpenNet_Tool/Options/CommandLine.h"
#include "Tools/OpenNet_Tool/Options/Options.h"

namespace OpenNet::Tool
{

/// The flags of `run`, sorted by what they apply to.
struct ScopedFlags
{
    /// Each `--config` gives way to its file's flags. An `--on` in a file reaches to that file's end.
    ScopedFlags(const Arguments& words, const po::options_description& known);

    /// All the flags that no `--on` applies to.
    std::vector<Flag> common;
    /// By adapter: its first `--on`, followed by its own stage flags.
    std::map<unsigned, std::vector<Flag>> byAdapter;
    Arguments configFiles;
};

/// Fills `options.kernels`, and the stages of each of `options.adapters`.
void ReadStages(const ScopedFlags& flags, RunOptions& options);

/// Adds a `-D` or a `--buffer` to the kernel's options, and ignores any other flag.
void AddKernelFlag(KernelOptions& kernel, const Flag& flag);
ModelOptions ReadModelOptions(const CommandLine& line);

}
