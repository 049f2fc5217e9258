#include "OpenNet/Model/Operators/Operators.h"

#include <cmath>
#include <numbers>

namespace OpenNet::Internal::Neural
{

namespace
{

/// Rounding a double's result to a float gives what the arithmetic of floats would.
double Apply(Elementwise operation, double a, double b)
{
    switch (operation)
    {
    case Elementwise::Round:
        return std::nearbyint(a);
    case Elementwise::Truncate:
        return std::trunc(a);
    case Elementwise::Sigmoid:
        return 1 / (1 + std::exp(-a));
    case Elementwise::Tanh:
        return std::tanh(a);
    case Elementwise::Erf:
        return std::erf(a);
    case Elementwise::Gelu:
        return a / 2 * (1 + std::erf(a / std::numbers::sqrt2));
    case Elementwise::GeluByTanh:
        return a / 2 * (1 + std::tanh(std::sqrt(2 / std::numbers::pi) * (a + 0.044715 * a * a * a)));
    case Elementwise::Exp:
        return std::exp(a);
    case Elementwise::Log:
        return std::log(a);
    case Elementwise::Sqrt:
        return std::sqrt(a);
    case Elementwise::Abs:
        return std::abs(a);
    case Elementwise::Add:
        return a + b;
    case Elementwise::Sub:
        return a - b;
    case Elementwise::Mul:
        return a * b;
    case Elementwise::Div:
        return a / b;
    case Elementwise::Pow:
        return std::pow(a, b);
    case Elementwise::Min:
        return std::isnan(b) ? b : std::min(a, b);
    case Elementwise::Max:
        return std::isnan(b) ? b : std::max(a, b);
    case Elementwise::LeakyRelu:
        return a < 0 ? a * b : a;
    case Elementwise::Elu:
        return a < 0 ? std::expm1(a) * b : a;
    case Elementwise::Mask:
        return b != 0 ? a : -0.0;
    case Elementwise::Equal:
        return a == b;
    case Elementwise::Less:
        return a < b;
    case Elementwise::LessOrEqual:
        return a <= b;
    case Elementwise::Copy:
        break;
    }
    return a;
}

double Apply(Elementwise operation, Type type, double a, double b)
{
    const double result = Apply(operation, a, b);
    if (type != Type::Float && !(std::abs(result) <= 0x1p53))
        throw Unsupported("its integers overflow, or it divides by zero. Do this arithmetic in floats.");
    return result;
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
        return WithBatch(MakeConstant(value.shape, std::move(array)), value.batch);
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
    return WithBatch(result, value.batch);
}

Value Binary(Builder& builder, Elementwise operation, const Value& first, const Value& second)
{
    Value a = first;
    Value b = second;
    const std::optional<BatchAxis> batch = builder.batching.Pair(a, b);
    if (a.type != b.type)
        throw Damaged("its inputs are {} and {}", ToString(a.type), ToString(b.type));
    const Shape shape = Broadcast(a.shape, b.shape);
    if (!a.constant || !b.constant)
    {
        builder.batching.RefuseBatchSize(a);
        builder.batching.RefuseBatchSize(b);
        if (a.Size() != 1 && b.Size() != 1 && a.shape != b.shape)
            RequireRoomForFloats(Count(shape));
    }
    const Value left = Expanded(a, shape);
    const Value right = Expanded(b, shape);
    const auto apply = [&](double x, double y) { return Apply(operation, a.type, x, y); };

    const Type type = operation >= Elementwise::Equal ? Type::Bool : a.type;

    // Map visits a constant's elements, or a table's entries, in order.
    std::int64_t next = 0;
    std::optional<Value> result;
    if (a.constant && b.constant)
        result = Map(builder, left, type, [&](double x) { return apply(x, right.Number(next++)); });
    else if (a.table && b.constant && b.Size() == 1)
        result = Map(builder, left, type, [&](double x) { return apply(x, b.Number(0)); });
    else if (b.table && a.constant && a.Size() == 1)
        result = Map(builder, right, type, [&](double y) { return apply(a.Number(0), y); });
    else if (a.table && b.table && a.step == b.step && left.Positions() == right.Positions())
        result = Map(builder, left, type, [&](double x) { return apply(x, (*b.table)[next++]); });
    else if (type != Type::Float && type != Type::Bool)
        throw Unsupported("on {}, it supports only a byte and one constant. Cast its inputs to float first.",
                          ToString(a.type));
    else if (operation == Elementwise::Add && (a.constant || b.constant))
        result = a.constant ? builder.AddBias(right, left) : builder.AddBias(left, right);
    if (!result)
        result = Compute(builder, operation, left, &right);
    result->type = type;
    result->probabilities =
        operation == Elementwise::Sub && b.probabilities && a.constant && a.Size() == 1 && a.Number(0) == 1;
    return WithBatch(*result, batch);
}

Value WithScalar(Builder& builder, Elementwise operation, const Value& value, float scalar)
{
    return Binary(builder, operation, value, CastTo(builder, FloatConstant({}, {scalar}), value.type));
}

Value Select(Builder& builder, const Value& condition, const Value& ifTrue, const Value& ifFalse)
{
    RequireType(condition, Type::Bool);
    const auto part = [&](const Value& value, const Value& mask) {
        return Binary(builder, Elementwise::Mask, value, CastTo(builder, mask, value.type));
    };
    const Value first = part(ifTrue, condition);
    return Binary(builder, Elementwise::Add, first,
                  part(ifFalse, WithScalar(builder, Elementwise::Equal, condition, 0)));
}

Value Clamp(Builder& builder, const Value& value, double low, double high)
{
    if (value.constant || value.table)
        return Map(builder, value, value.type, [&](double x) { return std::min(std::max(x, low), high); });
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
        builder.batching.RefuseBatchSize(value);
    if (value.constant || value.table)
        return Map(builder, value, type, [](double x) { return x; });

    if (type == Type::Bool)
        return WithScalar(builder, Elementwise::Equal, WithScalar(builder, Elementwise::Equal, value, 0), 0);

    // Only floats, booleans and wide integers remain here, and every step reads them all as floats.
    Value result = value.type == Type::Float ? Unary(builder, Elementwise::Truncate, value) : value;
    if (IsByte(type))
    {
        RequireType(value, value.type == Type::Bool ? Type::Bool : Type::Float);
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

Value Gelu(NodeContext& context)
{
    const std::string form = context.Find<std::string>("approximate").value_or("none");
    if (form != "none" && form != "tanh")
        throw Damaged("its approximate is \"{}\"", Printable(form));
    return Unary(context.builder, form == "none" ? Elementwise::Gelu : Elementwise::GeluByTanh, context[0]);
}

Value Pow(NodeContext& context)
{
    const Value& base = context[0];
    const Value& exponent = context[1];
    if (exponent.constant && !exponent.batch && exponent.Size() == 1 && exponent.Rank() <= base.Rank() &&
        exponent.Number(0) == 2)
        return Binary(context.builder, Elementwise::Mul, base, base);
    if (exponent.type == Type::Float)
        RequireType(base, Type::Float);
    return Binary(context.builder, Elementwise::Pow, base, CastTo(context.builder, exponent, base.type));
}

// Exporters use it only to work out shapes.
Value Mod(NodeContext& context)
{
    context.RequireDefault("fmod", 0);
    const double divisor = context.Scalar(1);
    RequireType(context[0], Type::Int64);
    if (divisor == 0)
        throw Damaged("it divides by zero");
    return Map(context.builder, context.Constant(0), Type::Int64,
               [&](double x) { return x - std::floor(x / divisor) * divisor; });
}

}
