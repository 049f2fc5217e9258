#pragma once

#include "OpenNet/Model/Graph.h"
#include "OpenNet/Model/Plan.h"

#include <OpenNet/Model.h>

namespace OpenNet::Internal::Neural
{

/// Returns the text that Model::Display prints.
std::string Describe(const Graph& graph, const Plan& plan, const Model::Config& config,
                     const std::vector<std::string>& labels);

}
