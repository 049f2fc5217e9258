#include "OpenNet/Model/Operators/Operators.h"

#include <algorithm>
#include <numeric>

namespace OpenNet::Internal::Neural
{

namespace
{

/// Returns the place within an axis that stands in for one beyond its ends.
std::int64_t PlaceWithin(std::int64_t place, std::int64_t length, const std::string& mode)
{
    if (mode == "edge" || length == 1)
        return std::clamp<std::int64_t>(place, 0, length - 1);
    const std::int64_t period = mode == "wrap" ? length : 2 * length - 2;
    place = (place % period + period) % period;
    return place < length ? place : period - place;
}

/// A negative amount of padding cuts the axis instead.
Value PadAxis(Builder& builder, Value value, std::size_t axis, std::int64_t before, std::int64_t after,
              const std::string& mode, const Value& fill)
{
    RequireWithinPacket(value, axis);
    const std::int64_t length = value.shape[axis];
    if (std::min(before, after) < -length || before + after + length <= 0 || length == 0)
        throw Damaged("its pads leave nothing of axis {}", axis);
    if (mode == "constant" && std::max(before, after) > 0)
    {
        Shape shape = value.shape;
        shape[axis] = 1;
        value = Join(builder, {value, WithBatch(Expanded(fill, shape), value.batch)}, axis);
    }
    Shape places;
    for (std::int64_t place = -before; place < length + after; ++place)
        places.push_back(mode != "constant"             ? PlaceWithin(place, length, mode)
                         : place >= 0 && place < length ? place
                                                        : length);
    builder.CountElements(value.Size() / length * std::ssize(places));
    return Take(builder, value, IntegerConstant({std::ssize(places)}, places), axis);
}

Shape AxesOrFirst(const std::optional<Shape>& axes, std::size_t count)
{
    Shape first(count);
    std::iota(first.begin(), first.end(), 0);
    return axes.value_or(first);
}

}

Value Slice(NodeContext& context)
{
    const Value& value = context[0];
    const Shape starts = context.List("starts", 1).value_or(Shape());
    const Shape ends = context.List("ends", 2).value_or(Shape());
    const Shape axes = AxesOrFirst(context.List("axes", 3), starts.size());
    const Shape steps = context.Has(4) ? context.Constant(4).Integers() : Shape(starts.size(), 1);
    if (ends.size() != starts.size() || axes.size() != starts.size() || steps.size() != starts.size() ||
        std::find(steps.begin(), steps.end(), 0) != steps.end())
        throw Damaged("its starts, ends, axes and steps differ in number, or a step is 0");
    ToAxisSet(axes, value.Rank());

    const Shape full = context.builder.batching.FullShape(value);
    Shape shape = value.shape;
    Shape strides = StridesOf(shape);
    std::int64_t offset = 0;
    for (std::size_t i = 0; i < axes.size(); ++i)
    {
        const std::size_t axis = ToAxis(axes[i], value.Rank());
        const std::int64_t length = full[axis];
        if (length == 0)
            continue;
        const std::int64_t step = std::clamp(steps[i], -length, length);
        const auto bound = [&](std::int64_t at, std::int64_t least) {
            return std::clamp(at < 0 ? at + length : at, least, step > 0 ? length : length - 1);
        };
        const std::int64_t start = bound(starts[i], 0);
        const std::int64_t distance = bound(ends[i], step > 0 ? 0 : -1) - start;
        if (start == 0 && distance == length && step == 1)
            continue;

        RequireWithinPacket(value, axis);
        shape[axis] = std::max<std::int64_t>((distance + step + (step > 0 ? -1 : 1)) / step, 0);
        offset += start * strides[axis];
        strides[axis] *= step;
    }
    return WithBatch(Selected(value, shape, StridedIndex(shape, strides, offset)), value.batch);
}

Value SplitAlongAxis(NodeContext& context)
{
    const Value& value = context[0];
    const std::size_t axis = ToAxis(context.Integer("axis", 0), value.Rank());
    RequireWithinPacket(value, axis);
    const std::int64_t length = value.shape[axis];
    const auto count = static_cast<std::int64_t>(context.OutputQty());
    RequireAtMost(count, MaxNodes, "parts");
    Shape even(count, (length + count - 1) / count);
    even.back() = length - (count - 1) * even.front();
    const Shape sizes = context.List("split", 1).value_or(even);
    if (context.Integer("num_outputs", count) != count || std::ssize(sizes) != count ||
        std::ranges::any_of(sizes, [&](std::int64_t size) { return size < 0 || size > length; }) ||
        std::reduce(sizes.begin(), sizes.end()) != length)
        throw Damaged("it cannot split {} elements into {} such parts", length, count);

    for (std::int64_t part = 1, first = sizes[0]; part < count; first += sizes[part++])
        context.laterOutputs.push_back(WithBatch(Narrowed(value, axis, first, sizes[part]), value.batch));
    return WithBatch(Narrowed(value, axis, 0, sizes[0]), value.batch);
}

Value Tile(NodeContext& context)
{
    const Shape repeats = context.Constant(1).Integers();
    Value value = context[0];
    if (repeats.size() != value.Rank())
        throw Damaged("it has {} repeats for {} axes", repeats.size(), value.Rank());
    for (std::size_t axis = 0; axis < repeats.size(); ++axis)
    {
        if (repeats[axis] == 1)
            continue;
        // The copies are a new axis ahead of this one, which is then merged with it.
        RequireWithinPacket(value, axis);
        const Batching& batching = context.builder.batching;
        Shape shape = batching.FullShape(value);
        Shape copies = Joined(Joined(Axes(shape, 0, axis), {1}), Axes(shape, axis));
        value = batching.Reshape(value, copies);
        copies[axis] = repeats[axis];
        value = batching.Expand(value, copies);
        shape[axis] = Product({shape[axis], repeats[axis]});
        value = batching.Reshape(value, shape);
        context.builder.CountElements(value.Size());
    }
    return value;
}

Value Pad(NodeContext& context)
{
    Value value = context[0];
    const std::string mode = context.Find<std::string>("mode").value_or("constant");
    const Shape pads = context.List("pads", 1).value_or(Shape());
    const Shape axes = AxesOrFirst(context.List("axes", 3), value.Rank());
    ToAxisSet(axes, value.Rank());
    if (pads.size() != 2 * axes.size() || (mode != "constant" && mode != "edge" && mode != "reflect" && mode != "wrap"))
        throw Damaged("it needs two pads for each axis, and a known mode");
    const double number = context.Has(2) ? context.Scalar(2) : context.Find<float>("value").value_or(0);
    const Value fill = CastTo(context.builder, FloatConstant({}, {static_cast<float>(number)}), value.type);

    for (std::size_t i = 0; i < axes.size(); ++i)
        if (const std::int64_t before = pads[i], after = pads[axes.size() + i]; before != 0 || after != 0)
        {
            RequireAtMost(std::max(before, after), MaxInputSize, "elements of padding");
            value = PadAxis(context.builder, value, ToAxis(axes[i], value.Rank()), before, after, mode, fill);
        }
    return value;
}

}
