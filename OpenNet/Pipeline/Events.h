#pragma once

#include "OpenNet/Pipeline/Batch.h"

#include <OpenNet/Adapter.h>

#include <mutex>

namespace OpenNet::Internal
{

/// An adapter's event callback. Safe from any thread, and from the callback.
class Events
{
public:
    void Register(Adapter::Event_Callback callback, void* context);
    /// Shows each part of a settled batch that has a marked packet.
    void Raise(const Batch& batch, unsigned adapterNo);

private:
    std::recursive_mutex mMutex;
    Adapter::Event_Callback mCallback = nullptr;
    void* mContext = nullptr;
};

}
