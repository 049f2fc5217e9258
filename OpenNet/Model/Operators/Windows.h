#pragma once

#include "OpenNet/Model/Operators/NodeContext.h"

namespace OpenNet::Internal::Neural
{

/// What a convolution or a pooling reads from an input of shape [batch, channels, positions...].
struct Windows
{
    /// The input as [batch * places, channels, taps], with Padding.
    Value view;
    /// Where the windows are, along each axis of positions.
    Shape places;
    /// For each place, its taps within the input, and within the input and its declared padding.
    std::vector<float> inside;
    std::vector<float> padded;
};

/// Reads the attributes strides, dilations, pads and auto_pad. With `ceiling`, a last window may overhang.
Windows Slide(NodeContext& context, const Value& input, const Shape& kernel, bool ceiling);

/// A result of shape [batch * places, channels], as [batch, channels, places...].
Value ChannelsBeforePlaces(const Value& result, const Windows& windows);

}
