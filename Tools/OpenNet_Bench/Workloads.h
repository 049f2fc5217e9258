#pragma once

#include "Tools/OpenNet_Bench/Row.h"
#include "Tools/OpenNet_Bench/Settings.h"

namespace OpenNet::Bench
{

// Docs/Performance.md describes them. Each throws if a result is wrong.

// Packets.cpp
std::vector<Row> RunC1(const Settings& settings);
std::vector<Row> RunG1(const Settings& settings);
std::vector<Row> RunG2(const Settings& settings);
std::vector<Row> SweepQueues(const Settings& settings);
std::vector<Row> SweepSwapSizes(const Settings& settings);

// Models.cpp
std::vector<Row> RunC4(const Settings& settings);
std::vector<Row> RunG3(const Settings& settings);
std::vector<Row> RunG4(const Settings& settings);
std::vector<Row> RunG5(const Settings& settings);
std::vector<Row> SweepModelSizes(const Settings& settings);

// FloatModels.cpp
std::vector<Row> RunC11(const Settings& settings);
std::vector<Row> RunG13(const Settings& settings);

// ToolModels.cpp
std::vector<Row> RunC9(const Settings& settings);
std::vector<Row> RunC10(const Settings& settings);
std::vector<Row> RunC12(const Settings& settings);
std::vector<Row> RunG12(const Settings& settings);

// Link.cpp
Row PinnedCopy(const Settings& settings, const char* workload);

// Gemm/Gemm.cpp
std::vector<Row> RunC3(const Settings& settings);
std::vector<Row> RunG6(const Settings& settings);

// WholeTool.cpp
std::vector<Row> RunC2(const Settings& settings);
std::vector<Row> RunStream(const Settings& settings);
std::vector<Row> RunFootprint(const Settings& settings);

// FlowRecords.cpp
std::vector<Row> RunC6(const Settings& settings);
std::vector<Row> RunC7(const Settings& settings);
std::vector<Row> RunFlowMemory(const Settings& settings);

// FlowRates.cpp
std::vector<Row> RunG8(const Settings& settings);
std::vector<Row> SweepFlows(const Settings& settings);

// Names.cpp
std::vector<Row> RunNames(const Settings& settings);

// Patterns/Search.cpp
std::vector<Row> RunC8(const Settings& settings);
std::vector<Row> RunG9(const Settings& settings);
std::vector<Row> RunG10(const Settings& settings);
std::vector<Row> RunG11(const Settings& settings);

// Lossless/Search.cpp
std::vector<Row> RunLossless(const Settings& settings);

// Statistics.cpp
std::vector<Row> RunStats(const Settings& settings);

// Latency.cpp
std::vector<Row> RunC5(const Settings& settings);
std::vector<Row> RunG7(const Settings& settings);
std::vector<Row> SweepLoad(const Settings& settings);

}
