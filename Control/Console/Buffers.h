#pragma once

#include "Control/Common/Instance.h"

namespace OpenNet::Console
{

// The caller of these holds the instance's `data` lock.

constexpr unsigned LargestBuffer = 2U << 30;
constexpr unsigned LastArgument = 1023;

/// Brings into `instance.buffers` those that the host has bound, as `arg1` and so on.
void FindHostBuffers(Instance& instance);
/// The name of the buffer that is bound to an argument: `limit.cl.arg1`, or `arg1` for the first kernel, whose name is
/// given as empty.
std::string ArgumentName(const std::string& kernel, unsigned index);

/// With the content of `file` or, if there is none, `size` zeros.
NamedBuffer& CreateBuffer(Instance& instance, const std::string& name, Processor& processor, unsigned size,
                          const std::string& file = "");
void BindBuffer(Instance& instance, NamedBuffer& buffer, const NamedKernel& kernel, unsigned index);
/// Fills new memory and switches to it, so that packets see the old contents or the new.
void LoadBuffer(Instance& instance, NamedBuffer& buffer, const std::string& path);
void DeleteBuffer(Instance& instance, const std::string& name);

}
