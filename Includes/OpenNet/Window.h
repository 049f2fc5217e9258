#pragma once

#include <OpenNet/TensorInfo.h>

namespace OpenNet
{

/// The elements that an operation covers. One work-item takes one step in each dimension.
class OPEN_NET_PUBLIC Window
{
public:
    /// `end` is exclusive. A step of 0 broadcasts, in a window that is only used to set a tensor's arguments.
    struct Dimension
    {
        std::size_t start = 0;
        std::size_t end = 1;
        std::size_t step = 1;

        bool operator==(const Dimension&) const = default;
    };

    Window() = default;
    /// All of `shape`, with each end rounded up to its step.
    explicit Window(const TensorShape& shape, const TensorShape& steps = {1});
    /// Lets `Window({6, 4})` mean a shape, which would otherwise be ambiguous.
    template <std::size_t RANK>
    explicit Window(const std::size_t (&sizes)[RANK]) : Window()
    {
        static_assert(RANK <= TensorShape::MAX_RANK);
        for (std::size_t i = 0; i < RANK; ++i)
            mDimensions[i].end = sizes[i];
    }

    /// `dimension` is below TensorShape::MAX_RANK.
    Dimension& operator[](std::size_t dimension) { return mDimensions[dimension]; }
    const Dimension& operator[](std::size_t dimension) const { return mDimensions[dimension]; }
    bool operator==(const Window&) const = default;

private:
    std::array<Dimension, TensorShape::MAX_RANK> mDimensions;
};

}
