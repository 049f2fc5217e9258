#include "OpenNet/Model/Operators/Operators.h"

#include <cmath>

namespace OpenNet::Internal::Neural
{

namespace
{

Value ByChannel(const Value& parameter, const Value& input)
{
    RequireType(parameter, Type::Float);
    if (input.Rank() < 2 || parameter.shape != Shape{input.shape[1]})
        throw Damaged("a parameter of shape {} does not fit the channels of {}", ToString(parameter.shape),
                      ToString(input.shape));
    RequireWithinPacket(input, 1);
    return Reshaped(parameter, Joined(parameter.shape, Shape(input.Rank() - 2, 1)));
}

}

Value BatchNormalization(NodeContext& context)
{
    context.RequireDefault("training_mode", 0);
    // The momentum matters only in training mode, so it is read and ignored.
    context.Find<float>("momentum");
    const float epsilon = context.Find<float>("epsilon").value_or(1e-5F);

    Builder& builder = context.builder;
    const auto parameter = [&](std::size_t input) { return ByChannel(context.Constant(input), context[0]); };
    const Value inverseDeviation = Map(builder, parameter(4), Type::Float, [&](double variance) {
        return 1 / std::sqrt(static_cast<float>(variance) + epsilon);
    });
    const Value factor = Binary(builder, Elementwise::Mul, inverseDeviation, parameter(1));
    const Value shift =
        Binary(builder, Elementwise::Sub, parameter(2), Binary(builder, Elementwise::Mul, parameter(3), factor));
    return Binary(builder, Elementwise::Add, Binary(builder, Elementwise::Mul, context[0], factor), shift);
}

Value LayerNormalization(NodeContext& context)
{
    context.RequireDefault("stash_type", 1);
    const float epsilon = context.Find<float>("epsilon").value_or(1e-5F);
    Builder& builder = context.builder;
    const Value& value = context[0];
    const std::vector<bool> axes = AxesFrom(ToAxis(context.Integer("axis", -1), value.Rank()), value.Rank());

    const Value mean = ReduceOver(builder, Reduction::Mean, value, axes, true);
    const Value centred = Binary(builder, Elementwise::Sub, value, mean);
    const Value variance =
        ReduceOver(builder, Reduction::Mean, Binary(builder, Elementwise::Mul, centred, centred), axes, true);
    const Value deviation = Unary(builder, Elementwise::Sqrt, WithScalar(builder, Elementwise::Add, variance, epsilon));
    context.laterOutputs = {mean, Binary(builder, Elementwise::Div, FloatConstant({}, {1}), deviation)};
    const Value scaled =
        Binary(builder, Elementwise::Mul, Binary(builder, Elementwise::Div, centred, deviation), context[1]);
    return context.Has(2) ? Binary(builder, Elementwise::Add, scaled, context[2]) : scaled;
}

// A row whose norm is 0 stays as it is.
Value Normalizer(NodeContext& context)
{
    Builder& builder = context.builder;
    const std::string kind = context.Find<std::string>("norm").value_or("MAX");
    const Value value = CastTo(builder, context[0], Type::Float);
    const std::vector<bool> axes = ToAxisSet({-1}, value.Rank());
    Value norm;
    if (kind == "MAX")
        norm = ReduceOver(builder, Reduction::Max, value, axes, true);
    else if (kind == "L1")
        norm = ReduceOver(builder, Reduction::Sum, Unary(builder, Elementwise::Abs, value), axes, true);
    else if (kind == "L2")
        norm = Unary(builder, Elementwise::Sqrt,
                     ReduceOver(builder, Reduction::Sum, Binary(builder, Elementwise::Mul, value, value), axes, true));
    else
        throw Damaged("its norm is \"{}\"", Printable(kind));

    const Value isZero = CastTo(builder, WithScalar(builder, Elementwise::Equal, norm, 0), Type::Float);
    Value result = Binary(builder, Elementwise::Div, value, Binary(builder, Elementwise::Add, norm, isZero));
    result.probabilities = value.probabilities;
    return result;
}

}
