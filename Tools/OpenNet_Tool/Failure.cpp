#include "Tools/OpenNet_Tool/Failure.h"

#include "Tools/OpenNet_Tool/Terminal.h"

#include <cstdlib>
#include <thread>
#include <utility>

namespace OpenNet::Tool
{

void Attempts::Make(const std::function<void()>& step)
try
{
    step();
}
catch (const Stuck& stuck)
{
    mFailure = std::current_exception();
    // The steps that are left may call a driver that waits for that launch.
    if (!std::exchange(mStuck, true))
        std::thread([message = std::string(stuck.what())] {
            std::this_thread::sleep_for(std::chrono::seconds(5));
            PrintNotice(message);
            std::_Exit(1);
        }).detach();
}
catch (const std::exception&)
{
    mFailure = mFailure ? mFailure : std::current_exception();
}

void Attempts::Exit() const
try
{
    Conclude();
    std::_Exit(0);
}
catch (const std::exception& error)
{
    PrintNotice(MessageOf(error));
    std::_Exit(1);
}

void Attempts::Conclude() const
try
{
    if (mFailure)
        std::rethrow_exception(mFailure);
}
catch (const Stuck& stuck)
{
    PrintNotice(stuck.what());
    std::_Exit(1);
}

}
