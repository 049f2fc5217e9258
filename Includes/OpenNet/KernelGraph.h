#pragma once

#include <OpenNet/KernelGroup.h>
#include <OpenNet/KernelGroupTerms.h>

namespace OpenNet
{

/// Turns configured operations into kernel groups: open a group, add its kernels, close it, then declare its calls.
///
/// The caller owns the object, and uses it from one thread at a time. A call that fails changes nothing.
class OPEN_NET_PUBLIC KernelGraph
{
public:
    KernelGraph();
    KernelGraph(const KernelGraph&) = delete;
    KernelGraph& operator=(const KernelGraph&) = delete;
    ~KernelGraph();

    Status OpenKernelGroup(const std::string& groupName);

    /// Adds the operation, as it is configured now, to the open group. Its tensors serve as descriptions only: they
    /// and the operation may go once this returns.
    Status UserKernel(const std::string& name, Operation& operation);

    /// The plan may merge calls, and locals may share memory. The results stay the same.
    Status CloseKernelGroup();
    /// Each call is launched as it stands, and each local has memory of its own.
    Status CloseKernelGroupNoMerge();

    /// The long form, with one iteration. Each tensor's direction and size follow from the calls.
    Status UserKernelGroup(const std::string& groupName, const std::vector<CArg>& cArgs,
                           const std::vector<KernelCall>& calls, KernelGroup* out);

    /// The whole list of calls runs `iterCount` times. Checks everything, and builds the programs.
    Status UserKernelGroupK(const std::string& groupName, unsigned int iterCount, const std::vector<CArg>& cArgs,
                            const std::vector<StackedTensors>& stacks, const std::vector<KernelCall>& calls,
                            const std::vector<KerArg>& kerArgs, KernelGroup* out);

    /// A stack for every group declared from now on that has the enclosing tensor as a parameter. The members before
    /// the one that a group uses must be bound in that group, or in one declared earlier.
    Status AddStackedTensors(const std::string& outTensorName, const std::vector<std::string>& members);

    /// The name, in `stacks`, of the tensor that encloses `member`; null if there is none. `offset_byte`, unless null,
    /// gets the member's place in it, or SIZE_MAX until a declared group has given the sizes.
    const char* StackedTensorsLookup(const std::vector<StackedTensors>& stacks, const std::string& member,
                                     std::size_t* offset_byte = nullptr) const;

private:
    struct State;
    std::unique_ptr<State> mState;
};

}
