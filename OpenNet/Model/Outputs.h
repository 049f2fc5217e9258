#pragma once

#include "OpenNet/Model/Graph.h"

namespace OpenNet::Internal::Neural
{

/// What one of a graph's outputs says about the classes.
struct OutputSource
{
    std::string output;
    /// The tensor that has a score for each class. For an output that is a class or a label, it is what that is
    /// picked from.
    std::string scores;
    /// The ArgMax that picks it, if any.
    const Node* argMax = nullptr;
    /// Empty unless the graph names its classes.
    std::vector<std::string> labels = {};
    bool isClass = false;
};

/// Follows an output back through the nodes that only pick, name or rearrange its classes.
OutputSource TraceOutput(const Graph& graph, const std::string& output);

}
