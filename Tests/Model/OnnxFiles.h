#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace OpenNet::Test
{

/// The bytes of a model with opset 20. `graph` is in ONNX's text form, from its inputs on. `patch` is a ModelProto in
/// protobuf's text form, which is merged into it.
std::string Compile(const std::string& graph, const std::string& patch = "");

/// One of ONNX's own cases, with all inputs but the first made constants.
struct ConformanceCase
{
    explicit ConformanceCase(const std::filesystem::path& folder);

    std::string model;
    /// As it lies in memory.
    std::string input;
    /// By the name of each output.
    std::map<std::string, std::vector<float>> outputs;
};

}
