#pragma once

#include "OpenNet/Model/Graph.h"
#include "OpenNet/Model/Plan.h"

#include <OpenNet/Status.h>

#include <string>
#include <vector>

namespace OpenNet::Internal::Neural
{

/// Splits a list at its commas. Throws the status `refusal` unless there are `count` distinct, printable names. One
/// output may also have two.
std::vector<std::string> ParseLabels(std::string_view list, std::size_t count, Status refusal);

/// Returns the labels of a file as a list for ParseLabels.
std::string ReadLabelFile(const std::string& path);

/// Returns the labels of the graph's metadata, or else of its classifier, or else numbers.
std::vector<std::string> LabelsOf(const Graph& graph, const Plan& plan);

}
