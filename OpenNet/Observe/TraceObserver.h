#pragma once

#include "OpenNet/Observe/FinishedBatch.h"
#include "OpenNet/Stages/Bpf/BpfFilter.h"

#include <optional>

namespace OpenNet::Internal
{

/// Shows a trace callback the packets that match an expression, or all of them, until it wants no more.
class TraceObserver final : public Observer
{
public:
    TraceObserver(const char* expression, const PortFacts& port, Adapter::Trace_Callback callback, void* callersContext)
        : context(callersContext), mCallback(callback)
    {
        if (expression != nullptr)
            mFilter.emplace(expression, port);
    }

    Status Observe(const FinishedBatch& shown) override
    {
        const FinishedBatchImpl& finished = FinishedBatchImpl::Of(shown);
        const auto show = [&](unsigned packet, bool matches) {
            mEnded = matches && !mCallback(context, finished.Traced(packet));
        };
        if (mFilter)
            mFilter->Test(
                finished.batch, [this](unsigned /*packet*/) { return !mEnded; }, show);
        for (unsigned packet = 0; !mFilter && !mEnded && packet < finished.batch.count; ++packet)
            show(packet, true);
        return STATUS_OK;
    }

    [[nodiscard]] bool HasEnded() const { return mEnded; }

    void* const context;

private:
    Adapter::Trace_Callback mCallback;
    std::optional<BpfFilter> mFilter;
    bool mEnded = false;
};

}
