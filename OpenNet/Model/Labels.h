#pragma once

#include <OpenNet/Status.h>

#include <string>
#include <vector>

namespace OpenNet::Internal::Neural
{

/// Splits a list at its commas. Throws `refusal` unless it has `count` different names, each fit to print.
std::vector<std::string> ParseLabels(std::string_view list, std::size_t count, Status refusal);

/// Returns the labels of a file as a list for ParseLabels.
std::string ReadLabelFile(const std::string& path);
std::vector<std::string> NumberedLabels(std::size_t count);

}
