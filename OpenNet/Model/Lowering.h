#pragma once

#include "OpenNet/Model/Graph.h"
#include "OpenNet/Model/Plan.h"

namespace OpenNet::Internal::Neural
{

constexpr float DefaultInputScale = 1.0F / 255;

/// Lowers the graph to a plan for one packet's bytes. Throws if any part cannot run exactly as ONNX defines it.
Plan Lower(const Graph& graph, float inputScale);

/// Lowers the graph with its whole input as one row of the input's own type, as ONNX's conformance tests need.
Plan LowerWholeTensor(const Graph& graph);

}
