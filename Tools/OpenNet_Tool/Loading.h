#pragma once

#include "Control/Instance.h"
#include "Tools/OpenNet_Tool/Failure.h"
#include "Tools/OpenNet_Tool/Options.h"

namespace OpenNet::Tool
{

using SystemPointer = std::unique_ptr<System, CallDelete>;

/// It has at least one processor.
SystemPointer MakeSystem();
/// `choice` is a number, `cpu` or `gpu`.
Processor& ChooseProcessor(System& system, const std::string& choice);

/// Without a file, the kernel sends each packet to every other adapter.
Kernel& LoadKernel(Instance& instance, const KernelOptions& options, Processor& processor);
void LoadModel(Model& model, const ModelOptions& options);

}
