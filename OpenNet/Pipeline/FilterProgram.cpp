#include "OpenNet/Pipeline/FilterProgram.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/Text.h"
#include "OpenNet/Device/Includes.h"
#include "OpenNet/Pipeline/Launch.h"

namespace OpenNet::Internal
{

FilterProgram::FilterProgram(std::shared_ptr<Device> device, const std::vector<SourcePiece>& pieces, std::string& log)
    : mDevice(std::move(device))
{
    const auto own =
        std::ranges::find_if(pieces, [](const SourcePiece& piece) { return !piece.name.starts_with('<'); });
    mName = (own == pieces.end() ? pieces.back() : *own).name;
    if (mDevice->IsGpu() &&
        mDevice->Handle().getInfo<CL_DEVICE_EXTENSIONS>().find("cl_khr_int64_base_atomics") != std::string::npos)
    {
        mSharedCells = 32;
        mOptions = fmt::format("-DOPEN_NET_SHARED_CELLS={}", mSharedCells);
    }

    log.clear();
    mSource = ExpandIncludes(pieces);
    BuildResult result = mDevice->Build(mSource, mOptions);
    log = std::move(result.log);
    mProgram = std::move(result.program);
    if (mProgram() == nullptr)
        throw Error(STATUS_OPEN_CL_ERROR, "{} does not compile. Mend what the compiler reports:\n{}", mName,
                    log.substr(0, log.find_last_not_of(" \n") + 1));
    FindKernels();
}

void FilterProgram::FindKernels()
{
    constexpr std::string_view Prefix = "OpenNet_Counter_";
    bool hasFilter = false;
    for (const std::string& kernel : Split(mProgram.getInfo<CL_PROGRAM_KERNEL_NAMES>(), ';'))
    {
        hasFilter |= kernel == "Filter";
        if (!kernel.starts_with(Prefix))
            continue;
        std::size_t digits = 0;
        const std::size_t index = std::stoul(kernel.substr(Prefix.size()), &digits);
        if (index >= OPEN_NET_MAX_COUNTERS)
            throw Error(STATUS_OPEN_CL_ERROR, "{} has more than {} counters. Keep the others in a user buffer.", mName,
                        OPEN_NET_MAX_COUNTERS - 1);
        mCounters.resize(std::max(mCounters.size(), index + 1));
        mCounters[index] = kernel.substr(Prefix.size() + digits + 1);
    }

    if (hasFilter && !mCounters.empty())
        mArgumentQty = MakeFilter().getInfo<CL_KERNEL_NUM_ARGS>();
    if (mArgumentQty == 0)
        throw Error(STATUS_OPEN_CL_ERROR,
                    "{} is not a packet kernel: it has no entry point Filter. Include <OpenNetK/Kernel.h>, and declare "
                    "it with OPEN_NET_KERNEL_DECLARE.",
                    mName);
}

std::string FilterProgram::ArgumentName(unsigned index) const
{
    // Only a program built from source has these names (OpenCL 1.2, 5.7.3), and ours may have come from the cache.
    const cl::Program program(mDevice->Context(), mSource);
    program.build(fmt::format("-cl-std=CL1.2 -cl-kernel-arg-info {}", mOptions).c_str());
    return cl::Kernel(program, "Filter").getArgInfo<CL_KERNEL_ARG_NAME>(index);
}

unsigned FilterProgram::CellsPerCounter(unsigned batchSize) const
{
    return mSharedCells != 0 ? mSharedCells : RoundUp(batchSize, GroupSize);
}

}
