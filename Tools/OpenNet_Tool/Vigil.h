#pragma once

#include "Control/Instance.h"
#include "Tools/OpenNet_Tool/Failure.h"
#include "Tools/OpenNet_Tool/Options.h"
#include "Tools/OpenNet_Tool/Reloader.h"

namespace OpenNet::Tool
{

/// The first SIGINT or SIGTERM ends the run in good order, and a second ends the process. SIGHUP reloads.
void CatchRunSignals();

/// The main thread's part in a run: it reports, reloads, and returns when the run is to stop. It throws the failure
/// that ended the run.
void KeepVigil(Instance& instance, const RunOptions& options, Reloader& reloader);

}
