#pragma once

#include "OpenNet/Pipeline/Tracers.h"

#include <OpenNet/Adapter.h>

#include <mutex>

namespace OpenNet::Internal
{

/// An adapter's event and trace callbacks. Register is safe from any thread, and from the callback.
class Events
{
public:
    void Register(Adapter::Event_Callback callback, void* context);
    /// Shows each part of a settled batch that has a marked packet.
    void Raise(const Batch& batch, unsigned adapterNo);

    Tracers tracers;

private:
    std::recursive_mutex mMutex;
    Adapter::Event_Callback mCallback = nullptr;
    void* mContext = nullptr;
};

}
