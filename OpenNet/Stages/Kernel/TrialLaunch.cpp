#include "OpenNet/Stages/Kernel/TrialLaunch.h"

#include "OpenNet/Core/RunWithDeadline.h"
#include "OpenNet/Stages/Kernel/KernelArguments.h"

namespace OpenNet::Internal
{

namespace
{

/// The trial must survive a stack frame that is too large for a packet thread, in order to report its size.
constexpr std::size_t TrialStackSize = 72 << 20;

/// A CPU keeps a work-group's private memory on the stack of the packet thread, which needs some for itself. A GPU gets
/// the same limit, because it sets that much aside for each of its hundreds of thousands of threads.
void RequirePrivateMemoryFits(const KernelProgram& program, std::size_t stackFrameSize)
{
    constexpr std::size_t ThreadsOwnUse = 256 << 10;
    const std::size_t limit = (std::max(UsualStackSize(), 2 * ThreadsOwnUse) - ThreadsOwnUse) / GroupSize;
    const std::size_t reported =
        program.MakeEntryPoint().getWorkGroupInfo<CL_KERNEL_PRIVATE_MEM_SIZE>(program.GetDevice()->Handle());
    // Rounding down leaves out the few words of the frame that are no work-item's.
    if (const std::size_t size = std::max(reported, stackFrameSize / GroupSize) / 64 * 64; size > limit)
        throw Error(STATUS_OPEN_CL_ERROR,
                    "{} needs {} bytes ({} KiB) of private memory for each packet, and the stack has room for {}. Make "
                    "its private arrays smaller, or keep that data in a user buffer.",
                    program.Name(), size, size >> 10, limit);
}

}

void TryKernel(const BuiltKernel& kernel, const RunnerContext& context)
{
    Device& device = *context.device;
    RequirePrivateMemoryFits(*kernel.program, 0);

    // All the row's arrays are the same zeros, behind the table.
    constexpr std::size_t Zeros = TableSize(0);
    const cl::Buffer memory =
        device.Allocate(Zeros + BatchLaunch::Preparing(device, {}).count * sizeof(OpenNet_Layers) + GuardSize);
    const auto arguments = std::make_shared<KernelArguments>(kernel, memory);
    const std::unique_ptr<KernelArguments, void (*)(KernelArguments*)> end(arguments.get(),
                                                                           [](auto* used) { used->End(); });
    OpenNet_Batch row{};
    row.mInfos = row.mOrigins = Zeros;
    row.mCounters = row.mFlowStates = Zeros;
    row.mColumns[OPEN_NET_COLUMN_FLOWS] = row.mColumns[OPEN_NET_COLUMN_LAYERS] = Zeros;
    row.mThisAdapter = context.adapters.self;
    row.mOtherAdapters = context.adapters.Others();
    arguments->Begin(row);

    constexpr std::size_t RowOffset = sizeof(OpenNet_BufferHeader) + EmptyRow * sizeof(OpenNet_Batch);
    const cl::CommandQueue queue = device.MakeQueue();
    WriteBuffer(queue, memory, 0, sizeof(context.packetSize), &context.packetSize);
    WriteBuffer(queue, memory, RowOffset, sizeof(row), &row);
    RunWithDeadline(
        "opennet-trial", device.IsGpu() ? 0 : TrialStackSize,
        [arguments, queue, program = kernel.program] {
            const CrashScope scope(program->BuildCrashReport());
            arguments->Enqueue(BatchLaunch::Preparing(*program->GetDevice(), queue), nullptr);
            Finish(queue);
        },
        [&](std::chrono::milliseconds waited) {
            if (waited >= context.launchLimit + CodeGenerationTime)
                throw StuckLaunch(kernel.program->Name(), waited);
        });
    ReadBuffer(queue, memory, RowOffset, sizeof(row), &row);
    RequirePrivateMemoryFits(*kernel.program, row.mStackSize_byte);
}

}
