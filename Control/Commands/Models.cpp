#include "Control/Report.h"
#include "Control/Session.h"
#include "Control/Swaps.h"

#include <set>

namespace OpenNet::Console
{

namespace
{

void LoadModelFile(Request& request)
{
    const std::vector<Adapter*> adapters = request.instance.Receivers();
    const bool changed = SwapModel(request.instance, adapters, request.Path());
    request.Note("{}", SwapText("model", changed, *ModelOf(*adapters.front())));
}

void RollBackModel(Request& request)
{
    const Adapter& adapter = RollBack(request.instance, request.instance.modelHistory);
    request.Note("The model is again {}.", VersionText(*ModelOf(adapter)));
}

void DisplayModels(Request& request)
{
    std::set<std::string> shown;
    for (const Adapter* adapter : request.instance.Adapters())
        if (const SharedRevision model = ModelOf(*adapter);
            model->GetName() != nullptr && shown.insert(model->GetHash()).second)
            request.Display(*model);
    if (shown.empty())
        request.Note("No adapter has a model.");
}

}

std::vector<Command> ModelCommands()
{
    return {
        {"Model Load", "FILE", "Swaps a quantized ONNX model in on every receiving adapter", "protocols.onnx",
         Holds::Building, LoadModelFile},
        {"Model Rollback", "", "Goes back to the one before", "", Holds::Building, RollBackModel},
        {"Model Display", "", "Describes the models that run", "", Holds::Nothing, DisplayModels},
    };
}

}
