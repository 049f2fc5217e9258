#include "Tools/OpenNet_Tool/Failure.h"

#include "Tools/OpenNet_Tool/Terminal.h"

#include <cstdlib>

namespace OpenNet::Tool
{

void Attempts::Make(const std::function<void()>& step)
try
{
    step();
}
catch (const Stuck&)
{
    mFailure = std::current_exception();
    mStuck = true;
}
catch (const std::exception&)
{
    mFailure = mFailure ? mFailure : std::current_exception();
}

void Attempts::Conclude() const
try
{
    if (mFailure)
        std::rethrow_exception(mFailure);
}
catch (const Stuck& stuck)
{
    Mention(stuck.what());
    std::_Exit(1);
}

}
