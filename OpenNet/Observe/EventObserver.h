#pragma once

#include "OpenNet/Observe/FinishedBatch.h"

namespace OpenNet::Internal
{

/// Shows an event callback each part of a batch that has a marked packet, as a Buffer.
struct EventObserver final : Observer
{
    Status Observe(const FinishedBatch& shown) override;

    Adapter::Event_Callback callback = nullptr;
    void* context = nullptr;
};

}
