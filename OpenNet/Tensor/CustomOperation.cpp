// This file implements the part of Operation with which users write their own operations.
#include "OpenNet/Device/Includes.h"
#include "OpenNet/Tensor/OperationData.h"

#include <algorithm>

namespace OpenNet
{

using namespace Internal;

namespace
{

constexpr unsigned MaxDeclaredDimensions = 4;

void CheckDimensions(const Checker& check, const std::string& name, unsigned dimensions)
{
    check.Require(dimensions >= 1 && dimensions <= MaxDeclaredDimensions, STATUS_INVALID_ARGUMENT,
                  "{} is declared with {} dimensions, but a kernel takes 1 to 4.", name, dimensions);
}

void CheckFullWindow(const Checker& check, const Window& window)
{
    for (std::size_t i = 0; i < TensorShape::MAX_RANK; ++i)
    {
        const auto [start, end, step] = window[i];
        check.Require(step != 0 && start < end && end <= MaxTensorSize && (end - start) % step == 0,
                      STATUS_INVALID_ARGUMENT,
                      "dimension {} of the window is {} to {} by {}, but must be a whole number of steps, below 2^31.",
                      i, start, end, step);
    }
}

Launch BuildLaunch(Device& device, const SourceCode& code, const std::string& kernelName, const std::string& options)
{
    const auto& source = Access::State(code);
    Require(!source.text.Get().empty(), STATUS_CODE_NOT_SET);
    const BuildResult built =
        device.Build(ExpandIncludes(source.text.Pieces(source.name.empty() ? kernelName : source.name)), options);
    if (built.program() == nullptr)
        throw Error(STATUS_OPEN_CL_ERROR, "{} does not build for {}:\n{}", kernelName, device.Name(), built.log);

    const std::string names = built.program.getInfo<CL_PROGRAM_KERNEL_NAMES>();
    if ((';' + names + ';').find(';' + kernelName + ';') == std::string::npos)
        throw Error(STATUS_INVALID_ARGUMENT, "The code has no kernel named {}. It has: {}", kernelName, names);
    Launch launch;
    launch.program = built.program;
    launch.kernel = kernelName;
    return launch;
}

/// Puts the arguments that `fill` appends to a launch at `index`, and advances that by `count`.
template <typename Fill>
void Place(OperationData& data, unsigned& index, unsigned count, Fill&& fill) noexcept
{
    // No kernel has this many: OpenCL devices allow a few thousand bytes of arguments.
    constexpr std::size_t MaxArguments = 1 << 16;
    const std::size_t first = index;
    index += count;
    if (!data.custom)
        return;
    try
    {
        Require(first < MaxArguments, STATUS_INVALID_INDEX);
        Launch part;
        fill(part);
        std::vector<Argument>& arguments = data.custom->arguments;
        arguments.resize(std::max(arguments.size(), first + part.arguments.size()));
        std::ranges::move(part.arguments, arguments.begin() + static_cast<std::ptrdiff_t>(first));
    }
    catch (...)
    {
        if (!data.custom->failure)
            data.custom->failure = std::current_exception();
    }
}

/// Rebinds kernel arguments that were made for slot 0 to `tensor`. A tensor that is not a parameter of the operation is
/// bound directly, so a group cannot replace it.
void PointAt(const OperationData& data, const Tensor& tensor, Launch& declaration)
{
    TensorData& wanted = DataOf(tensor);
    const auto found = std::ranges::find(data.tensors, wanted.shared_from_this());
    const std::size_t displacement = std::get<OffsetOfSlot>(declaration.arguments.back()).displacement;
    declaration.arguments.pop_back();
    if (found == data.tensors.end())
    {
        declaration.arguments.front() = wanted.Memory();
        Require(wanted.device == data.device, STATUS_INVALID_PROCESSOR);
        return declaration.Add(displacement);
    }
    const auto slot = static_cast<std::size_t>(found - data.tensors.begin());
    declaration.arguments.front() = MemoryOfSlot{slot};
    declaration.arguments.emplace_back(OffsetOfSlot{slot, displacement});
}

/// Returns the row axes of a launch that covers the whole window, with all planes in the third global id. Any other
/// launch has none.
std::vector<RowAxis> RowAxesOf(const Window& window, const Launch& launch)
{
    TensorShape extents{1};
    for (std::size_t i = 0; i < TensorShape::MAX_RANK; ++i)
    {
        if (window[i].start != 0 || (i >= 2 && window[i].step != 1))
            return {};
        extents[i] = window[i].end;
    }
    Range whole = Operation::GwsFromWindow(window);
    whole[2] = PlaneQty(extents);
    if (launch.global != whole)
        return {};
    if (extents.GetRank() == 1)
        return {{0, extents[0], extents[0], window[0].step}};
    return {PlaneAxis(2, extents), {1, extents[1], extents[1], window[1].step}};
}

}

UserKernelEntry Internal::EntryFor(Operation& operation)
{
    OperationData& data = Access::State(operation);
    data.RequireConfigured();
    if (!data.custom)
        return {data.recipe, data.device, data.tuning};

    const auto recipe = std::make_shared<CustomRecipe>(static_cast<const CustomRecipe&>(*data.recipe));
    struct Recording
    {
        CustomState& state;
        ~Recording() { state.recording = nullptr; }
    } const recording{*data.custom};
    data.custom->recording = &recipe->recorded;
    Succeed(operation.Run(recipe->window));

    if (recipe->recorded.size() == 1)
        recipe->recorded[0].rowAxes = RowAxesOf(recipe->window, recipe->recorded[0]);
    return {recipe, data.device, data.tuning};
}

Status Operation::ConfigureKernel(const SourceCode& code, const std::string& kernelName, const std::string& options,
                                  const std::vector<Parameter>& parameters, const Window& window)
{
    return Guard([&] {
        const Checker check(kernelName);
        CheckFullWindow(check, window);
        const auto recipe = std::make_shared<CustomRecipe>();
        recipe->window = window;
        recipe->configId = kernelName;
        for (const std::size_t size : GwsFromWindow(window))
            recipe->configId += fmt::format("_{}", size);
        if (!options.empty())
            recipe->configId += ' ' + options;

        OperationData data;
        std::vector<const Tensor*> tensors;
        std::vector<unsigned> dimensions;
        for (const Parameter& parameter : parameters)
        {
            Slot slot{fmt::format("parameter {}", tensors.size()), {}, parameter.mDirection};
            if (parameter.mTensor != nullptr)
            {
                slot.info = check.Input(slot.name, InfoOf(parameter.mTensor));
                CheckDimensions(check, slot.name, parameter.mDimensions);
                check.Require(slot.Reads() || slot.Writes(), STATUS_INVALID_ARGUMENT, "{} has no direction.",
                              slot.name);
            }
            recipe->slots.push_back(slot);
            tensors.push_back(parameter.mTensor);
            dimensions.push_back(parameter.mDimensions);
            data.tensors.push_back(slot.IsTensor() ? DataOf(*parameter.mTensor).shared_from_this() : nullptr);
            data.scalars.push_back(parameter.mValue);
        }

        data.device = CommonDevice(recipe->slots, tensors);
        data.recipe = recipe;
        data.tuning.target = BestTarget(*data.device);
        data.custom =
            CustomState{Launcher(*data.device, BuildLaunch(*data.device, code, kernelName, options)), dimensions};
        static_cast<OperationData&>(*mState) = std::move(data);
    });
}

void Operation::AddTensorArgument(unsigned dimensions, unsigned& index, const Tensor* tensor, const Window& window)
{
    Place(*mState, index, 2 + 2 * dimensions, [&](Launch& part) {
        const Checker check(GetConfigId());
        CheckDimensions(check, "a tensor", dimensions);
        part.AddTensor(0, check.Input("a tensor argument", InfoOf(tensor)), dimensions, window);
        PointAt(*mState, *tensor, part);
    });
}

void Operation::Add1DTensorArgument(unsigned& index, const Tensor* tensor, const Window& window)
{
    AddTensorArgument(1, index, tensor, window);
}

void Operation::Add2DTensorArgument(unsigned& index, const Tensor* tensor, const Window& window)
{
    AddTensorArgument(2, index, tensor, window);
}

void Operation::Add3DTensorArgument(unsigned& index, const Tensor* tensor, const Window& window)
{
    AddTensorArgument(3, index, tensor, window);
}

void Operation::Add4DTensorArgument(unsigned& index, const Tensor* tensor, const Window& window)
{
    AddTensorArgument(4, index, tensor, window);
}

void Operation::Add1DTensorArgumentIf(bool condition, unsigned& index, const Tensor* tensor, const Window& window)
{
    if (condition)
        AddTensorArgument(1, index, tensor, window);
}

void Operation::Add2DTensorArgumentIf(bool condition, unsigned& index, const Tensor* tensor, const Window& window)
{
    if (condition)
        AddTensorArgument(2, index, tensor, window);
}

void Operation::AddArrayArgument(unsigned dimensions, unsigned& index, const Tensor* array,
                                 const std::vector<std::size_t>& strides_byte, unsigned arrayDimensions,
                                 const Window& window)
{
    Place(*mState, index, 2 + 2 * dimensions, [&](Launch& part) {
        const Checker check(GetConfigId());
        CheckDimensions(check, "an array", dimensions);
        check.Input("an array argument", InfoOf(array));
        check.Require(arrayDimensions <= TensorShape::MAX_RANK &&
                          strides_byte.size() >= std::max(dimensions, arrayDimensions),
                      STATUS_INVALID_ARGUMENT, "an array needs a stride for each of its dimensions, at most 6.");
        part.arguments.emplace_back(MemoryOfSlot{0});
        for (unsigned i = 0; i < dimensions; ++i)
            part.Add(strides_byte[i], strides_byte[i] * window[i].step);
        std::size_t first = 0;
        for (unsigned i = 0; i < arrayDimensions; ++i)
            first += window[i].step == 0 ? 0 : window[i].start * strides_byte[i];
        part.arguments.emplace_back(OffsetOfSlot{0, first});
        PointAt(*mState, *array, part);
    });
}

void Operation::Add1DArrayArgument(unsigned& index, const Tensor* array, const std::vector<std::size_t>& strides_byte,
                                   unsigned arrayDimensions, const Window& window)
{
    AddArrayArgument(1, index, array, strides_byte, arrayDimensions, window);
}

void Operation::AddParameter(unsigned& index, std::size_t position, const Window& window)
{
    const bool known = mState->custom && position < mState->tensors.size();
    const unsigned dimensions = known && mState->tensors[position] ? mState->custom->dimensions[position] : 0;
    Place(*mState, index, dimensions == 0 ? 1 : 2 + 2 * dimensions, [&](Launch& part) {
        Checker(GetConfigId()).Require(known, STATUS_INVALID_INDEX, "there is no parameter {}.", position);
        if (dimensions == 0)
            part.arguments.emplace_back(ScalarOfSlot{position});
        else
            part.AddTensor(position, mState->recipe->slots[position].info, dimensions, window);
    });
}

void Operation::AddBytes(unsigned& index, const void* value, std::size_t size_byte)
{
    const auto* bytes = static_cast<const std::byte*>(value);
    Place(*mState, index, 1, [&](Launch& part) { part.arguments.emplace_back(std::vector(bytes, bytes + size_byte)); });
}

Status Operation::Enqueue(const Window& window, void* queue)
{
    return Guard([&] {
        OperationData& data = *mState;
        if (!data.custom)
            throw Error(STATUS_CODE_NOT_SET, "The operation has no kernel of its own. Call ConfigureKernel first.");
        CustomState& custom = *data.custom;
        if (custom.failure)
            std::rethrow_exception(std::exchange(custom.failure, nullptr));

        Launch launch = custom.launcher.Get();
        launch.arguments = custom.arguments;
        const cl_uint wanted = custom.launcher.Kernel().getInfo<CL_KERNEL_NUM_ARGS>();
        const auto given =
            std::ranges::count_if(launch.arguments, [](const Argument& one) { return one.index() != 0; });
        if (given != wanted || launch.arguments.size() != wanted)
            throw Error(
                STATUS_UNBOUND_ARGUMENT,
                "The kernel {} takes {} arguments, but was given {}. A tensor of n dimensions is 2n + 2 of them.",
                launch.kernel, wanted, given);

        launch.global = GwsFromWindow(window);
        launch.local =
            custom.launcher.Kernel().getWorkGroupInfo<CL_KERNEL_COMPILE_WORK_GROUP_SIZE>(data.device->Handle());
        if (launch.local == Range{})
            launch.TryHint(*data.device, data.tuning.hint);
        else if (!launch.TryHint(*data.device, launch.local))
            throw Error(STATUS_INVALID_ARGUMENT,
                        "The work-group size that the kernel {} requires does not divide its window.", launch.kernel);

        custom.launcher.Replace(launch);
        if (custom.recording != nullptr)
        {
            // Setting the arguments reports a wrong type now, rather than when the group runs.
            custom.launcher.SetArguments(std::vector<SlotValue>(data.tensors.size()));
            return custom.recording->push_back(launch);
        }
        custom.launcher.SetArguments(data.Values());
        custom.launcher.Enqueue(QueueFor(*data.device, queue), launch.global);
    });
}

}
