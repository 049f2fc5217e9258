// Loading kernels, models, names and patterns into an instance, and going back to earlier ones. Each function holds the
// instance's `building` lock, and changes all the adapters concerned in one transaction of the System.
#pragma once

#include "Control/Common/Instance.h"

namespace OpenNet::Console
{

constexpr std::size_t MostRollbacks = 8;
/// A list can take hundreds of megabytes.
constexpr std::size_t MostListRollbacks = 2;

/// Gives the file's code to one kernel, wherever it runs or, if `only` is null, to the first kernel of each receiving
/// adapter. If no adapter has a kernel, it makes one for `processor`. Returns false if that code already runs.
bool SwapKernel(Instance& instance, const std::string& path, Processor& processor, const Kernel* only);
/// Makes the kernel the adapter's first filter. `processor` serves if the adapter has none yet.
void SetFilter(Instance& instance, Adapter& adapter, Kernel& kernel, Processor& processor);
void AppendFilter(Instance& instance, Adapter& adapter, Kernel& kernel);

/// The new model takes its input as the old one did. Returns false if it already runs.
bool SwapModel(Instance& instance, const std::vector<Adapter*>& adapters, const std::string& path);

/// These two also return false if that content already runs.
bool SwapNames(Instance& instance, const std::vector<Adapter*>& adapters, const std::vector<std::string>& paths);
bool SwapPatterns(Instance& instance, const std::vector<Adapter*>& adapters, const std::string& path);

/// These two take back the latest load, or the latest of that kernel if `only` is not null. They return what runs
/// again.
SharedRevision RollBackKernel(Instance& instance, const Kernel* only);
SharedRevision RollBackLatest(Instance& instance, std::vector<EarlierVersion>& history, std::string_view what);

}
