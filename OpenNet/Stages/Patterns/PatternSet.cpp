#include "OpenNet/Core/Error.h"
#include "OpenNet/Stages/Patterns/CompiledPatterns.h"

#include <OpenNet/PatternSet.h>

namespace OpenNet
{

using namespace Internal;

Status PatternSet::Load(const char* fileName)
{
    return Guard([&] { mState = std::make_shared<CompiledPatterns>(NotNull(fileName)); });
}

unsigned int PatternSet::GetCount() const
{
    return mState != nullptr ? mState->patternQty : 0;
}

Status PatternSet::Display(FILE* out) const
{
    return Guard([&] { fmt::print(NotNull(out), "{}", mState != nullptr ? mState->description : "None\n"); });
}

}
