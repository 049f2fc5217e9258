#pragma once

#include "OpenNet/Pipeline/Arena.h"

namespace OpenNet::Internal
{

/// Where one lane's kernels find a batch, and keep their counters and the model's outputs.
class Workspace
{
public:
    struct Needs
    {
        std::size_t counterCells;
        std::size_t outputs;
    };

    virtual ~Workspace() = default;

    /// The kernels' first argument.
    [[nodiscard]] virtual const cl::Buffer& Buffer() const = 0;

    /// Makes the batch visible to what is enqueued next, as row `1 + batch.index` of the table. `given` has all but its
    /// offsets.
    virtual void Present(const Batch& batch, const OpenNet_Batch& given, const cl::CommandQueue& queue) = 0;
    /// Enqueues whatever brings the results back. If there is any such command, `last` becomes its event.
    virtual void Fetch(const cl::CommandQueue& /*queue*/, cl::Event& /*last*/) {}
    /// Once that has ended, puts the results into the batch.
    virtual void Collect(Batch& /*batch*/) {}

    /// Safe from any thread.
    [[nodiscard]] virtual std::vector<std::uint64_t> ReadCounterCells() const = 0;
};

std::unique_ptr<Workspace> MakeInPlaceWorkspace(const Arena& arena, const Workspace::Needs& needs);
/// Copies each batch to the device and back, using nothing that OpenCL does not promise.
std::unique_ptr<Workspace> MakeStagedWorkspace(const Arena& arena, const Workspace::Needs& needs);

}
