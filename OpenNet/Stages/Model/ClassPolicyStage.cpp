#include "OpenNet/Stages/Model/ClassPolicyStage.h"

#include <fmt/format.h>

#include <set>

namespace OpenNet::Internal
{

namespace
{

class ClassPolicyStage final : public Stage
{
public:
    ClassPolicyStage(const ClassPolicy& policy, const ModelSnapshot& model)
        : mDropped(policy.Resolve(model.labels)), mThreshold(policy.threshold),
          mChecksPayload(model.inputFrom != Model::INPUT_FROM_PAYLOAD)
    {
    }

    std::string Name() const override { return "the class policy"; }

    StageNeeds Needs(const Device& /*device*/) const override
    {
        return {.reads = Columns().set(OPEN_NET_COLUMN_RESULTS).set(OPEN_NET_COLUMN_LAYERS, mChecksPayload)};
    }

    std::unique_ptr<DeviceRunner> MakeDeviceRunner(const RunnerContext& context) const override
    {
        const cl::Buffer dropped = context.device->Upload(std::as_bytes(std::span(mDropped)));
        cl::Kernel kernel = context.device->LibraryKernel("Stages/class_policy.cl", "ApplyClassPolicy");
        SetArguments(kernel, context.arena, dropped, mThreshold, cl_uint{mChecksPayload});
        return std::make_unique<SingleKernelRunner>(kernel, "applying the class policy", dropped);
    }

private:
    std::vector<std::uint8_t> mDropped;
    float mThreshold;
    bool mChecksPayload;
};

}

std::vector<std::uint8_t> ClassPolicy::Resolve(const std::vector<std::string>& classes) const
{
    const std::set<std::string_view> known(classes.begin(), classes.end());
    const std::set<std::string_view> named(labels.begin(), labels.end());
    for (const std::string& label : labels)
        if (!known.contains(label))
            throw Error(STATUS_INVALID_ARGUMENT, "The model has no class '{}'. Its classes are: {}.", label,
                        fmt::join(classes, ", "));
    std::vector<std::uint8_t> dropped(classes.size());
    for (std::size_t i = 0; i < classes.size(); ++i)
        dropped[i] = named.contains(classes[i]) != keep;
    return dropped;
}

std::shared_ptr<const Stage> MakeClassPolicyStage(const ClassPolicy& policy, const ModelSnapshot& model)
{
    return std::make_shared<ClassPolicyStage>(policy, model);
}

}
