#include "Control/Console/Session.h"
#include "Control/Console/Swaps.h"
#include "Control/Reports/Report.h"

#include <algorithm>
#include <set>

namespace OpenNet::Console
{

namespace
{

void LoadModelFile(Request& request)
{
    std::vector<Adapter*> adapters = request.instance.Receivers();
    const auto hasNoModel = [](const Adapter* adapter) { return ModelOf(*adapter)->GetName() == nullptr; };
    if (request.instance.hasStagesByAdapter && !std::ranges::all_of(adapters, hasNoModel))
        std::erase_if(adapters, hasNoModel);
    const bool changed = SwapModel(request.instance, adapters, request.Path());
    request.Note("{}", SwapText("model", changed, *ModelOf(*adapters.front())));
}

void RestoreModel(Request& request)
{
    request.Note("The model is again {}.", VersionText(*RollBackModel(request.instance)));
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
        {"Model Rollback", "", "Goes back to the one before", "", Holds::Building, RestoreModel},
        {"Model Display", "", "Describes the models that run", "", Holds::Nothing, DisplayModels},
    };
}

}
