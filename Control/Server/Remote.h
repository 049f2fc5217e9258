// The control socket's two ends. Each message is a line: a word, then a space and its text if it has one.
//   To the instance:   folder PATH, home PATH, run LINE, complete LINE, cancel
//   From the instance: print LINE, note LINE, frame LINE, draw; then ok, exit or fail to end a `run` or `complete`.
// The lines of a failure's message come as `error LINE` before `fail`.
#pragma once

#include "Control/Common/Instance.h"
#include "Control/Console/Interpreter.h"
#include "Control/Server/Sockets.h"

namespace OpenNet::Console
{

/// Gives each client a session, for as long as the result lives.
std::unique_ptr<Listener> ServeConsole(Instance& instance, const std::string& path);

/// Its commands throw Disconnected once the instance has gone.
std::unique_ptr<Interpreter> Attach(const std::string& path);

}
