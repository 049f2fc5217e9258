#pragma once

#include "OpenNet/Model/Snapshot.h"
#include "OpenNet/Pipeline/BatchLaunch.h"

#include <limits>

namespace OpenNet::Internal
{

/// Drops packets by their class. One without an input, or with a score under the threshold, passes.
struct ClassPolicy
{
    std::vector<std::string> labels;
    /// The labels name the classes to keep, not those to drop.
    bool keep = false;
    float threshold = -std::numeric_limits<float>::infinity();

    /// One byte for each of a model's classes: 1 to drop. Throws for a label that is none of them.
    [[nodiscard]] std::vector<std::uint8_t> Resolve(const std::vector<std::string>& classes) const;
};

/// A model or a kernel group, in one lane: it gathers the inputs, runs the rows and gives each packet its class.
class ModelStep
{
public:
    ModelStep(const ModelSnapshot& model, const ClassPolicy& policy, const std::shared_ptr<Device>& device,
              const cl::Buffer& arena, unsigned maxRows, bool exportRows);

    void Enqueue(const BatchLaunch& launch);

    /// With `exportRows`, once the launch has ended: the input of one packet.
    [[nodiscard]] std::span<const std::byte> ExportedRow(unsigned packet) const
    {
        return std::span(mExported).subspan(packet * mInput.stride, mWidth);
    }

private:
    std::unique_ptr<RowRunner> mRunner;
    Rows mInput;
    unsigned mWidth;
    bool mWide;
    cl::Buffer mSizes;
    cl::Buffer mDropped;
    cl::Kernel mGather;
    cl::Kernel mClassify;
    std::vector<std::byte> mExported;
};

}
