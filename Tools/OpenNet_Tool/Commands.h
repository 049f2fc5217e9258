#pragma once

#include "Tools/OpenNet_Tool/Options.h"

namespace OpenNet::Tool
{

// Each takes the words after the command's name, and throws on failure.

void RunCommand(const Arguments& arguments);
void CheckCommand(const Arguments& arguments);
void DevicesCommand(const Arguments& arguments);

}
