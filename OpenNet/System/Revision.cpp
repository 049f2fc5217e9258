#include "OpenNet/Core/Access.h"
#include "OpenNet/System/Changes.h"

#include <OpenNet/Revision.h>

#include <variant>

namespace OpenNet
{

using namespace Internal;

namespace
{
using SharedNames = std::shared_ptr<const LoadedNames>;
using SharedPatterns = std::shared_ptr<const CompiledPatterns>;
}

struct Internal::RevisionState
{
    /// Null if there was no such stage.
    [[nodiscard]] const Provenance* Origin() const
    {
        if (const BuiltKernel* kernel = std::get_if<BuiltKernel>(&stage))
            return kernel->program != nullptr ? &kernel->program->Origin() : nullptr;
        if (const SharedNames* names = std::get_if<SharedNames>(&stage))
            return *names != nullptr ? &(*names)->origin : nullptr;
        if (const SharedPatterns* patterns = std::get_if<SharedPatterns>(&stage))
            return *patterns != nullptr ? &(*patterns)->origin : nullptr;
        const auto& model = std::get<ModelSnapshot>(stage);
        return model.function != nullptr ? &model.origin : nullptr;
    }

    std::variant<BuiltKernel, ModelSnapshot, SharedNames, SharedPatterns> stage;
};

Revision::Revision() : mState(std::make_unique<RevisionState>()) {}

Revision::~Revision() = default;

const char* Revision::GetName() const
{
    return mState->Origin() != nullptr ? mState->Origin()->name.c_str() : nullptr;
}

const char* Revision::GetFile(unsigned int index) const
{
    const Provenance* origin = mState->Origin();
    return origin != nullptr && index < origin->files.size() ? origin->files[index].c_str() : nullptr;
}

const char* Revision::GetHash() const
{
    return mState->Origin() != nullptr ? mState->Origin()->hash.c_str() : "";
}

uint64_t Revision::GetLoadTime() const
{
    return mState->Origin() != nullptr ? mState->Origin()->loaded_ns : 0;
}

Kernel* Revision::GetKernel() const
{
    const BuiltKernel* kernel = std::get_if<BuiltKernel>(&mState->stage);
    return kernel != nullptr && kernel->state != nullptr ? kernel->state->owner.load() : nullptr;
}

Status Revision::GetModelConfig(Model::Config* out) const
{
    return Guard([&] {
        const ModelSnapshot* model = std::get_if<ModelSnapshot>(&mState->stage);
        NotNull(out);
        Require(model != nullptr && model->inputScale != 0, STATUS_MODEL_NOT_LOADED);
        *out = {model->inputFrom, model->inputScale, {}};
    });
}

Status Revision::ConfigureModel(Model* model) const
{
    return Guard([&] {
        const ModelSnapshot* own = std::get_if<ModelSnapshot>(&mState->stage);
        Require(own != nullptr && own->inputScale != 0, STATUS_MODEL_NOT_LOADED);
        SetChoices(*NotNull(model), own->choices);
    });
}

Status Revision::Display(FILE* out) const
{
    return Guard([&] {
        const Provenance* origin = mState->Origin();
        if (origin == nullptr)
            return fmt::print(NotNull(out), "None\n");
        fmt::print(NotNull(out), "{}\n", origin->name);
        for (const std::string& file : origin->files)
            if (file != origin->name)
                fmt::print(out, "With: {}\n", file);
        if (!origin->hash.empty())
            fmt::print(out, "SHA-256: {}\n", origin->hash);
        if (const ModelSnapshot* model = std::get_if<ModelSnapshot>(&mState->stage))
            fmt::print(out, "{}", model->description);
        if (const SharedNames* names = std::get_if<SharedNames>(&mState->stage))
            fmt::print(out, "{}", (*names)->Description());
        if (const SharedPatterns* patterns = std::get_if<SharedPatterns>(&mState->stage))
            fmt::print(out, "{}", (*patterns)->description);
    });
}

Status Adapter::GetFilterRevision(Revision* out) const
{
    return GetFilterRevisionAt(0, out);
}

Status Adapter::GetFilterRevisionAt(unsigned int index, Revision* out) const
{
    return Guard([&] {
        const StageSettings settings = SystemOf(AdapterImpl::Of(this)).SettingsOf(AdapterImpl::Of(this));
        Access::State(*NotNull(out)).stage =
            settings.HasFilter() && index < settings.kernels.size() ? settings.kernels[index] : BuiltKernel();
    });
}

Status Adapter::GetModelRevision(Revision* out) const
{
    return Guard([&] {
        Access::State(*NotNull(out)).stage = SystemOf(AdapterImpl::Of(this)).SettingsOf(AdapterImpl::Of(this)).model;
    });
}

Status Adapter::GetNameListRevision(Revision* out) const
{
    return Guard([&] {
        Access::State(*NotNull(out)).stage =
            SystemOf(AdapterImpl::Of(this)).SettingsOf(AdapterImpl::Of(this)).names.list;
    });
}

Status Adapter::GetPatternsRevision(Revision* out) const
{
    return Guard([&] {
        Access::State(*NotNull(out)).stage =
            SystemOf(AdapterImpl::Of(this)).SettingsOf(AdapterImpl::Of(this)).patterns.set;
    });
}

Status Adapter::Restore(const Revision& revision)
{
    return RestoreAt(0, revision);
}

Status Adapter::RestoreAt(unsigned int index, const Revision& revision)
{
    return ChangeStages(this, [&](AdapterImpl& self, StageSettings& settings) {
        const auto& stage = Access::State(revision).stage;
        if (const ModelSnapshot* model = std::get_if<ModelSnapshot>(&stage))
            settings.model = *model;
        else if (const SharedNames* names = std::get_if<SharedNames>(&stage))
            settings.names.list = *names;
        else if (const SharedPatterns* patterns = std::get_if<SharedPatterns>(&stage))
            settings.patterns.set = *patterns;
        else if (const auto& kernel = std::get<BuiltKernel>(stage))
        {
            RequireFilterAt(self, settings, index);
            settings.kernels[index] = kernel;
        }
        else
            throw Error(STATUS_CODE_NOT_SET, "The revision has no filter, or its Kernel has been destroyed.");
    });
}

}
