#pragma once

#include "OpenNet/Pipeline/Bpf.h"
#include "OpenNet/Pipeline/Watch.h"

#include <atomic>
#include <list>
#include <map>
#include <mutex>
#include <optional>

namespace OpenNet::Internal
{

/// An adapter's trace callbacks. Safe from any thread but theirs.
class Tracers
{
public:
    /// Throws unless the expression, if there is one, compiles for `linkType`.
    void Start(const char* expression, std::uint16_t linkType, Adapter::Trace_Callback callback, void* context);
    void Stop(void* context);

    [[nodiscard]] bool AreOn() const { return mOn.load(std::memory_order_relaxed); }
    void Show(const Private::FinishedBatch& finished);

private:
    struct Tracer
    {
        Adapter::Trace_Callback callback;
        void* context;
        std::optional<std::string> expression;
        std::map<std::uint16_t, HostMatch> matches;

        bool Wants(const Batch& batch, unsigned packet);
    };

    std::atomic<bool> mOn = false;
    std::mutex mMutex;
    std::list<Tracer> mTracers;
};

}
