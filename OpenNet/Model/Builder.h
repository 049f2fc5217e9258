#pragma once

#include "OpenNet/Model/Batching.h"

namespace OpenNet::Internal::Neural
{

/// Collects the steps of a plan. A step is never changed: a merge adds a new one, and Finish drops what is not needed.
class Builder
{
public:
    explicit Builder(std::int64_t batchSize) : batching(batchSize) {}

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
    /// Returns the same elements as a view of a step of floats, which it adds unless they are that already.
    Value AsFloats(const Value& value);
    /// Returns a step that holds just the elements of such a view, in order, with 0 for Padding.
    StepId DenseFloats(const Value& value);
    /// Joins values of one type along an axis. The result has no batch axis.
    Value Concatenate(const std::vector<Value>& values, std::size_t axis);
    /// Clamps and quantises a float result. Where possible, this is fused into the step that computes the result.
    Value AddEpilogue(Value value, Epilogue epilogue);

    /// Adds a constant of the value's shape within the float multiply that computes the value, if that is possible.
    std::optional<Value> AddBias(Value value, const Value& constant);

    /// Says which table holds the scaled bytes of the input.
    void SetInputTable(std::shared_ptr<const Table> table) { mInputTable = std::move(table); }
    /// Notes that an operator is made for numbers of up to `largest` in that value, for Plan::expectedInput.
    void NoteRange(const Value& value, float largest);

    Plan Finish(const Value& output);

    const Batching batching;

private:
    Value Add(Step step);
    StepId AddEpilogue(StepId id, const Epilogue& epilogue);

    std::shared_ptr<const Table> mInputTable;
    float mExpectedInput = 0;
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
