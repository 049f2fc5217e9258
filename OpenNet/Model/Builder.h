#pragma once

#include "OpenNet/Model/Limits.h"
#include "OpenNet/Model/Value.h"

namespace OpenNet::Internal::Neural
{

/// An operator would make one packet's answer depend on the others in its batch.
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
    /// As the graph sees it.
    [[nodiscard]] Shape FullShape(const Value& value) const;
    /// Throws CrossesPackets if this is the value's batch axis.
    void RequireWithinPacket(const Value& value, std::size_t axis) const;
    /// An export with a fixed batch may repeat a constant for each row of the `partner` that it is paired with. This
    /// gives one row of such a constant, and any other value as it is. Rows that differ throw CrossesPackets.
    [[nodiscard]] Value WithoutBatch(const Value& value, const Value& partner) const;

    /// Steps are credited to this node from now on.
    void SetNode(std::size_t node) { mNode = node; }
    /// Credits the node to the step that the value views.
    void RecordNode(const Value& value);
    /// Counts work towards MaxPlanElements.
    void CountElements(std::int64_t elements);

    [[nodiscard]] const Step& operator[](StepId step) const { return mSteps[step]; }
    /// Returns the whole result, as a list.
    Value Add(Work work, Type type, std::int64_t size);

    /// The same numbers, in order, in a result of their own that has `type`.
    Value Store(const Value& value, Type type);
    /// Joins values of one type along an axis.
    Value Concatenate(const std::vector<Value>& values, std::size_t axis);
    /// Clamps and quantises a result of floats, within the step that computes it where that can be done.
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

/// The value's elements, in the order in which they lie in memory. Steps that follow it read and write in sequence.
Index MemoryOrder(const Value& value);
/// Where each number stands in `order`.
Index Inverse(const Index& order);

/// The zero point for which a table is `(byte - zeroPoint) * scale`, if there is one.
std::optional<int> ZeroPointOf(const Table& table, float scale);

}
