#pragma once

#include "Tools/OpenNet_Tool/Options.h"

#include <OpenNet/Kernel.h>
#include <OpenNet/System.h>

namespace OpenNet::Tool
{

/// For the library's objects that end with Delete.
struct CallDelete
{
    void operator()(auto* object) const { object->Delete(); }
};

using SystemPointer = std::unique_ptr<System, CallDelete>;

/// It has at least one processor.
SystemPointer MakeSystem();
/// `choice` is a number, `cpu` or `gpu`.
Processor& ChooseProcessor(System& system, const std::string& choice);

/// Without a file, the kernel sends each packet to every other adapter.
void LoadKernel(Kernel& kernel, const KernelOptions& options, Processor& processor);
void LoadModel(Model& model, const ModelOptions& options);

}
