#pragma once

#include "OpenNet/Model/Operators/NodeContext.h"

namespace OpenNet::Internal::Neural
{

/// What a convolution or a pooling reads from an input of shape [batch, channels, positions...].
struct Windows
{
    /// The input as [batch * places, channels, taps], with Padding.
    Value view;
    /// That of the input, and so of the result.
    std::optional<BatchAxis> batch;
    /// The number of window positions ("places") along each spatial axis.
    Shape places;
    /// For each place, the number of kernel taps that fall inside the input, and inside the padded input.
    std::vector<float> inside;
    std::vector<float> padded;
};

/// Reads the attributes strides, dilations, pads and auto_pad. With `ceiling`, a last window may overhang.
Windows Slide(NodeContext& context, const Value& input, const Shape& kernel, bool ceiling);

/// Rearranges a result of shape [batch * places, channels] to [batch, channels, places...].
Value ChannelsBeforePlaces(const Value& result, const Windows& windows);

}
