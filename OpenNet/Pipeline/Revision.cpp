#include "OpenNet/Core/Access.h"
#include "OpenNet/Pipeline/Changes.h"

#include <OpenNet/Revision.h>

#include <variant>

namespace OpenNet
{

using namespace Internal;

struct Internal::RevisionState
{
    /// Null if there was no such step.
    [[nodiscard]] const Provenance* Origin() const
    {
        if (const Filter* filter = std::get_if<Filter>(&step))
            return filter->program != nullptr ? &filter->program->Origin() : nullptr;
        const auto& model = std::get<ModelSnapshot>(step);
        return model.function != nullptr ? &model.origin : nullptr;
    }

    std::variant<Filter, ModelSnapshot> step;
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
    const Filter* filter = std::get_if<Filter>(&mState->step);
    return filter != nullptr && filter->kernel != nullptr ? filter->kernel->owner.load() : nullptr;
}

Status Revision::GetModelConfig(Model::Config* out) const
{
    return Guard([&] {
        const ModelSnapshot* model = std::get_if<ModelSnapshot>(&mState->step);
        NotNull(out);
        Require(model != nullptr && model->inputScale != 0, STATUS_MODEL_NOT_LOADED);
        *out = {model->inputFrom, model->inputScale, {}};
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
        if (const ModelSnapshot* model = std::get_if<ModelSnapshot>(&mState->step))
            fmt::print(out, "{}", model->description);
    });
}

Status Adapter::GetFilterRevision(Revision* out) const
{
    return Guard([&] {
        const Filter filter = AdapterImpl::Of(this).CurrentSteps().filter;
        Access::State(*NotNull(out)).step = filter ? filter : Filter();
    });
}

Status Adapter::GetModelRevision(Revision* out) const
{
    return Guard([&] { Access::State(*NotNull(out)).step = AdapterImpl::Of(this).CurrentSteps().model; });
}

Status Adapter::Restore(const Revision& revision)
{
    return ChangeSteps(this, [&](AdapterImpl& self, Steps& steps) {
        const auto& step = Access::State(revision).step;
        if (const ModelSnapshot* model = std::get_if<ModelSnapshot>(&step))
        {
            steps.model = *model;
            return;
        }
        const auto& filter = std::get<Filter>(step);
        if (!filter)
            throw Error(STATUS_CODE_NOT_SET, "The revision has no filter, or its Kernel has been destroyed.");
        Require(steps.filter || self.GetReception() != nullptr, STATUS_FILTER_NOT_SET);
        if (filter.program->GetDevice() != DeviceOf(self.processor))
            throw Error(STATUS_INVALID_PROCESSOR, "{} was built for another processor than that of {}.",
                        filter.program->Name(), self.name);
        steps.filter = filter;
    });
}

}
