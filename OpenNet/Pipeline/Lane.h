#pragma once

#include "OpenNet/Pipeline/FilterStep.h"
#include "OpenNet/Pipeline/MatchStep.h"
#include "OpenNet/Pipeline/ModelStep.h"

#include <exception>
#include <optional>

namespace OpenNet::Internal
{

/// What an adapter does to each packet, in this order. Only the filter has to be there.
struct Steps
{
    std::optional<Match> match;
    ModelSnapshot model;
    bool exportRows = false;
    ClassPolicy policy;
    Filter filter;

    /// 0 without a model.
    [[nodiscard]] unsigned OutputQty() const { return model.function != nullptr ? model.function->OutputSize() : 0; }
};

/// An adapter's place in its system, as masks.
struct Neighbours
{
    std::uint32_t self;
    /// The adapters that can send, which may include itself.
    std::uint32_t senders;
};

/// The way of one batch at a time through the device. A change of steps takes new lanes.
class Lane
{
public:
    /// Builds and tries everything, without touching the batches in the arena. A kernel whose trial does not end
    /// within `limit` is refused, and keeps its lane and a thread for ever.
    static std::shared_ptr<Lane> Make(const Arena& arena, const Steps& steps, Neighbours neighbours,
                                      std::chrono::milliseconds limit);
    Lane(const Lane&) = delete;
    Lane& operator=(const Lane&) = delete;
    ~Lane();

    /// The most packets in a batch.
    [[nodiscard]] unsigned Capacity() const { return mCapacity; }

    /// On a CPU the work is done when this returns. A failure waits for Collect.
    void Start(const Batch& batch) noexcept;
    [[nodiscard]] bool HasEnded() const noexcept;
    /// Puts the results into the batch, or throws the device's failure.
    void Collect(Batch& batch);
    /// From any thread: nothing is to wait for the launch in flight, since it is stuck.
    void Forsake() noexcept { mFilter->Ended(); }

    /// Null without a model.
    [[nodiscard]] const ModelStep* Model() const { return mModel ? &*mModel : nullptr; }

private:
    Lane(const Arena& arena, const Steps& steps, Neighbours neighbours);

    void TryFilter();
    void Abandon() noexcept;

    std::shared_ptr<Device> mDevice;
    std::shared_ptr<KernelState> mKernel;
    unsigned mCapacity;
    OpenNet_Batch mRow{};
    cl::CommandQueue mQueue;
    bool mProfiling = false;

    std::unique_ptr<Workspace> mWorkspace;
    std::optional<MatchStep> mMatch;
    std::optional<ModelStep> mModel;
    std::optional<FilterStep> mFilter;

    cl::Event mFilterEvent;
    cl::Event mLastEvent;
    std::exception_ptr mFailure;
};

}
