#pragma once

#include "Tools/OpenNet_Tool/Arguments.h"

namespace OpenNet::Tool
{

// Each takes the words after the command's name, and throws on failure.

void RunCommand(const Arguments& arguments);
void ScriptCommand(const Arguments& arguments);
void AttachCommand(const Arguments& arguments);
void CheckCommand(const Arguments& arguments);
void DevicesCommand(const Arguments& arguments);

/// The call without any word.
void ConsoleCommand();

}
