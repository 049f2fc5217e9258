#include "OpenNet/Stages/Kernel/KernelProgram.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/Text.h"
#include "OpenNet/Device/Includes.h"
#include "OpenNet/Stages/BatchLaunch.h"

#include <optional>

namespace OpenNet::Internal
{

namespace
{

constexpr const char* FlowStateKernel = "OpenNet_MeasureFlowState";
constexpr unsigned MaxFlowStateSize = 256;

/// Returns the text up to the closing parenthesis, without comments.
std::string ParameterList(std::string_view text)
{
    std::string list;
    while (!text.empty() && text.front() != ')')
    {
        const std::string_view end = text.starts_with("//") ? "\n" : text.starts_with("/*") ? "*/" : "";
        list += end.empty() ? text.front() : ' ';
        text.remove_prefix(end.empty() ? 1 : std::min(text.find(end), text.size() - end.size()) + end.size());
    }
    return list;
}

/// Reads the names from the text, since NVIDIA's driver does not tell them. They are empty where a macro hides them.
std::vector<std::string> ReadArgumentNames(const std::string& source, std::size_t count)
{
    for (std::size_t at = 0; count > 1 && (at = source.find("Filter", at)) != std::string::npos; ++at)
    {
        const std::size_t open = source.find_first_not_of("Filter \t\n", at);
        if (open == std::string::npos || source[open] != '(')
            continue;
        std::vector<std::string> names = Split(ParameterList(std::string_view(source).substr(open + 1)), ',');
        for (std::string& name : names)
            name.erase(0, name.find_last_of("* \t\n") + 1);
        if (names.size() == count)
            return names;
    }
    return std::vector<std::string>(count);
}

/// Reads the index and the name from the name of an empty kernel that a macro has declared with that prefix.
std::optional<std::pair<unsigned, std::string>> ReadDeclaration(const std::string& kernel, std::string_view prefix)
{
    if (!kernel.starts_with(prefix))
        return std::nullopt;
    std::size_t digits = 0;
    const unsigned index = std::stoul(kernel.substr(prefix.size()), &digits);
    return std::pair(index, kernel.substr(prefix.size() + digits + 1));
}

/// clSetKernelArg cannot tell a buffer from a scalar of its size. This query is optional (OpenCL 1.2, 5.7.3).
std::vector<bool> FindScalars(const cl::Kernel& kernel, unsigned count)
{
    std::vector<bool> scalars(count);
    for (unsigned index = 0; index < count; ++index)
    {
        cl_kernel_arg_address_qualifier space = 0;
        scalars[index] = kernel.getArgInfo(index, CL_KERNEL_ARG_ADDRESS_QUALIFIER, &space) == CL_SUCCESS &&
                         space == CL_KERNEL_ARG_ADDRESS_PRIVATE;
    }
    return scalars;
}

}

KernelProgram::KernelProgram(std::shared_ptr<Device> device, const std::vector<SourcePiece>& pieces, bool onlyForwards,
                             std::string& log)
    : mDevice(std::move(device)), mOnlyForwards(onlyForwards)
{
    const auto own =
        std::ranges::find_if(pieces, [](const SourcePiece& piece) { return !piece.name.starts_with('<'); });
    log.clear();
    ProvenanceBuilder provenance;
    mSource = ExpandIncludes(pieces, &provenance);
    mOrigin = provenance.Finish((own == pieces.end() ? pieces.back() : *own).name);
    mBuildCrashReport = &mDevice->BuildCrashReport(Name());
    mRunCrashReport = &CrashReport::Keep(
        fmt::format(
            "The kernel {0} crashed, most likely through a wild pointer or an index out of range. To find the "
            "line, capture the traffic and run the kernel under Oclgrind, with the same definitions and buffers: "
            "OpenNet_Tool check {0} -r CAPTURE",
            Name()),
        false);
    if (!onlyForwards || mDevice->IsGpu())
        Compile(log);
    else
    {
        mArgumentQty = 1;
        mCounters = {"assert_failures"};
    }
}

void KernelProgram::Compile(std::string& log)
{
    const CrashScope scope(BuildCrashReport());
    // With -cl-kernel-arg-info, NVIDIA's compiler writes PTX for these programs that its assembler refuses.
    const unsigned sharedCells = SharedCounterCells(*mDevice);
    BuildResult result = mDevice->Build(
        mSource, sharedCells != 0 ? fmt::format("-DOPEN_NET_SHARED_CELLS={}", sharedCells) : "-cl-kernel-arg-info");
    log = std::move(result.log);
    mProgram = std::move(result.program);
    if (mProgram() == nullptr)
        throw Error(STATUS_OPEN_CL_ERROR, "{} does not compile. Mend what the compiler reports:\n{}", Name(),
                    log.substr(0, log.find_last_not_of(" \n") + 1));
    // NVIDIA's compiler accepts recursion with this warning, and the kernel may then overflow its stack on the device.
    if (log.find("Stack size for entry function 'Filter' cannot be statically determined") != std::string::npos)
        throw Error(STATUS_OPEN_CL_ERROR, "{} has a recursive function, which OpenCL C forbids. Write it as a loop.",
                    Name());
    FindKernels();
    mArgumentNames = ReadArgumentNames(mSource, mArgumentQty);
    mScalars = FindScalars(MakeEntryPoint(), mArgumentQty);
}

void KernelProgram::FindKernels()
{
    bool hasFilter = false;
    for (const std::string& kernel : Split(mProgram.getInfo<CL_PROGRAM_KERNEL_NAMES>(), ';'))
    {
        hasFilter |= kernel == "Filter";
        if (kernel == FlowStateKernel)
            MeasureFlowState();
        if (const auto label = ReadDeclaration(kernel, "OpenNet_Label_"))
            mLabels.insert(*label);
        const auto counter = ReadDeclaration(kernel, "OpenNet_Counter_");
        if (!counter)
            continue;
        if (counter->first >= OPEN_NET_MAX_COUNTERS)
            throw Error(STATUS_OPEN_CL_ERROR, "{} has more than {} counters. Keep the others in a user buffer.", Name(),
                        OPEN_NET_MAX_COUNTERS - 1);
        mCounters.resize(std::max<std::size_t>(mCounters.size(), counter->first + 1));
        mCounters[counter->first] = counter->second;
    }
    if (!mLabels.empty() && mLabels.rbegin()->first >= OPEN_NET_MAX_LABELS)
        throw Error(STATUS_OPEN_CL_ERROR,
                    "{} declares the label {} after its first {} labels and counters. Declare the labels first.",
                    Name(), mLabels.rbegin()->second, OPEN_NET_MAX_LABELS - 1);

    if (hasFilter && !mCounters.empty())
        mArgumentQty = MakeEntryPoint().getInfo<CL_KERNEL_NUM_ARGS>();
    if (mArgumentQty == 0)
        throw Error(STATUS_OPEN_CL_ERROR,
                    "{} is not a packet kernel: it has no entry point Filter. Include <OpenNetK/Kernel.h>, and declare "
                    "it with OPEN_NET_KERNEL_DECLARE.",
                    Name());
}

void KernelProgram::MeasureFlowState()
{
    cl_ulong size = 0;
    const cl::Buffer answer = mDevice->Allocate(sizeof(size));
    const cl::CommandQueue queue = mDevice->MakeQueue();
    cl::Kernel kernel = MakeKernel(mProgram, FlowStateKernel);
    SetArguments(kernel, answer);
    {
        const std::scoped_lock lock(firstLaunchMutex);
        Check(queue.enqueueNDRangeKernel(kernel, cl::NullRange, 1, 1), "asking for the size of a flow's state");
        ReadBuffer(queue, answer, 0, sizeof(size), &size);
    }
    if (size > MaxFlowStateSize)
        throw Error(STATUS_OPEN_CL_ERROR,
                    "{} has an OPEN_NET_FLOW_STATE of {} bytes, and the limit is {}. Keep the rest in a user buffer.",
                    Name(), size, MaxFlowStateSize);
    mFlowStateSize = size;
}

bool KernelProgram::Uses(std::string_view macro) const
{
    return CountMentions(macro, "") > 1;
}

bool KernelProgram::Invokes(std::string_view macro) const
{
    return CountMentions(macro, "#define ") != 0;
}

unsigned KernelProgram::CountMentions(std::string_view name, std::string_view lead) const
{
    const auto isInName = [this](std::size_t at) {
        return at < mSource.size() &&
               (mSource[at] == '_' || std::isalnum(static_cast<unsigned char>(mSource[at])) != 0);
    };
    unsigned count = 0;
    for (std::size_t at = 0; (at = mSource.find(name, at)) != std::string::npos; at += name.size())
        count += !isInName(at - 1) && !isInName(at + name.size()) &&
                 (lead.empty() || !std::string_view(mSource).substr(0, at).ends_with(lead));
    return count;
}

}
