#include "OpenNet/Model/Operators/Operators.h"

#include <algorithm>

namespace OpenNet::Internal::Neural
{

namespace
{

/// The inputs of ONNX's LSTM. GRU has the first six.
enum RecurrentInput : std::size_t
{
    InputWeights = 1,
    HiddenWeights,
    Biases,
    Lengths,
    FirstHidden,
    FirstCells,
    Peepholes,
};

/// Lowers one node of either kind. The work on the inputs is a multiply, and only the rest is sequential.
class RecurrentLayer
{
public:
    RecurrentLayer(NodeContext& context, Recurrent::Kind kind)
        : mContext(context), mBuilder(context.builder), mBatchFirst(context.Flag("layout")),
          mDirection(context.Find<std::string>("direction").value_or("forward")),
          mDirectionQty(mDirection == "bidirectional" ? 2 : 1)
    {
        const Value& input = context[0];
        if (input.Rank() != 3 || context[HiddenWeights].Rank() != 3 || input.Size() == 0 ||
            context[HiddenWeights].Size() == 0 ||
            (mDirectionQty == 1 && mDirection != "forward" && mDirection != "reverse"))
            throw Damaged("its input or its weights do not have three axes, or its direction is unknown");
        if (input.batch && input.batch->axis != SequenceAxis())
            throw CrossesPackets();
        mSequences = mBatchFirst ? WithBatch(input, {}) : Transposed(input, {1, 0, 2});
        mWork = {kind, mSequences.shape[0], mSequences.shape[1], context[HiddenWeights].shape[2]};
        context.RequireDefault("hidden_size", mWork.units);
        RefuseRareForms();
    }

    Value Lower()
    {
        std::vector<Value> outputs;
        std::vector<Value> lastHidden;
        std::vector<Value> lastCells;
        for (std::int64_t direction = 0; direction < mDirectionQty; ++direction)
        {
            const Value states = Run(direction);
            outputs.push_back(InOrder(Narrowed(states, 1, 2, mWork.length), direction));
            lastHidden.push_back(Narrowed(states, 1, mWork.length + 1, 1));
            lastCells.push_back(Narrowed(states, 1, 0, 1));
        }
        mContext.laterOutputs = {AsState(mBuilder.Concatenate(lastHidden, 1))};
        if (IsLstm())
            mContext.laterOutputs.push_back(AsState(mBuilder.Concatenate(lastCells, 1)));
        const Value all =
            Reshaped(mBuilder.Concatenate(outputs, 2), {mWork.sequences, mWork.length, mDirectionQty, mWork.units});
        return mBatchFirst ? WithSequencesAt(all, 0) : WithSequencesAt(Transposed(all, {1, 2, 0, 3}), 2);
    }

private:
    [[nodiscard]] bool IsLstm() const { return mWork.kind == Recurrent::Kind::Lstm; }
    [[nodiscard]] std::size_t SequenceAxis() const { return mBatchFirst ? 0 : 1; }

    void RefuseRareForms()
    {
        const std::vector<std::string> activations = mContext.All<std::string>("activations");
        for (std::size_t i = 0; i < activations.size(); ++i)
            if (activations[i] != (i % (IsLstm() ? 3 : 2) == 0 ? "Sigmoid" : "Tanh"))
                throw Unsupported("it has the activation {}. Export it with the usual sigmoid and tanh.",
                                  Printable(activations[i]));
        if (mContext.Has(Lengths) && std::ranges::any_of(mContext.Constant(Lengths).Integers(),
                                                         [&](std::int64_t length) { return length != mWork.length; }))
            throw Unsupported("its sequences have lengths of their own. Pad them, and do not pack them.");
    }

    [[nodiscard]] Value WithSequencesAt(const Value& value, std::size_t axis) const
    {
        const std::optional<BatchAxis>& batch = mContext[0].batch;
        return batch ? WithBatch(value, BatchAxis{axis, batch->outer}) : value;
    }

    /// Gives [sequences, directions, units] the node's layout.
    [[nodiscard]] Value AsState(const Value& value) const
    {
        return WithSequencesAt(mBatchFirst ? value : Transposed(value, {1, 0, 2}), SequenceAxis());
    }

    /// Turns [sequences, time, ...] round for a direction that runs backwards.
    [[nodiscard]] Value InOrder(const Value& value, std::int64_t direction) const
    {
        if (direction == 0 && mDirection != "reverse")
            return value;
        const Shape strides = StridesOf(value.shape);
        return Selected(value, value.shape,
                        StridedIndex(value.shape, {strides[0], -strides[1], 1}, strides[0] - strides[1]));
    }

    /// Returns one direction's part of a constant input. An absent one is zeros.
    [[nodiscard]] Value Parameter(std::size_t input, std::int64_t direction, const Shape& shape) const
    {
        if (input >= Biases && !mContext.Has(input))
            return Expanded(FloatConstant({}, {0}), shape);
        const Value& value = mContext.Constant(input);
        RequireType(value, Type::Float);
        if (value.shape != Joined({mDirectionQty}, shape))
            throw Damaged("its input {} is {}, and not {}", input, ToString(value.shape),
                          ToString(Joined({mDirectionQty}, shape)));
        return Narrowed(value, 0, direction, 1);
    }

    /// Returns [sequences, 1, units].
    [[nodiscard]] Value FirstState(std::size_t input, std::int64_t direction) const
    {
        const Shape shape{mWork.sequences, mDirectionQty, mWork.units};
        Value state = FloatConstant({}, {0});
        if (mContext.Has(input))
        {
            Value partner = mContext[0];
            state = mContext[input];
            RequireType(state, Type::Float);
            if (state.Rank() != 3)
                throw Damaged("its input {} does not have three axes", input);
            std::ignore = mBuilder.batching.Pair(partner, state);
            state = mBatchFirst ? state : Transposed(state, {1, 0, 2});
        }
        return Narrowed(Expanded(state, shape), 1, direction, 1);
    }

    /// Lays one direction's constants out, and returns what the inputs add to the gates.
    Value AddGates(Recurrent& work, std::int64_t direction)
    {
        const std::int64_t units = work.units;
        const std::int64_t gates = work.GateQty();
        const std::int64_t features = mSequences.shape[2];
        const std::int64_t columns = gates * work.StateSize();
        const Value ofInput = Parameter(InputWeights, direction, {gates * units, features});
        const Value ofHidden = Parameter(HiddenWeights, direction, {gates * units, units});
        const Value biases = Parameter(Biases, direction, {2 * gates * units});
        const Value peepholes = Parameter(Peepholes, direction, {3 * units});

        mBuilder.CountElements((features + units) * columns);
        std::vector<float> weights(features * columns);
        std::vector<float> bias(columns);
        work.weights.resize(units * columns);
        work.extras.resize(3 * work.StateSize());
        for (std::int64_t row = 0; row < gates * units; ++row)
        {
            const std::int64_t gate = row / units;
            const std::int64_t unit = row % units;
            const std::int64_t column = gate * work.StateSize() + unit;
            for (std::int64_t k = 0; k < features; ++k)
                weights[k * columns + column] = static_cast<float>(ofInput.Number(row * features + k));
            for (std::int64_t k = 0; k < units; ++k)
                work.weights[((unit / Recurrent::Block * units + k) * gates + gate) * Recurrent::Block +
                             unit % Recurrent::Block] = static_cast<float>(ofHidden.Number(row * units + k));
            bias[column] = static_cast<float>(biases.Number(row));
            (!IsLstm() && gate == 2 ? work.extras[unit] : bias[column]) +=
                static_cast<float>(biases.Number(gates * units + row));
            if (IsLstm() && gate < 3)
                work.extras[column] = static_cast<float>(peepholes.Number(row));
        }
        const Value product = MatrixProduct(mBuilder, InOrder(mSequences, direction),
                                            FloatConstant({features, columns}, weights), Type::Float);
        return Binary(mBuilder, Elementwise::Add, product, FloatConstant({columns}, bias));
    }

    /// Returns the step's result as [sequences, states, units].
    Value Run(std::int64_t direction)
    {
        Recurrent work = mWork;
        work.gates = mBuilder.DenseFloats(AddGates(work, direction));

        const Value first = mBuilder.AsFloats(
            Join(mBuilder, {FirstState(FirstCells, direction), FirstState(FirstHidden, direction)}, 1));
        work.initial = mBuilder.DenseFloats(PaddedRows(first, work.StateSize()));
        const Shape shape{work.sequences, work.length + 2, work.StateSize()};
        return Narrowed(Reshaped(mBuilder.Add(std::move(work), Type::Float, Count(shape)), shape), 2, 0, mWork.units);
    }

    NodeContext& mContext;
    Builder& mBuilder;
    const bool mBatchFirst;
    const std::string mDirection;
    const std::int64_t mDirectionQty;
    /// The input, as [sequences, time, features].
    Value mSequences;
    /// What both directions have in common.
    Recurrent mWork{};
};

}

Value Lstm(NodeContext& context)
{
    context.RequireDefault("input_forget", 0);
    return RecurrentLayer(context, Recurrent::Kind::Lstm).Lower();
}

Value Gru(NodeContext& context)
{
    return RecurrentLayer(context,
                          context.Flag("linear_before_reset") ? Recurrent::Kind::Gru : Recurrent::Kind::GruResetFirst)
        .Lower();
}

}
