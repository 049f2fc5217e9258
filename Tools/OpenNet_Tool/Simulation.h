#pragma once

#include "Tools/OpenNet_Tool/Options/Options.h"

namespace OpenNet::Tool
{

/// Runs a kernel on captures under Oclgrind, and fails if it touches memory that it should not, or if an assertion
/// fails. For that, the process first starts anew with the same `arguments` of `check`.
void SimulateKernel(const CheckOptions& options, const Arguments& arguments);

}
