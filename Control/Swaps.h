#pragma once

#include "Control/Instance.h"

namespace OpenNet::Console
{

// Each of these that takes an Instance holds its `building` lock, and changes every adapter concerned or none.

constexpr std::size_t MostRollbacks = 8;

/// Gives the file's code to the kernel of each receiving adapter. If none has one, it makes one, for `processor`.
/// False if that code already runs.
bool SwapKernel(Instance& instance, const std::string& path, Processor& processor);
/// `processor` serves if the adapter has none yet.
void SetFilter(Instance& instance, Adapter& adapter, Kernel& kernel, Processor& processor);

/// The new model takes its input as the old one did. False if it already runs.
bool SwapModel(Instance& instance, const std::vector<Adapter*>& adapters, const std::string& path);

/// `history` is one of the instance's two. It returns the first adapter concerned.
Adapter& RollBack(Instance& instance, std::vector<Undo>& history);

}
