#include "OpenNet/Model/Operators/Windows.h"

#include <algorithm>

namespace OpenNet::Internal::Neural
{

namespace
{

struct Axis
{
    std::int64_t length;
    std::int64_t stride;
    std::int64_t dilation;
    std::int64_t before;
    std::int64_t after;
};

Shape ReadList(NodeContext& context, const char* name, std::size_t count, std::int64_t least)
{
    Shape list = context.Find<Shape>(name).value_or(Shape(count, least));
    if (list.size() != count ||
        std::any_of(list.begin(), list.end(), [&](std::int64_t x) { return x < least || x > MaxElements; }))
        throw Damaged("its attribute {} is out of range, or does not have {} entries", name, count);
    return list;
}

/// Computes any automatic padding, and returns the number of windows along the axis.
std::int64_t Place(Axis& axis, std::int64_t taps, const std::string& mode, bool ceiling)
{
    const std::int64_t span = (taps - 1) * axis.dilation + 1;
    if (mode != "NOTSET" && (axis.before != 0 || axis.after != 0))
        throw Damaged("it has both pads and auto_pad");
    if (mode == "SAME_UPPER" || mode == "SAME_LOWER")
    {
        const std::int64_t places = (axis.length + axis.stride - 1) / axis.stride;
        const std::int64_t total = std::max<std::int64_t>((places - 1) * axis.stride + span - axis.length, 0);
        axis.before = (total + (mode == "SAME_LOWER" ? 1 : 0)) / 2;
        axis.after = total - axis.before;
        return places;
    }
    if (mode != "NOTSET" && mode != "VALID")
        throw Damaged("its auto_pad is \"{}\"", Printable(mode));

    const std::int64_t room = axis.before + axis.length + axis.after - span + (ceiling ? axis.stride - 1 : 0);
    if (room < 0)
        throw Damaged("its window of {} is longer than its input of {}", span, axis.length);
    const std::int64_t last = room / axis.stride;
    // Rounding up adds no window that starts past the input.
    return ceiling && last * axis.stride >= axis.before + axis.length ? last : last + 1;
}

}

Windows Slide(NodeContext& context, const Value& input, const Shape& kernel, bool ceiling)
{
    const std::size_t rank = kernel.size();
    const std::int64_t taps = Count(kernel);
    if (rank == 0 || input.Rank() != rank + 2 || taps == 0 || input.Size() == 0)
        throw Damaged("a window of {} does not fit an input of {}", ToString(kernel), ToString(input.shape));
    if (input.batch && input.batch->axis != 0)
        throw CrossesPackets();
    const Shape strides = ReadList(context, "strides", rank, 1);
    const Shape dilations = ReadList(context, "dilations", rank, 1);
    const Shape pads = ReadList(context, "pads", 2 * rank, 0);
    const std::string mode = context.Find<std::string>("auto_pad").value_or("NOTSET");

    Windows windows;
    windows.batch = input.batch;
    std::vector<Axis> axes;
    for (std::size_t i = 0; i < rank; ++i)
    {
        axes.push_back({input.shape[i + 2], strides[i], dilations[i], pads[i], pads[rank + i]});
        windows.places.push_back(Place(axes.back(), kernel[i], mode, ceiling));
    }

    const std::int64_t batch = input.shape[0];
    const std::int64_t channels = input.shape[1];
    const std::int64_t places = Count(windows.places);
    const Shape shape{batch * places, channels, taps};
    RequireAtMost(Count(shape), MaxRowBytes, "elements in its windows");
    context.builder.CountElements(Count(shape));

    const Shape placeStrides = StridesOf(windows.places);
    const Shape tapStrides = StridesOf(kernel);
    const Shape inputStrides = StridesOf(input.shape);
    Index index(Count(shape), Padding);
    windows.inside.resize(places);
    windows.padded.resize(places);
    for (std::int64_t place = 0; place < places; ++place)
        for (std::int64_t tap = 0; tap < taps; ++tap)
        {
            bool inside = true;
            bool padded = true;
            std::int64_t position = 0;
            for (std::size_t i = 0; i < rank; ++i)
            {
                const std::int64_t at = place / placeStrides[i] % windows.places[i] * axes[i].stride +
                                        tap / tapStrides[i] % kernel[i] * axes[i].dilation - axes[i].before;
                inside = inside && at >= 0 && at < axes[i].length;
                padded = padded && at < axes[i].length + axes[i].after;
                position += inside ? at * inputStrides[i + 2] : 0;
            }
            windows.inside[place] += inside ? 1 : 0;
            windows.padded[place] += padded ? 1 : 0;
            for (std::int64_t plane = 0; inside && plane < batch * channels; ++plane)
                index[((plane / channels * places + place) * channels + plane % channels) * taps + tap] =
                    static_cast<std::int32_t>(plane * inputStrides[1] + position);
        }
    windows.view = Selected(input, shape, std::move(index));
    return windows;
}

Value ChannelsBeforePlaces(const Value& result, const Windows& windows)
{
    const std::int64_t places = Count(windows.places);
    const std::int64_t batch = windows.view.shape[0] / places;
    const std::int64_t channels = result.Size() / windows.view.shape[0];
    return WithBatch(Reshaped(Transposed(Reshaped(result, {batch, places, channels}), {0, 2, 1}),
                              Joined({batch, channels}, windows.places)),
                     windows.batch);
}

}
