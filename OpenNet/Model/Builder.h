#pragma once

#include "OpenNet/Model/Limits.h"
#include "OpenNet/Model/Value.h"

namespace OpenNet::Internal::Neural
{

/// Thrown when an operator would make one packet's result depend on the other packets in its batch.
struct CrossesPackets : Error
{
    CrossesPackets()
        : Error(STATUS_NOT_SUPPORTED, "it moves the batch axis or works across it, so a packet's answer could depend "
                                      "on other packets. Keep the batch as the first axis, with its size left open.")
    {
    }

    explicit CrossesPackets(const Error& error) : Error(error) {}
};

/// Collects the steps of a plan. A step is never changed: a merge adds a new one, and Finish drops what is not needed.
class Builder
{
public:
    /// The batch size that the graph sees when its file leaves that open. Being a large prime, it stays recognisable
    /// in the shapes that the graph computes.
    static constexpr std::int64_t OpenBatch = 1'000'003;

    explicit Builder(std::int64_t batch) : mBatch(batch) {}

    [[nodiscard]] std::int64_t Batch() const { return mBatch; }
    /// Returns the value's shape for the whole batch, as the ONNX graph sees it.
    [[nodiscard]] Shape FullShape(const Value& value) const;
    /// Throws CrossesPackets if this is the value's batch axis.
    void RequireWithinPacket(const Value& value, std::size_t axis) const;
    /// An export with a fixed batch may repeat a constant for each row of the `partner` that it is paired with. This
    /// gives one row of such a constant, and any other value as it is. Rows that differ throw CrossesPackets.
    [[nodiscard]] Value WithoutBatch(const Value& value, const Value& partner) const;

    /// Sets the graph node that is being lowered. New steps record it, for the model's description.
    void SetNode(std::size_t node) { mNode = node; }
    /// Records the current node in the step that produces the value.
    void RecordNode(const Value& value);
    /// Adds to the count of elements computed while loading, and throws if that exceeds MaxPlanElements.
    void CountElements(std::int64_t elements);

    [[nodiscard]] const Step& operator[](StepId step) const { return mSteps[step]; }
    /// Adds a step, and returns its whole result as a one-dimensional value.
    Value Add(Work work, Type type, std::int64_t size);

    /// Adds a step that materialises the view as a contiguous result of `type`.
    Value Store(const Value& value, Type type);
    /// Joins values of one type along an axis.
    Value Concatenate(const std::vector<Value>& values, std::size_t axis);
    /// Clamps and quantises a float result. Where possible, this is fused into the step that computes the result.
    Value AddEpilogue(Value value, Epilogue epilogue);

    Plan Finish(const Value& output);

private:
    Value Add(Step step);
    StepId AddEpilogue(StepId id, const Epilogue& epilogue);

    std::int64_t mBatch;
    std::optional<std::size_t> mNode;
    std::int64_t mElementQty = 0;
    std::vector<Step> mSteps;
};

Operand OperandOf(const Value& value);

/// Returns the value's element numbers, sorted by their position in memory. A step that uses this order reads and
/// writes sequentially.
Index MemoryOrder(const Value& value);
/// Returns the inverse of the permutation `order`.
Index Inverse(const Index& order);

/// The zero point for which a table is `(byte - zeroPoint) * scale`, if there is one.
std::optional<int> ZeroPointOf(const Table& table, float scale);

}
