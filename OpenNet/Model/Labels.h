#pragma once

#include <OpenNet/Status.h>

#include <string>
#include <vector>

namespace OpenNet::Internal::Neural
{

/// Splits a list at its commas. Throws the status `refusal` unless there are `count` distinct, printable names.
std::vector<std::string> ParseLabels(std::string_view list, std::size_t count, Status refusal);

/// Returns the labels of a file as a list for ParseLabels.
std::string ReadLabelFile(const std::string& path);
std::vector<std::string> NumberedLabels(std::size_t count);

}
