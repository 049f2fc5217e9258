#pragma once

#include "Control/Common/Instance.h"
#include "Tools/OpenNet_Tool/Failure.h"
#include "Tools/OpenNet_Tool/Options/Options.h"

namespace OpenNet::Tool
{

using SystemPointer = std::unique_ptr<System, CallDelete>;

/// Returns a System that has at least one processor, and sends the library's warnings to standard error.
SystemPointer MakeSystem();
/// `choice` is a number, `cpu` or `gpu`.
Processor& ChooseProcessor(System& system, const std::string& choice);

/// Without a file, the kernel sends each packet to every other adapter.
Kernel& LoadKernel(Instance& instance, const KernelOptions& options, Processor& processor);
void LoadModel(Model& model, const ModelOptions& options);

}
