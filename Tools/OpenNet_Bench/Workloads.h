#pragma once

#include "Tools/OpenNet_Bench/Row.h"
#include "Tools/OpenNet_Bench/Settings.h"

namespace OpenNet::Bench
{

// Each throws if a result is wrong.

std::vector<Row> RunC1(const Settings& settings);
std::vector<Row> RunC4(const Settings& settings);
std::vector<Row> RunG1(const Settings& settings);
std::vector<Row> RunG3(const Settings& settings);
std::vector<Row> RunG4(const Settings& settings);

}
