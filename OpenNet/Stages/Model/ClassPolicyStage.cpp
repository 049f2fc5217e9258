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
    ClassPolicyStage(std::vector<ScoreRange> passing, const ModelSnapshot& model)
        : mPassing(std::move(passing)), mChecksPayload(model.inputFrom != Model::INPUT_FROM_PAYLOAD)
    {
    }

    std::string Name() const override { return "the class policy"; }

    StageNeeds Needs(const Device& /*device*/) const override
    {
        return {.reads = Columns().set(OPEN_NET_COLUMN_RESULTS).set(OPEN_NET_COLUMN_LAYERS, mChecksPayload),
                .payloadReach = 0};
    }

    std::unique_ptr<DeviceRunner> MakeDeviceRunner(const RunnerContext& context) const override
    {
        const cl::Buffer passing = context.device->Upload(std::as_bytes(std::span(mPassing)));
        cl::Kernel kernel = context.device->LibraryKernel("Stages/class_policy.cl", "ApplyClassPolicy");
        SetArguments(kernel, context.arena, passing, cl_uint{mChecksPayload});
        return std::make_unique<SingleKernelRunner>(kernel, "applying the class policy", passing);
    }

private:
    std::vector<ScoreRange> mPassing;
    bool mChecksPayload;
};

void DropClasses(const ClassPolicy& policy, const std::vector<std::string>& classes, std::vector<ScoreRange>& passing)
{
    const std::set<std::string_view> known(classes.begin(), classes.end());
    const std::set<std::string_view> named(policy.labels.begin(), policy.labels.end());
    for (const std::string& label : policy.labels)
        if (!known.contains(label))
            throw Error(
                STATUS_INVALID_ARGUMENT, "The model has no class '{}'. Its classes are: {}.{}", label,
                fmt::join(classes, ", "),
                classes.size() == 1 ? " To split its one output into two classes, give two labels with --labels." : "");
    for (std::size_t i = 0; i < classes.size(); ++i)
        if (named.contains(classes[i]) != policy.keep)
            passing[i].highest = std::min(passing[i].highest, std::nextafter(policy.threshold, -INFINITY));
}

}

std::vector<ScoreRange> PassingScores(const std::optional<ClassPolicy>& policy, const std::optional<ScoreRange>& limits,
                                      const ModelSnapshot& model)
{
    if (!policy && !limits)
        return {};
    const unsigned outputQty = model.function != nullptr ? model.function->OutputSize() : 0;
    if (limits && outputQty != 1)
        throw Error(STATUS_INVALID_ARGUMENT,
                    "A limit on the score needs a model with one output, and there are {}. For classes, use "
                    "--drop-class with --threshold.",
                    outputQty);
    std::vector<ScoreRange> passing(std::max<std::size_t>(model.labels.size(), outputQty),
                                    limits.value_or(ScoreRange()));
    if (const std::optional<float> boundary = model.Boundary())
        passing[0] = {2 * *boundary - passing[0].highest, 2 * *boundary - passing[0].lowest};
    if (policy)
        DropClasses(*policy, model.labels, passing);
    return passing;
}

std::shared_ptr<const Stage> MakeClassPolicyStage(std::vector<ScoreRange> passing, const ModelSnapshot& model)
{
    return std::make_shared<ClassPolicyStage>(std::move(passing), model);
}

}
