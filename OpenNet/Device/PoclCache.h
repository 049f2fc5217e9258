// PoCL keeps its compiler's files and the machine code in a folder of its own. When something is wrong there, it gives
// no device, blames the source code, or ends the process. These functions find the real cause first.
#pragma once

#include <string>

namespace OpenNet::Internal
{

/// The folder, by the rules of PoCL's manual.
std::string PoclCacheFolder();

/// Throws if PoCL could not write code into the folder, or could not run it from there.
void RequireUsablePoclCache();

/// Removes the empty files that a power cut or a full disk leaves, on which PoCL would abort at every start.
void MendPoclCache();

}
