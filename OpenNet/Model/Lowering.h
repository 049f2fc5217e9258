#pragma once

#include "OpenNet/Model/Graph.h"
#include "OpenNet/Model/Plan.h"

namespace OpenNet::Internal::Neural
{

constexpr float DefaultInputScale = 1.0F / 255;

/// The plan for one packet's bytes. Whatever in the graph cannot run exactly as ONNX defines it is refused.
Plan Lower(const Graph& graph, float inputScale);

/// The plan for the graph's whole input as one row of its own type, which is what ONNX's conformance cases give.
Plan LowerWholeTensor(const Graph& graph);

}
