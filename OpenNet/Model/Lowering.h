#pragma once

#include "OpenNet/Model/Graph.h"
#include "OpenNet/Model/Plan.h"

namespace OpenNet::Internal::Neural
{

constexpr float DefaultInputScale = 1.0F / 255;

struct LoweringOptions
{
    float inputScale = DefaultInputScale;
    /// A row holds the input's floats, and not bytes that stand for them.
    bool takesFloats = false;
    /// The graph's output to give. It may be empty if there is one, or if all of them are a classifier's.
    std::string output = {};

    bool operator==(const LoweringOptions&) const = default;
};

/// Lowers the graph to a plan for one row. Throws if any part cannot run exactly as ONNX defines it.
Plan Lower(const Graph& graph, const LoweringOptions& options = {});

/// Lowers the graph with its whole input as one row of the input's own type, as ONNX's conformance tests need.
Plan LowerWholeTensor(const Graph& graph, const std::string& output = {});

}
