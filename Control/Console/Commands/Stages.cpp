// The commands of the stages that come from files, other than kernels: models, lists of names and sets of patterns.
#include "Control/Console/Session.h"
#include "Control/Console/Swaps.h"
#include "Control/Reports/Report.h"

#include <algorithm>
#include <set>

namespace OpenNet::Console
{

namespace
{

struct StageKind
{
    const char* title;
    SharedRevision (*revisionOf)(const Adapter&);
    std::vector<EarlierVersion> Instance::*history;
};

constexpr StageKind ModelKind{"model", ModelOf, &Instance::modelHistory};
constexpr StageKind NamesKind{"name list", NameListOf, &Instance::nameHistory};
constexpr StageKind PatternsKind{"pattern set", PatternsOf, &Instance::patternHistory};

/// Where adapters have stages of their own, a load goes only to those that have one of its kind.
void LoadStage(Request& request, const StageKind& kind, const std::function<bool(const std::vector<Adapter*>&)>& swap)
{
    std::vector<Adapter*> adapters = request.instance.Receivers();
    const auto hasNone = [&](const Adapter* adapter) { return kind.revisionOf(*adapter)->GetName() == nullptr; };
    if (request.instance.hasStagesByAdapter && !std::ranges::all_of(adapters, hasNone))
        std::erase_if(adapters, hasNone);
    const bool changed = swap(adapters);
    request.Note("{}", SwapText(kind.title, changed, *kind.revisionOf(*adapters.front())));
}

void LoadModelFile(Request& request)
{
    LoadStage(request, ModelKind,
              [&](const auto& adapters) { return SwapModel(request.instance, adapters, request.Path()); });
}

void LoadNameFiles(Request& request)
{
    Words paths;
    for (const std::string& typed : request.arguments)
        paths.push_back(request.session.Path(typed));
    LoadStage(request, NamesKind, [&](const auto& adapters) { return SwapNames(request.instance, adapters, paths); });
}

void LoadPatternFile(Request& request)
{
    LoadStage(request, PatternsKind,
              [&](const auto& adapters) { return SwapPatterns(request.instance, adapters, request.Path()); });
}

template <const StageKind& Kind>
void RestoreStage(Request& request)
{
    request.Note("The {} is again {}.", Kind.title,
                 VersionText(*RollBackLatest(request.instance, request.instance.*Kind.history, Kind.title)));
}

template <const StageKind& Kind>
void DisplayStages(Request& request)
{
    std::set<std::string> shown;
    for (const Adapter* adapter : request.instance.Adapters())
        if (const SharedRevision stage = Kind.revisionOf(*adapter);
            stage->GetName() != nullptr && shown.insert(stage->GetHash()).second)
            request.Display(*stage);
    if (shown.empty())
        request.Note("No adapter has a {}.", Kind.title);
}

}

std::vector<Command> StageCommands()
{
    return {
        {"Model Load", "FILE", "Swaps an ONNX model in on every receiving adapter", "protocols.onnx", Holds::Building,
         LoadModelFile},
        {"Model Rollback", "", "Goes back to the one before", "", Holds::Building, RestoreStage<ModelKind>},
        {"Model Display", "", "Describes the models that run", "", Holds::Nothing, DisplayStages<ModelKind>},
        {"Names Load", "FILE...", "Swaps in the list of names to drop or, after --keep-names, to keep", "blocked.txt",
         Holds::Building, LoadNameFiles},
        {"Names Rollback", "", "Goes back to the one before", "", Holds::Building, RestoreStage<NamesKind>},
        {"Names Display", "", "Describes the lists that run", "", Holds::Nothing, DisplayStages<NamesKind>},
        {"Patterns Load", "FILE", "Swaps in the patterns to search for", "patterns.txt", Holds::Building,
         LoadPatternFile},
        {"Patterns Rollback", "", "Goes back to those before", "", Holds::Building, RestoreStage<PatternsKind>},
        {"Patterns Display", "", "Describes the sets that run, with their slow patterns", "", Holds::Nothing,
         DisplayStages<PatternsKind>},
    };
}

}
