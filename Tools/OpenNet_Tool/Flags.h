// The flags that each command has, and those that go together. Options.h says what they mean.
#pragma once

#include "Tools/OpenNet_Tool/Call.h"

namespace OpenNet::Tool
{

po::options_description RunFlags();
po::options_description CheckFlags();
po::options_description AttachFlags();

/// Of `run`. Throws WrongCall.
void CheckCombination(const Call& call);

}
