#include "OpenNet/Core/Warning.h"

#include <OpenNet/Process.h>

#include <mutex>

namespace OpenNet
{

namespace
{
std::mutex warningMutex;
Warning_Callback warningCallback = nullptr;
void* warningContext = nullptr;
}

void Process_RegisterWarningCallback(Warning_Callback callback, void* context)
{
    const std::scoped_lock lock(warningMutex);
    warningCallback = callback;
    warningContext = context;
}

void Internal::Warn(const std::string& message)
{
    const std::scoped_lock lock(warningMutex);
    if (warningCallback != nullptr)
        warningCallback(warningContext, message.c_str());
}

}
