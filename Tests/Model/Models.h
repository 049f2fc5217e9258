#pragma once

#include "Tests/Model/OnnxFiles.h"
#include "Tests/Support/Check.h"
#include "Tests/Support/Environment.h"

#include <OpenNet/Model.h>

namespace OpenNet::Test
{

constexpr const char* Classifier = "Models/protocols.onnx";

/// The models in a folder under Tests/Model/Fixtures.
std::vector<std::string> Fixtures(const std::string& folder);

/// Rows of input for a fixture, and what ONNX Runtime made of them.
struct Expected
{
    Expected(const std::string& path, const Model& model);

    std::string input;
    std::vector<float> output;
};

std::string RandomRows(const Model& model, std::size_t rowQty);

Status Load(Model& model, const std::string& bytes);

/// On the test processor, unless another is given.
std::vector<float> Run(Model& model, const std::string& rows, Processor* processor = nullptr);

std::string Displayed(const Model& model);

}
