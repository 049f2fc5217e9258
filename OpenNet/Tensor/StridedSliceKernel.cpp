#include "OpenNet/Tensor/OperationData.h"

#include <OpenNet/StridedSliceKernel.h>

#include <algorithm>

namespace OpenNet
{

using namespace Internal;

namespace
{

constexpr std::size_t MaxRank = 4;
constexpr std::size_t VectorBytes = 16;

struct Bounds
{
    const StridedSliceKernel::Coordinates& starts;
    const StridedSliceKernel::Coordinates& ends;
    const StridedSliceKernel::Coordinates& strides;
    std::int32_t beginMask;
    std::int32_t endMask;
    std::int32_t shrinkMask;
};

/// What is taken from one dimension of the input.
struct AxisSlice
{
    std::int64_t start = 0;
    std::int64_t stride = 1;
    std::size_t length = 1;
    bool shrunk = false;
};

AxisSlice Resolve(const Checker& check, const Bounds& bounds, std::size_t i, std::int64_t size)
{
    const auto isSet = [&](std::int32_t mask) { return (mask >> i & 1) != 0; };
    const auto fromEnd = [&](std::int64_t index) { return index < 0 ? index + size : index; };

    const std::int64_t stride = i < bounds.strides.size() ? bounds.strides[i] : 1;
    check.Require(stride != 0, STATUS_INVALID_ARGUMENT, "the stride of input's dimension {} is zero.", i);
    // These bound the start and the end of a slice in this direction.
    const std::int64_t lowest = stride > 0 ? 0 : -1;
    const std::int64_t highest = lowest + size;

    std::int64_t start = 0;
    if (i < bounds.starts.size())
        start = !isSet(bounds.beginMask) ? fromEnd(bounds.starts[i]) : stride > 0 ? 0 : size - 1;
    if (isSet(bounds.shrinkMask))
    {
        if (start < 0 || start >= size)
            check.Require(false, STATUS_INVALID_INDEX,
                          "the shrink index {} is outside input's dimension {}, of size {}.", bounds.starts[i], i,
                          size);
        return {start, 1, 1, true};
    }
    start = std::clamp(start, lowest, highest);

    std::int64_t end = size;
    if (i < bounds.ends.size())
        end = !isSet(bounds.endMask) ? std::clamp(fromEnd(bounds.ends[i]), lowest, highest) : stride > 0 ? size : -1;
    const std::int64_t distance = stride > 0 ? end - start : start - end;
    check.Require(distance > 0, STATUS_INVALID_SHAPE, "input's dimension {} from {} to {} by {} leaves output empty.",
                  i, start, end, stride);
    const std::size_t length = DivideUp(distance, std::abs(stride));
    return {start, length == 1 ? 1 : stride, length};
}

class SliceRecipe final : public Recipe
{
public:
    SliceRecipe(const TensorInfo* input, const TensorInfo* output, const Bounds& bounds)
    {
        const Checker check("StridedSliceKernel");
        const TensorShape& from = check.Input("input", input, MaxRank).mShape;
        const std::size_t longest = std::max({bounds.starts.size(), bounds.ends.size(), bounds.strides.size()});
        check.Require(longest <= from.GetRank(), STATUS_INVALID_ARGUMENT,
                      "a list has {} entries, but input {} has rank {}.", longest, ToString(from), from.GetRank());

        TensorShape shape{1};
        std::size_t kept = 0;
        for (std::size_t i = 0; i < from.GetRank(); ++i)
        {
            const AxisSlice& slice =
                mSlices.emplace_back(Resolve(check, bounds, i, static_cast<std::int64_t>(from[i])));
            if (slice.shrunk)
                continue;
            mInOrder.at(kept) = slice.start == 0 && slice.stride == 1 && slice.length == from[i];
            shape[kept++] = slice.length;
        }
        slots = {{"input", *input}, {"output", check.Output(output, shape, input->mType, Inherited(*input)), O_OUT}};

        const std::size_t lanes = VectorBytes / DataType_GetSize(input->mType);
        window = Window(shape, {!mSlices[0].shrunk && mSlices[0].stride == 1 && shape[0] >= lanes ? lanes : 1});
        configId =
            fmt::format("strided_slice_{}_{}_{}", DataType_GetName(input->mType), ToString(from), ToString(shape));
    }

    [[nodiscard]] std::vector<Launch> MakeLaunches(const LaunchRequest& request) const override
    {
        const TensorShape& shape = slots[1].info.mShape;
        Launch launch(request.device, "slice_ops.cl", "strided_slice", Options());
        launch.AddTensor(0, slots[0].info, MaxRank, window);
        launch.AddTensor(1, slots[1].info, MaxRank, window);
        RowAxis planes = PlaneAxis(2, shape);
        planes.inOrder = mInOrder[shape[3] > 1 ? 3 : 2];
        launch.rowAxes = {planes, {1, shape[1], shape[1], 1, mInOrder[1]}};
        if (shape.GetRank() == 1)
            launch.rowAxes = {{0, shape[0], shape[0], window[0].step, mInOrder[0]}};

        // z and w share the third id, where a part of z is contiguous only within one w.
        std::vector<Launch> launches;
        const Window::Dimension& w = request.window[3];
        const std::size_t together = request.window[2] == window[2] ? w.end - w.start : 1;
        for (std::size_t first = w.start; first < w.end; first += together)
        {
            Launch& part = launches.emplace_back(launch);
            part.Cover(request.window);
            part.offset[2] += first * shape[2];
            part.global[2] *= together;
            part.TryHint(request.device, request.tuning.hint);
        }
        return launches;
    }

private:
    /// Slices per-column scales and zero points in the same way as the columns.
    [[nodiscard]] QuantizationInfo Inherited(const TensorInfo& input) const
    {
        const auto slice = [&]<typename T>(const std::vector<T>& all) {
            std::vector<T> taken;
            for (std::int64_t i = 0; all.size() > 1 && taken.size() < mSlices[0].length; ++i)
                taken.push_back(all[mSlices[0].start + i * mSlices[0].stride]);
            return all.size() > 1 ? taken : all;
        };
        return {slice(input.mQuantization.mScales), slice(input.mQuantization.mZeroPoints)};
    }

    [[nodiscard]] std::string Options() const
    {
        // Elements move as bits, so F16 needs nothing of the device and a NaN keeps its payload.
        const std::size_t size = DataType_GetSize(slots[0].info.mType);
        const TensorShape& shape = slots[1].info.mShape;
        std::string options = fmt::format("-DDATA_TYPE={} -DSRC_DEPTH={} -DDST_DEPTH={}",
                                          size == 1   ? "uchar"
                                          : size == 2 ? "ushort"
                                                      : "uint",
                                          slots[0].info.mShape[2], shape[2]);
        for (std::size_t i = 0; i < mSlices.size(); ++i)
        {
            options += fmt::format(" -DSTART_{0}={1} -DSTRIDE_{0}={2}", i, mSlices[i].start, mSlices[i].stride);
            if (mSlices[i].shrunk)
                options += fmt::format(" -DSHRINK_{}", i);
        }
        if (const std::size_t lanes = window[0].step; lanes > 1)
            options += fmt::format(" -DVEC_SIZE={} -DLAST_ACCESSED_X={}", lanes, shape[0] - lanes);
        return options;
    }

    std::vector<AxisSlice> mSlices;
    /// For each output dimension, this says whether it is a whole input dimension in its original order.
    std::array<bool, MaxRank> mInOrder{};
};

}

Status StridedSliceKernel::Configure(const Tensor* input, Tensor* output, const Coordinates& starts,
                                     const Coordinates& ends, const Coordinates& strides, int32_t beginMask,
                                     int32_t endMask, int32_t shrinkAxisMask)
{
    return Guard([&] {
        const Bounds bounds{starts, ends, strides, beginMask, endMask, shrinkAxisMask};
        Adopt(*this, std::make_shared<SliceRecipe>(InfoOf(input), InfoOf(output), bounds), {input, output});
    });
}

Status StridedSliceKernel::Validate(const TensorInfo* input, const TensorInfo* output, const Coordinates& starts,
                                    const Coordinates& ends, const Coordinates& strides, int32_t beginMask,
                                    int32_t endMask, int32_t shrinkAxisMask)
{
    return Guard([&] {
        const SliceRecipe valid(input, output, {starts, ends, strides, beginMask, endMask, shrinkAxisMask});
    });
}

}
