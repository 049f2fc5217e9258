#include "OpenNet/Model/Operators/Layer.h"

#include "OpenNet/Core/Sizes.h"
#include "OpenNet/Model/Operators/Operators.h"

#include <algorithm>
#include <cmath>

namespace OpenNet::Internal::Neural
{

namespace
{

/// Narrow groups are bundled into one multiply with block-diagonal weights, which costs less than mostly empty tiles.
constexpr std::int64_t BundleColumns = 32;
constexpr std::int64_t MaxBundles = 16;

/// The input of a multiply: a step's result with `depth` elements in each row. `slots` gives each element's offset in
/// its row.
struct Source
{
    StepId step;
    std::int64_t depth;
    Index slots;
};

/// Evenly spaced rows are read in place, even if their elements are permuted or have gaps: the weights are rearranged
/// to match. Returns nullopt if the rows must be copied instead.
std::optional<Source> InPlace(const Builder& builder, const Value& matrix)
{
    const std::int64_t rows = matrix.shape[0];
    const std::int64_t width = matrix.shape[1];
    const std::int64_t size = builder[matrix.step].size;
    const std::int64_t depth = size / rows;
    // The gaps must not push the depth over a limit that the rows alone would meet.
    const std::int64_t limit = width <= MaxAsymmetricDepth ? MaxAsymmetricDepth : MaxDepth;
    // Floats can have no gaps, since a weight of 0 would not hide a NaN there.
    const std::int64_t widest = matrix.table ? std::min(width + width / 4 + 16, limit) : width;
    // Each packet's input is padded to a multiple of 16 bytes, which would make the spacing of its rows uneven.
    if (size % rows != 0 || depth > widest || (matrix.step == 0 && rows > 1 && size % 16 != 0))
        return std::nullopt;

    Source source{matrix.step, depth, Narrowed(matrix, 0, 0, 1).Positions()};
    std::vector<bool> taken(depth);
    for (const std::int32_t slot : source.slots)
    {
        if (slot == Padding || slot >= depth || taken[slot])
            return std::nullopt;
        taken[slot] = true;
    }
    for (std::int64_t element = width; element < rows * width; ++element)
        if (matrix.Position(element) != element / width * depth + source.slots[element % width])
            return std::nullopt;
    return source;
}

/// Gathers the rows into a dense matrix. Each row keeps its memory order, so that the copy moves long runs.
Source Gathered(Builder& builder, const Value& matrix, int fill)
{
    const std::int64_t rows = matrix.shape[0];
    const std::int64_t depth = matrix.shape[1];
    const Index order = MemoryOrder(Narrowed(matrix, 0, rows / 2, 1));
    Index index;
    index.reserve(matrix.Size());
    for (std::int64_t row = 0; row < rows; ++row)
        for (const std::int32_t element : order)
            index.push_back(matrix.Position(row * depth + element));
    const Value copy =
        builder.Add(Move{{{matrix.step, std::move(index)}}, fill}, builder[matrix.step].type, matrix.Size());
    return {copy.step, depth, Inverse(order)};
}

/// Builds the multiply for `count` groups starting at `first`, without its bias.
Multiply MakeBundle(Builder& builder, const Layer& layer, std::int64_t first, std::int64_t count)
{
    const std::int64_t rows = layer.input.shape[0];
    const std::int64_t depth = layer.input.shape[2];
    RequireAtMost(count * depth, MaxDepth, "inputs to one neuron");
    const int zeroPoint = ZeroPointOf(*layer.input.table, layer.input.scale).value();
    const Value matrix = Reshaped(Narrowed(layer.input, 1, first, count), {rows, count * depth});
    std::optional<Source> source = InPlace(builder, matrix);
    if (!source)
        source = Gathered(builder, matrix, zeroPoint);

    Multiply work{source->step, zeroPoint, rows, source->depth, count * layer.columns};
    builder.CountElements(work.depth * work.columns);
    work.weights.resize(work.depth * work.columns);

    // Unsigned weights become signed, along with their zero points.
    const Array& stored = *layer.weights.constant;
    const Scaling& scaling = *layer.weights.scaling;
    const int shift = stored.type == Type::Uint8 ? 128 : 0;
    const auto [byGroup, byDepth, byColumn] = layer.weightStrides;
    for (std::int64_t column = 0; column < work.columns; ++column)
    {
        const std::int64_t group = column / layer.columns;
        const std::int64_t start = (first + group) * byGroup + column % layer.columns * byColumn;
        const std::size_t channel = scaling.Channel(layer.weights.Position(start));
        work.zeroPoints.push_back(scaling.zeroPoints[channel] - shift);
        work.scales.push_back(layer.alpha * layer.input.scale * scaling.scales[channel]);

        if (work.zeroPoints.back() != 0 && work.depth > MaxAsymmetricDepth)
            throw Unsupported("with {} inputs to one neuron, its sums could overflow 32 bits: the limit is {} for "
                              "asymmetric weights. Quantize it with signed, symmetric weights (weight_type=QInt8).",
                              depth, MaxAsymmetricDepth);
        if (work.zeroPoints.back() != 0)
            for (std::int64_t slot = 0; slot < work.depth; ++slot)
                work.weights[slot * work.columns + column] = static_cast<std::int8_t>(work.zeroPoints.back());
        for (std::int64_t k = 0; k < depth; ++k)
        {
            const std::int32_t position = layer.weights.Position(start + k * byDepth);
            if (scaling.Channel(position) != channel)
                throw Unsupported("the scales of its weights vary along its inputs. Quantize them by tensor, or by "
                                  "output channel.");
            work.weights[source->slots[group * depth + k] * work.columns + column] =
                static_cast<std::int8_t>(stored.Integer(position) - shift);
        }
    }
    return work;
}

/// For each column, how large a bias can be without any input overflowing the sum. The limits on the depth keep
/// this from being negative.
std::vector<std::int64_t> RoomForBias(const Multiply& work)
{
    const std::int64_t largestInput = std::max(work.sourceZeroPoint, 255 - work.sourceZeroPoint);
    std::vector<std::int64_t> room(work.columns, INT32_MAX);
    for (std::int64_t k = 0; k < work.depth; ++k)
        for (std::int64_t column = 0; column < work.columns; ++column)
            room[column] -= largestInput * std::abs(work.weights[k * work.columns + column] - work.zeroPoints[column]);
    return room;
}

/// Returns the bias as an integer if it has the same scale as the column's sums.
std::optional<std::int64_t> IntegerBias(const Value& bias, std::int64_t column, float scale)
{
    const std::int32_t position = bias.Position(column);
    if (bias.type == Type::Int32)
        return bias.constant->Integer(position);
    if (!bias.scaling)
        return std::nullopt;
    const std::size_t channel = bias.scaling->Channel(position);
    if (!(std::abs(bias.scaling->scales[channel] / scale - 1) < 1e-6F))
        return std::nullopt;
    return bias.constant->Integer(position) - bias.scaling->zeroPoints[channel];
}

Value AddBundle(Builder& builder, const Layer& layer, std::int64_t first, std::int64_t count)
{
    Multiply work = MakeBundle(builder, layer, first, count);
    const std::vector<std::int64_t> room = RoomForBias(work);
    work.bias.resize(work.columns);

    // Any other bias is added in floats.
    std::vector<float> rest(work.columns);
    for (std::int64_t column = 0; layer.bias && column < work.columns; ++column)
    {
        const std::int64_t element = first * layer.columns + column;
        const std::optional<std::int64_t> integer = IntegerBias(*layer.bias, element, work.scales[column]);
        if (integer && std::abs(*integer) <= room[column])
            work.bias[column] = static_cast<std::int32_t>(*integer);
        else
            rest[column] = static_cast<float>(layer.bias->Number(element)) *
                           (layer.bias->type == Type::Int32 ? work.scales[column] : 1);
    }

    const Shape shape{work.rows, work.columns};
    Value result = Reshaped(builder.Add(std::move(work), layer.type, Count(shape)), shape);
    if (rest == std::vector<float>(rest.size()))
        return result;
    return Binary(builder, Elementwise::Add, result, FloatConstant({shape[1]}, rest));
}

Value MultiplyFloats(Builder& builder, const Layer& layer)
{
    const Value matrix = Reshaped(layer.input, {layer.input.shape[0], layer.input.shape[2]});
    std::optional<Source> source = InPlace(builder, matrix);
    if (!source)
        source = Gathered(builder, matrix, 0);

    builder.CountElements(source->depth * layer.columns);
    const auto weights = std::make_shared<std::vector<float>>(source->depth * layer.columns);
    for (std::int64_t k = 0; k < source->depth; ++k)
        for (std::int64_t column = 0; column < layer.columns; ++column)
            (*weights)[source->slots[k] * layer.columns + column] =
                static_cast<float>(layer.weights.Number(k * layer.weightStrides[1] + column * layer.weightStrides[2]));
    const Shape shape{matrix.shape[0], layer.columns};
    return Reshaped(builder.Add(FloatMultiply{source->step, shape[0], source->depth, layer.columns, weights},
                                Type::Float, Count(shape)),
                    shape);
}

Value MultiplyStacks(Builder& builder, const Layer& layer)
{
    const std::int64_t rows = layer.input.shape[0];
    const std::int64_t groups = layer.input.shape[1];
    const std::int64_t depth = layer.input.shape[2];
    const Shape stack{groups, depth, layer.columns};
    const auto width = static_cast<std::int64_t>(RoundUp(layer.columns, PanelWidth));
    RequireAtMost(Count({groups, depth, width}), MaxRowBytes, "bytes for each packet");
    const Value weights = Selected(builder.AsFloats(layer.weights), stack,
                                   StridedIndex(stack, {layer.weightStrides.begin(), layer.weightStrides.end()}));

    const StepId left = builder.DenseFloats(Transposed(layer.input, {1, 0, 2}));
    const StepId right = builder.DenseFloats(PaddedRows(weights, width));
    const Shape shape{groups, rows, layer.columns};
    const Value result =
        builder.Add(StackProduct{left, right, groups, rows, depth, layer.columns}, Type::Float, Count(shape));
    return Reshaped(Transposed(Reshaped(result, shape), {1, 0, 2}), {rows, groups * layer.columns});
}

Value AddFloatLayer(Builder& builder, const Layer& layer)
{
    if (layer.type != Type::Float || (layer.bias && layer.bias->type != Type::Float))
        throw Unsupported("in integers, it must multiply the packet's data, as its first input, by constant weights. "
                          "Use MatMul instead.");
    Value result = layer.weights.constant && layer.input.shape[1] == 1 ? MultiplyFloats(builder, layer)
                                                                       : MultiplyStacks(builder, layer);
    if (layer.alpha != 1)
        result = WithScalar(builder, Elementwise::Mul, result, layer.alpha);
    return layer.bias ? Binary(builder, Elementwise::Add, result, *layer.bias) : result;
}

}

Value PrepareInput(Builder& builder, const Value& input, const Value& weights)
{
    RequireType(input, Type::Float);
    RequireType(weights, Type::Float);
    if (input.Size() == 0 || weights.Size() == 0)
        throw Unsupported("it works on an empty tensor. Remove that part of the network.");
    if (!input.table || !weights.scaling || !IsByte(weights.constant->type))
        return builder.AsFloats(input);
    if (ZeroPointOf(*input.table, input.scale))
        return input;

    // Other byte values can be requantised with a table, if all are multiples of the scale within a range of 256 steps
    // that includes 0.
    Table steps{};
    bool fits = true;
    for (int byte = 0; fits && byte < 256; ++byte)
    {
        steps[byte] = std::nearbyint((*input.table)[byte] / input.scale);
        fits = static_cast<float>(steps[byte]) * input.scale == (*input.table)[byte];
    }
    const double zeroPoint = -std::min(*std::min_element(steps.begin(), steps.end()), 0.0);
    if (!fits || std::max(*std::max_element(steps.begin(), steps.end()), 0.0) + zeroPoint > 255)
        return builder.AsFloats(input);

    const Index order = MemoryOrder(input);
    Value bytes = Map(builder, Selected(input, {input.Size()}, order), Type::Uint8,
                      [&](double x) { return std::nearbyint(x / input.scale) + zeroPoint; });
    bytes = Selected(builder.Store(bytes, Type::Uint8), input.shape, Inverse(order));
    Value result =
        Map(builder, bytes, Type::Float, [&](double x) { return static_cast<float>(x - zeroPoint) * input.scale; });
    result.scale = input.scale;
    return WithBatch(result, input.batch);
}

Value AddLayer(Builder& builder, Layer layer)
{
    const std::int64_t groups = layer.input.shape[1];
    if (layer.bias)
    {
        if (layer.bias->type != Type::Int32)
            RequireType(*layer.bias, Type::Float);
        layer.bias = Expanded(*layer.bias, {1, groups * layer.columns});
    }
    if (!layer.input.table)
        return AddFloatLayer(builder, layer);

    const std::int64_t wanted =
        std::max((BundleColumns + layer.columns - 1) / layer.columns, (groups + MaxBundles - 1) / MaxBundles);
    const std::int64_t bundle = std::clamp<std::int64_t>(MaxAsymmetricDepth / layer.input.shape[2], 1, wanted);
    std::vector<Value> results;
    for (std::int64_t first = 0; first < groups; first += bundle)
        results.push_back(AddBundle(builder, layer, first, std::min(bundle, groups - first)));
    return builder.Concatenate(results, 1);
}

}
