#include "OpenNet/Model/Operators/Operators.h"

#include <cmath>

namespace OpenNet::Internal::Neural
{

namespace
{

template <typename T>
T Apply(Elementwise operation, T a, T b)
{
    switch (operation)
    {
    case Elementwise::Round:
        return std::nearbyint(a);
    case Elementwise::Truncate:
        return std::trunc(a);
    case Elementwise::Sigmoid:
        return static_cast<T>(1 / (1 + std::exp(-double{a})));
    case Elementwise::Add:
        return a + b;
    case Elementwise::Sub:
        return a - b;
    case Elementwise::Mul:
        return a * b;
    case Elementwise::Div:
        return a / b;
    case Elementwise::Copy:
        break;
    }
    return a;
}

double Apply(Elementwise operation, Type type, double a, double b)
{
    if (type == Type::Float)
        return Apply(operation, static_cast<float>(a), static_cast<float>(b));
    const double result = Apply(operation, a, b);
    if (!(std::abs(result) <= 0x1p53))
        throw Unsupported("its integers overflow, or it divides by zero. Do this arithmetic in floats.");
    return result;
}

/// The placeholder for a dynamic batch size may be used in shapes, but not in arithmetic on packet data.
void RefuseBatchSize(const Builder& builder, const Value& value)
{
    if (!value.constant || value.type != Type::Int64 || builder.Batch() != Builder::OpenBatch)
        return;
    for (const std::int64_t integer : value.Integers())
        if (integer != 0 && integer % Builder::OpenBatch == 0)
            throw CrossesPackets();
}

/// Broadcasting must pair each packet with itself or with a constant that is the same for all.
void RequireBatchAligned(const Builder& builder, const Value& value, const Value& other, const Shape& shape)
{
    const bool reachesFirstAxis = value.Rank() == shape.size();
    if (value.constant ? reachesFirstAxis && value.Rank() > 0 && value.shape[0] != 1
                       : !reachesFirstAxis || (value.Rank() > 0 && value.shape[0] != shape[0]))
        builder.RequireWithinPacket(value.constant ? other : value, 0);
}

/// Builder::Add checks this too, but only once the positions of all the elements have been worked out.
void RequireRoomForFloats(std::int64_t count)
{
    RequireAtMost(count * static_cast<std::int64_t>(sizeof(float)), MaxRowBytes, "bytes for each packet");
}

/// Adds an elementwise step on values of the same shape. The result keeps the first non-constant one's memory order.
Value Compute(Builder& builder, Elementwise operation, const Value& a, const Value* b)
{
    RequireRoomForFloats(a.Size());
    const Index order = MemoryOrder(a.constant && b != nullptr ? *b : a);
    const auto operand = [&](const Value& value) { return OperandOf(Selected(value, {a.Size()}, order)); };
    Arithmetic work{operation, operand(a)};
    if (b != nullptr)
        work.b = operand(*b);
    return Selected(builder.Add(std::move(work), Type::Float, a.Size()), a.shape, Inverse(order));
}

Value ByChannel(const Value& parameter, const Value& input)
{
    RequireType(parameter, Type::Float);
    if (input.Rank() < 2 || parameter.shape != Shape{input.shape[1]})
        throw Damaged("a parameter of shape {} does not fit the channels of {}", ToString(parameter.shape),
                      ToString(input.shape));
    return Reshaped(parameter, Joined(parameter.shape, Shape(input.Rank() - 2, 1)));
}

}

Value Map(Builder& builder, Value value, Type type, const std::function<double(double)>& function)
{
    if (value.constant)
    {
        const std::int64_t size = value.Size();
        builder.CountElements(size * static_cast<std::int64_t>(SizeOf(type)));
        Array array{type};
        for (std::int64_t element = 0; element < size; ++element)
            array.AppendNumber(function(value.Number(element)));
        return MakeConstant(value.shape, std::move(array));
    }

    auto table = std::make_shared<Table>(*value.table);
    for (double& number : *table)
        number = Convert(function(number), type);
    value.table = table;
    value.type = type;
    if (type != Type::Float)
        value.scale = 1;
    return value;
}

Value Unary(Builder& builder, Elementwise operation, const Value& value)
{
    RequireType(value, Type::Float);
    Value result = value.constant || value.table
                       ? Map(builder, value, Type::Float, [&](double x) { return Apply(operation, Type::Float, x, 0); })
                       : Compute(builder, operation, value, nullptr);
    result.probabilities = operation == Elementwise::Sigmoid;
    return result;
}

Value Binary(Builder& builder, Elementwise operation, const Value& first, const Value& second)
{
    const Value a = builder.WithoutBatch(first, second);
    const Value b = builder.WithoutBatch(second, first);
    if (a.type != b.type)
        throw Damaged("its inputs are {} and {}", ToString(a.type), ToString(b.type));
    const Shape shape = Broadcast(a.shape, b.shape);
    if (!a.constant || !b.constant)
    {
        RequireBatchAligned(builder, a, b, shape);
        RequireBatchAligned(builder, b, a, shape);
        RefuseBatchSize(builder, a);
        RefuseBatchSize(builder, b);
        if (a.Size() != 1 && b.Size() != 1 && a.shape != b.shape)
            RequireRoomForFloats(Count(shape));
    }
    const Value left = Expanded(a, shape);
    const Value right = Expanded(b, shape);
    const auto apply = [&](double x, double y) { return Apply(operation, a.type, x, y); };

    // Map visits a constant's elements, or a table's entries, in order.
    std::int64_t next = 0;
    Value result;
    if (a.constant && b.constant)
        result = Map(builder, left, a.type, [&](double x) { return apply(x, right.Number(next++)); });
    else if (a.table && b.constant && b.Size() == 1)
        result = Map(builder, left, a.type, [&](double x) { return apply(x, b.Number(0)); });
    else if (b.table && a.constant && a.Size() == 1)
        result = Map(builder, right, a.type, [&](double y) { return apply(a.Number(0), y); });
    else if (a.table && b.table && a.step == b.step && left.Positions() == right.Positions())
        result = Map(builder, left, a.type, [&](double x) { return apply(x, (*b.table)[next++]); });
    else if (a.type == Type::Float)
        result = Compute(builder, operation, left, &right);
    else
        throw Unsupported("on {}, it supports only a byte and one constant. Cast its inputs to float first.",
                          ToString(a.type));
    result.probabilities = false;
    return result;
}

Value Clamp(Builder& builder, const Value& value, double low, double high)
{
    if (value.constant || value.table)
        return Map(builder, value, value.type, [&](double x) { return std::fmin(std::fmax(x, low), high); });
    RequireType(value, Type::Float);
    return builder.AddEpilogue(value, {static_cast<float>(low), static_cast<float>(high)});
}

Value CastTo(Builder& builder, const Value& value, Type type)
{
    if (SizeOf(type) == 0)
        throw UnsupportedType("its result", type);
    if (type == value.type)
        return value;
    if (type == Type::Float)
        RefuseBatchSize(builder, value);
    if (value.constant || value.table)
        return Map(builder, value, type, [](double x) { return x; });

    // Only floats and wide integers remain here, and every step reads wide integers as floats.
    Value result = value.type == Type::Float ? Unary(builder, Elementwise::Truncate, value) : value;
    if (IsByte(type))
    {
        RequireType(value, Type::Float);
        return builder.AddEpilogue(result, {.quantization = Quantization{.type = type}});
    }
    result.type = type;
    return result;
}

Value Clip(NodeContext& context)
{
    const auto bound = [&](const char* name, std::size_t input, float none) {
        return context.Has(input) ? context.Scalar(input) : context.Find<float>(name).value_or(none);
    };
    return Clamp(context.builder, context[0], bound("min", 1, -INFINITY), bound("max", 2, INFINITY));
}

Value Cast(NodeContext& context)
{
    // These two attributes apply only to 8-bit float types, which are not supported, so they are read and ignored.
    context.Flag("saturate");
    context.Find<std::string>("round_mode");
    const std::int64_t type = context.Integer("to");
    return CastTo(context.builder, context[0], static_cast<Type>(type == static_cast<int>(type) ? type : 0));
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

}
