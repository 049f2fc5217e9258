#include "OpenNet/Model/Operators/Operators.h"

#include <cmath>

namespace OpenNet::Internal::Neural
{

namespace
{

/// Scales and zero points, checked against the tensor that they are for.
struct Channels
{
    Scaling scaling;
    /// The shape in which they broadcast to the tensor.
    Shape shape;

    [[nodiscard]] bool Single() const { return scaling.scales.size() == 1; }
    [[nodiscard]] Value Scales() const { return FloatConstant(shape, scaling.scales); }
    [[nodiscard]] Value ZeroPoints() const
    {
        return FloatConstant(shape, {scaling.zeroPoints.begin(), scaling.zeroPoints.end()});
    }
};

Channels ReadChannels(const Value& value, const Value& scale, const Value* zeroPoint, std::optional<std::int64_t> axis)
{
    if (scale.type != Type::Float)
        throw UnsupportedType("its scale", scale.type);
    const std::int64_t count = scale.Size() == 1 && zeroPoint != nullptr ? zeroPoint->Size() : scale.Size();
    if (count == 0 || (zeroPoint != nullptr && zeroPoint->Size() != 1 && zeroPoint->Size() != count))
        throw Damaged("its scales and zero points differ in number, or it has none");

    Channels channels;
    if (count > 1)
    {
        if (!axis)
            throw Unsupported("it has {} scales or zero points for one tensor. Quantize activations by tensor, and "
                              "only weights by channel.",
                              count);
        const std::size_t along = ToAxis(*axis, value.Rank());
        RequireWithinPacket(value, along);
        if (value.shape[along] != count)
            throw Damaged("it has {} scales for axis {} of {}", count, along, ToString(value.shape));
        channels.scaling.run = std::max<std::int64_t>(Count(Axes(value.shape, along + 1)), 1);
        channels.shape = Joined({count}, Shape(value.Rank() - along - 1, 1));
    }

    if (zeroPoint != nullptr && zeroPoint->type == Type::Float)
        throw Damaged("its zero point is a float");
    for (std::int64_t channel = 0; channel < count; ++channel)
    {
        const auto pick = [&](const Value& list) { return list.Number(list.Size() == 1 ? 0 : channel); };
        if (!std::isfinite(pick(scale)) || pick(scale) <= 0)
            throw Error(STATUS_INVALID_MODEL,
                        "it has the scale {}. Quantize the model again, with calibration data that is finite.",
                        pick(scale));
        channels.scaling.scales.push_back(static_cast<float>(pick(scale)));
        channels.scaling.zeroPoints.push_back(zeroPoint != nullptr ? static_cast<std::int32_t>(pick(*zeroPoint)) : 0);
    }
    return channels;
}

const Value* OptionalConstant(const NodeContext& context, std::size_t input)
{
    return context.Has(input) ? &context.Constant(input) : nullptr;
}

/// Reads an attribute that names a type. Returns `usual` if it is absent or 0.
Type TypeOr(NodeContext& context, const char* attribute, Type usual)
{
    const std::int64_t type = context.Integer(attribute, 0);
    return type == 0 ? usual : static_cast<Type>(type == static_cast<int>(type) ? type : 0);
}

}

Value Dequantize(Builder& builder, const Value& value, const Value& scale, const Value* zeroPoint,
                 std::optional<std::int64_t> axis)
{
    if (!IsByte(value.type) && value.type != Type::Int32)
        throw Damaged("it is given {} where quantized integers belong", ToString(value.type));
    if (zeroPoint != nullptr && zeroPoint->type != value.type)
        throw Damaged("it has a zero point of {} for a tensor of {}", ToString(zeroPoint->type), ToString(value.type));
    Channels channels = ReadChannels(value, scale, zeroPoint, axis);

    // Weights stay integers, for the multiply that they are meant for.
    if (value.constant)
    {
        Value result = value.index ? Map(builder, value, value.type, [](double x) { return x; }) : value;
        result.type = Type::Float;
        result.scaling = std::make_shared<Scaling>(std::move(channels.scaling));
        return result;
    }

    const Value steps = Binary(builder, Elementwise::Sub, CastTo(builder, value, Type::Float), channels.ZeroPoints());
    Value result = Binary(builder, Elementwise::Mul, steps, channels.Scales());
    result.scale = channels.scaling.scales[0];
    result.probabilities = value.probabilities;
    return result;
}

Value Dequantized(NodeContext& context, std::size_t first, std::optional<std::int64_t> axis)
{
    return Dequantize(context.builder, context[first], context.Constant(first + 1),
                      OptionalConstant(context, first + 2), axis);
}

Value Quantize(Builder& builder, const Value& value, const Quantization& quantization)
{
    builder.NoteRange(value, static_cast<float>(Lowest(quantization.type) + 255 - quantization.zeroPoint) *
                                 quantization.scale);
    if (value.constant || value.table)
        return Map(builder, value, quantization.type,
                   [&](double x) { return quantization.Apply(static_cast<float>(x)); });
    return builder.AddEpilogue(value, {.quantization = quantization});
}

Quantization QuantizationAt(NodeContext& context, std::size_t first, Type type)
{
    const Value* zeroPoint = OptionalConstant(context, first + 1);
    if (!IsByte(type) || (zeroPoint != nullptr && zeroPoint->type != type))
        throw Damaged("its tensors and zero points are not all of one 8-bit type");
    const Scaling scaling = ReadChannels({}, context.Constant(first), zeroPoint, {}).scaling;
    return {scaling.scales[0], scaling.zeroPoints[0], type};
}

Value Quantized(NodeContext& context, const Value& value, std::size_t first, Type type,
                std::optional<std::int64_t> axis)
{
    Builder& builder = context.builder;
    const Value* zeroPoint = OptionalConstant(context, first + 1);
    if (zeroPoint != nullptr)
        type = zeroPoint->type;
    if (!IsByte(type))
        throw UnsupportedType("its result", type);
    RequireType(value, Type::Float);

    const Channels channels = ReadChannels(value, context.Constant(first), zeroPoint, axis);
    if (channels.Single())
        return Quantize(builder, value, {channels.scaling.scales[0], channels.scaling.zeroPoints[0], type});
    const Value steps = Unary(builder, Elementwise::Round, Binary(builder, Elementwise::Div, value, channels.Scales()));
    return Quantize(builder, Binary(builder, Elementwise::Add, steps, channels.ZeroPoints()), {.type = type});
}

Value QuantizeLinear(NodeContext& context)
{
    context.RequireDefault("block_size", 0);
    // This attribute applies only to 8-bit float types, which are not supported, so it is read and ignored.
    context.Flag("saturate");
    if (const Type precision = TypeOr(context, "precision", Type::Float); precision != Type::Float)
        throw UnsupportedType("its division", precision);
    const Type type = TypeOr(context, "output_dtype", context.Has(2) ? context[2].type : Type::Uint8);
    if (context.Has(2) && context[2].type != type)
        throw Damaged("its output_dtype is {}, and its zero point {}", ToString(type), ToString(context[2].type));
    return Quantized(context, context[0], 1, type, context.Integer("axis", 1));
}

Value DequantizeLinear(NodeContext& context)
{
    context.RequireDefault("block_size", 0);
    if (const Type type = TypeOr(context, "output_dtype", Type::Float); type != Type::Float)
        throw UnsupportedType("its result", type);
    return Dequantized(context, 0, context.Integer("axis", 1));
}

}
