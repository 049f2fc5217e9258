#include "OpenNet/Pipeline/ModelStep.h"

#include "OpenNet/Core/Error.h"

#include <fmt/format.h>

namespace OpenNet::Internal
{

namespace
{
/// The work-items in a group of the wide gather, and the packets that they share.
constexpr std::size_t WideGroup = 256;
constexpr std::size_t WidePackets = 32;
/// About enough to fill a PCIe 5 link. More would only keep the multiplies of other batches off the device.
constexpr std::size_t MostWideGroups = 64;
}

std::vector<std::uint8_t> ClassPolicy::Resolve(const std::vector<std::string>& classes) const
{
    for (const std::string& label : labels)
        if (std::ranges::find(classes, label) == classes.end())
            throw Error(STATUS_INVALID_ARGUMENT, "The model has no class '{}'. Its classes are: {}.", label,
                        fmt::join(classes, ", "));
    std::vector<std::uint8_t> dropped(classes.size());
    for (std::size_t i = 0; i < classes.size(); ++i)
        dropped[i] = (std::ranges::find(labels, classes[i]) != labels.end()) != keep;
    return dropped;
}

ModelStep::ModelStep(const ModelSnapshot& model, const ClassPolicy& policy, const std::shared_ptr<Device>& device,
                     const cl::Buffer& arena, unsigned maxRows, bool exportRows)
    : mRunner(model.function->MakeRunner(device, maxRows)), mInput(mRunner->Input()),
      mWidth(model.function->InputSize()),
      mWide(device->IsGpu() && mInput.offset % 16 == 0 && mInput.stride % 16 == 0 &&
            device->Handle().getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>() >= WideGroup),
      mSizes(device->Allocate(maxRows * sizeof(cl_uint))), mExported(exportRows ? maxRows * mInput.stride : 0)
{
    mGather = device->LibraryKernel("Pipeline/gather.cl", "Gather",
                                    mWide ? fmt::format("-DWIDE={} -DPACKETS={}", WideGroup, WidePackets) : "");
    SetArguments(mGather, arena, cl_uint{model.inputFrom}, mWidth, mInput.buffer, cl_ulong{mInput.offset},
                 cl_ulong{mInput.stride}, mSizes);

    std::vector<std::uint8_t> dropped = policy.Resolve(model.labels);
    dropped.resize(std::max(model.function->OutputSize(), 1U));
    mDropped = device->Upload(std::as_bytes(std::span(dropped)));

    const Rows output = mRunner->Output();
    const RowElement element = mRunner->OutputElement();
    mClassify = device->LibraryKernel("Pipeline/classify.cl", "Classify", fmt::format("-DELEMENT={}", element.type));
    SetArguments(mClassify, arena, mSizes, output.buffer, cl_ulong{output.offset}, cl_ulong{output.stride},
                 element.scale, element.zeroPoint, mDropped, policy.threshold);
}

void ModelStep::Enqueue(const BatchLaunch& launch)
{
    const std::size_t groups = std::min(RoundUp(launch.count, WidePackets) / WidePackets, MostWideGroups);
    Check(mWide ? launch.queue.enqueueNDRangeKernel(mGather, {0, launch.row}, {groups * WideGroup, 1}, {WideGroup, 1})
                : launch.Enqueue(mGather),
          "gathering payloads");
    if (!mExported.empty() && !launch.OnlyPrepares())
        Check(launch.queue.enqueueReadBuffer(mInput.buffer, CL_FALSE, mInput.offset,
                                             (launch.count - 1) * mInput.stride + mWidth, mExported.data()),
              "reading a model's input");
    mRunner->Enqueue(launch.queue, launch.OnlyPrepares() ? 1 : launch.count);
    Check(launch.Enqueue(mClassify), "classifying packets");
}

}
