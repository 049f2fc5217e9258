#pragma once

#include "OpenNet/Device/Device.h"
#include "OpenNet/Model/Plan.h"

#include <OpenNet/KernelGraph.h>

#include <deque>
#include <functional>

namespace OpenNet::Internal::Neural
{

/// A plan's weights, indices and tables on one device, in the order in which a GroupBuilder asks for them.
using Constants = std::deque<Tensor>;

/// Builds the kernel group that runs a plan on a batch of a given size.
class GroupBuilder
{
public:
    /// A parameter or a local of the group, and how one call sees it.
    struct Argument
    {
        std::string name;
        const Tensor* tensor;
    };

    /// The arguments of a kernel under Kernels/Model, in order.
    struct Arguments
    {
        Arguments& Rows(const Argument& rows, Direction direction);
        Arguments& List(const Argument& list);
        Arguments& Integer(std::int64_t integer);
        Arguments& Float(float number);

        std::vector<Operation::Parameter> parameters;
        std::vector<Binding> bindings;
    };

    /// `rows` must be a multiple of RowGranule. The first builder on a device fills `constants`, and later ones reuse
    /// them.
    GroupBuilder(Processor* target, const Plan& steps, unsigned rows, Constants& constants);

    /// Returns a step's result for the whole batch, viewed with `split` rows for each packet.
    Argument Result(StepId step, std::int64_t split = 1);
    /// The bytes from one packet's result to the next one's.
    [[nodiscard]] std::size_t Stride(StepId step) const;
    /// Creates a tensor. By default it has no shape until an operation is configured with it as output.
    Tensor* NewTensor(const TensorInfo& info = {});
    Argument Local(const Tensor* tensor);
    Argument Constant(const std::function<Tensor()>& make);
    Argument Constant(DataType type, std::span<const std::byte> content);

    template <typename T>
    Argument Constant(const std::vector<T>& list)
    {
        static_assert(sizeof(T) % 4 == 0);
        return Constant(std::is_same_v<T, float> ? DataType::F32 : DataType::S32, std::as_bytes(std::span(list)));
    }

    void AddCall(Operation& operation, const std::vector<Argument>& arguments);
    /// Calls a kernel under Kernels/Model for `count` items of each row. An item covers `together` rows, which divides
    /// RowGranule.
    void AddCall(const std::string& file, const char* kernel, const std::string& options, const Arguments& arguments,
                 std::int64_t count, unsigned together = 1);

    KernelGroup Finish();

    Processor* const processor;
    const Plan& plan;
    const unsigned batch;

private:
    void AddCall(Operation& operation, std::vector<Binding> bindings);
    [[nodiscard]] TensorInfo ResultInfo(StepId step, std::int64_t split) const;

    Constants& mConstants;
    std::size_t mConstantQty = 0;
    std::deque<Tensor> mDescriptions;
    KernelGraph mGraph;
    std::vector<CArg> mParameters;
    std::vector<KernelCall> mCalls;
};

/// A batch has a multiple of this many rows. On a GPU, it must match ROWS_AT_ONCE in Kernels/Model/rows.h.
inline unsigned RowGranule(const Device& device)
{
    return device.IsGpu() ? 32 : 8;
}

// Each adds the calls for one kind of step.
void AddStep(GroupBuilder& builder, StepId id, const Move& move);
void AddStep(GroupBuilder& builder, StepId id, const MaxBytes& maximum);
void AddStep(GroupBuilder& builder, StepId id, const Multiply& multiply);
void AddStep(GroupBuilder& builder, StepId id, const FloatMultiply& multiply);
void AddStep(GroupBuilder& builder, StepId id, const StackProduct& product);
void AddStep(GroupBuilder& builder, StepId id, const Recurrent& recurrent);
void AddStep(GroupBuilder& builder, StepId id, const Forest& forest);
void AddStep(GroupBuilder& builder, StepId id, const Arithmetic& arithmetic);
void AddStep(GroupBuilder& builder, StepId id, const Reduce& reduce);

}
