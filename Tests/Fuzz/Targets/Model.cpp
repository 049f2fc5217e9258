// The input is an ONNX file. It is taken as far as a model goes without a device.

#include "OpenNet/Core/Error.h"
#include "OpenNet/Model/Description.h"
#include "OpenNet/Model/Labels.h"
#include "OpenNet/Model/Lowering.h"
#include "OpenNet/Model/Onnx/Reader.h"
#include "Tests/Fuzz/Targets/Soundness.h"
#include "Tests/Fuzz/Targets/Targets.h"

namespace OpenNet::Fuzz
{

bool RunModel(std::string_view input)
try
{
    namespace Neural = Internal::Neural;
    const Neural::Graph graph = Neural::ReadOnnx(input, "Tests/Model/Fixtures/Networks");
    const Neural::Plan plan = Neural::Lower(graph, {.takesFloats = graph.metadata.contains("input_from")});
    Expect(Neural::IsSound(plan), "the plan stays within its memory");
    const std::vector<std::string> labels = Neural::LabelsOf(graph, plan);
    const Model::Config config{Model::INPUT_FROM_PAYLOAD, Neural::DefaultInputScale, {}};
    Expect(Neural::Describe(graph, plan, config, labels).ends_with('\n'), "the description is whole lines");
    return true;
}
catch (const Internal::Error& refusal)
{
    Expect(std::string_view(refusal.what()).ends_with('.'), "a refusal is a sentence");
    return false;
}

Inputs ModelSeeds()
{
    return ReadFolder("Tests/Model/Fixtures", ".onnx");
}

}
