// The main thread's part in `run`: it attends to signals and tells the operator what happens.
#pragma once

#include "Control/Common/Instance.h"
#include "Tools/OpenNet_Tool/Failure.h"
#include "Tools/OpenNet_Tool/Options/Options.h"

namespace OpenNet::Tool
{

/// Keeps a SIGHUP that comes during start-up waiting until CatchRunSignals.
void DeferHangUp();
/// The first SIGINT or SIGTERM ends the run in good order, and a second ends the process. SIGHUP is left to MonitorRun.
void CatchRunSignals();

/// Does a part of the start-up that builds code or opens outputs. If that takes long, it says once that the tool is
/// compiling. A signal to stop ends the process within a second, since no packet has moved yet.
void MonitorStartUp(const Processor& processor, const std::function<void()>& work);

/// Returns when the run is to stop, or throws the failure that ended it.
void MonitorRun(Instance& instance, const RunOptions& options, const std::function<void()>& onHangUp);

}
