#include "Control/Metrics.h"
#include "Control/Remote.h"

#include <OpenNet/Control.h>

namespace OpenNet
{

struct Control::State
{
    explicit State(System& system) : instance(system) {}

    Status Add(const char* where, const std::function<std::unique_ptr<Console::Listener>()>& listen)
    try
    {
        const Status status = where == nullptr ? STATUS_NOT_ALLOWED_NULL_ARGUMENT : STATUS_OK;
        if (status == STATUS_OK)
            listeners.push_back(listen());
        message = status == STATUS_OK ? "" : Status_GetDescription(status);
        return status;
    }
    catch (const std::exception& error)
    {
        message = error.what();
        return STATUS_CANNOT_LISTEN;
    }

    Console::Instance instance;
    std::vector<std::unique_ptr<Console::Listener>> listeners;
    std::string message;
};

Control::Control(System& system) : mState(std::make_unique<State>(system)) {}

Control::~Control() = default;

Status Control::Listen(const char* path)
{
    return mState->Add(path, [&] { return Console::ServeConsole(mState->instance, path); });
}

Status Control::ServeMetrics(const char* address, unsigned int* port)
{
    return mState->Add(address, [&] {
        auto listener = Console::ServeMetrics(mState->instance, Console::MetricsAddress(address));
        if (port != nullptr)
            *port = listener->Port();
        return listener;
    });
}

const char* Control::GetLastMessage() const
{
    return mState->message.c_str();
}

void Control::Lock()
{
    mState->instance.building.lock();
    mState->instance.data.lock();
    mState->instance.reading.lock();
}

void Control::Unlock()
{
    mState->instance.reading.unlock();
    mState->instance.data.unlock();
    mState->instance.building.unlock();
}

}
