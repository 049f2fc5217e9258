#include "OpenNet/Stages/Bpf/BpfStage.h"

#include "OpenNet/Device/Includes.h"

namespace OpenNet::Internal
{

namespace
{

class BpfInterpreter final : public HostRunner
{
public:
    BpfInterpreter(const BpfFilter& filter, std::uint32_t unmatchedTo) : mFilter(filter), mUnmatchedTo(unmatchedTo) {}

    void Run(Batch& batch) override
    {
        mFilter.Test(
            batch, [&](unsigned packet) { return batch.IsOpen(packet); },
            [&](unsigned packet, bool matches) {
                if (!matches)
                    batch.Decide(packet, OPEN_NET_REASON_UNMATCHED, mUnmatchedTo);
            });
    }

private:
    const BpfFilter& mFilter;
    std::uint32_t mUnmatchedTo;
};

/// It builds a kernel for each link type when that first appears.
class BpfKernels final : public DeviceRunner
{
public:
    BpfKernels(const BpfFilter& filter, bool passUnmatched, const RunnerContext& context)
        : mFilter(filter), mPassUnmatched(passUnmatched), mDevice(*context.device), mArena(context.arena)
    {
        mKernels[filter.FirstLinkType()] = Build(filter.FirstLinkType());
    }

    void Prepare(const BatchLaunch& launch) override
    {
        Check(launch.Enqueue(mKernels.begin()->second), "preparing the tcpdump filter");
    }

    void Enqueue(const Batch& batch, const BatchLaunch& launch) override
    {
        for (const std::uint16_t linkType : batch.linkTypes)
            Check(launch.Enqueue(KernelFor(linkType), launch.done), "launching the tcpdump filter");
    }

private:
    cl::Kernel Build(std::uint16_t linkType) const
    {
        const BuildResult result =
            mDevice.Build(ExpandIncludes({EmbeddedPiece("Stages/match.cl")}) + mFilter.For(linkType).Translate(), "-w");
        if (result.program() == nullptr)
            throw Error(STATUS_OPEN_CL_ERROR, "{} does not build the filter '{}'. Choose another device.\n{}",
                        mDevice.Name(), mFilter.Expression(), result.log);
        cl::Kernel kernel = MakeKernel(result.program, "Match");
        SetArguments(kernel, mArena, cl_uint{linkType}, cl_uint{mPassUnmatched});
        return kernel;
    }

    const cl::Kernel& KernelFor(std::uint16_t linkType)
    {
        if (const auto known = mKernels.find(linkType); known != mKernels.end())
            return known->second;
        const cl::Kernel kernel = Build(linkType);
        const std::scoped_lock lock(firstLaunchMutex);
        const cl::CommandQueue queue = mDevice.MakeQueue();
        Check(BatchLaunch::Preparing(mDevice, queue).Enqueue(kernel), "preparing the tcpdump filter");
        Finish(queue);
        return mKernels[linkType] = kernel;
    }

    const BpfFilter& mFilter;
    bool mPassUnmatched;
    Device& mDevice;
    cl::Buffer mArena;
    std::map<std::uint16_t, cl::Kernel> mKernels;
};

class BpfStage final : public Stage
{
public:
    BpfStage(std::shared_ptr<const BpfFilter> filter, bool passUnmatched)
        : mFilter(std::move(filter)), mPassUnmatched(passUnmatched)
    {
    }

    std::string Name() const override { return "the tcpdump filter"; }
    StageNeeds Needs(const Device& /*device*/) const override { return {.place = Place::Either}; }

    std::unique_ptr<HostRunner> MakeHostRunner(const RunnerContext& context) const override
    {
        return std::make_unique<BpfInterpreter>(*mFilter, mPassUnmatched ? context.adapters.Others() : 0);
    }

    std::unique_ptr<DeviceRunner> MakeDeviceRunner(const RunnerContext& context) const override
    {
        return std::make_unique<BpfKernels>(*mFilter, mPassUnmatched, context);
    }

private:
    std::shared_ptr<const BpfFilter> mFilter;
    bool mPassUnmatched;
};

}

std::shared_ptr<const Stage> MakeBpfStage(std::shared_ptr<const BpfFilter> filter, bool passUnmatched)
{
    return std::make_shared<BpfStage>(std::move(filter), passUnmatched);
}

}
