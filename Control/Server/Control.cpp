#include "Control/Server/Metrics.h"
#include "Control/Server/Remote.h"

#include <OpenNet/Control.h>

namespace OpenNet
{

struct Control::State
{
    explicit State(System& system) : instance(system) {}

    Status Add(const char* where, const std::function<std::unique_ptr<Console::Listener>()>& listen)
    try
    {
        if (where == nullptr)
            return Status_SetLastMessage(STATUS_NOT_ALLOWED_NULL_ARGUMENT,
                                         "A control needs a path or an address, not null.");
        listeners.push_back(listen());
        return STATUS_OK;
    }
    catch (const std::exception& error)
    {
        return Status_SetLastMessage(STATUS_CANNOT_LISTEN, Console::MessageOf(error));
    }

    Console::Instance instance;
    std::vector<std::unique_ptr<Console::Listener>> listeners;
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
