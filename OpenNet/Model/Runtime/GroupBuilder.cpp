#include "OpenNet/Model/Runtime/GroupBuilder.h"

#include "OpenNet/Core/Sizes.h"
#include "OpenNet/Device/ProcessorImpl.h"

#include <OpenNet/CustomKernel.h>
#include <OpenNet/SourceCode.h>

#include <bit>

namespace OpenNet::Internal::Neural
{

namespace
{

constexpr const char* GroupName = "model";

DataType ToDataType(Type type)
{
    return type == Type::Uint8 ? DataType::QASYMM8 : type == Type::Int32 ? DataType::S32 : DataType::F32;
}

std::string ResultName(StepId step)
{
    return fmt::format("step{}", step);
}

std::string ConstantName(std::size_t constant)
{
    return fmt::format("constant{}", constant);
}

}

GroupBuilder::Arguments& GroupBuilder::Arguments::Rows(const Argument& rows, Direction direction)
{
    parameters.emplace_back(*rows.tensor, direction, 2);
    bindings.push_back(C_Arg(rows.name));
    return *this;
}

GroupBuilder::Arguments& GroupBuilder::Arguments::List(const Argument& list)
{
    parameters.emplace_back(*list.tensor, O_IN, 1);
    bindings.push_back(C_Arg(list.name));
    return *this;
}

GroupBuilder::Arguments& GroupBuilder::Arguments::Integer(std::int64_t integer)
{
    parameters.emplace_back(static_cast<std::int32_t>(integer));
    bindings.push_back(Imm(static_cast<std::int32_t>(integer)));
    return *this;
}

GroupBuilder::Arguments& GroupBuilder::Arguments::Float(float number)
{
    return Integer(std::bit_cast<std::int32_t>(number));
}

GroupBuilder::GroupBuilder(Processor* target, const Plan& steps, unsigned rows, Constants& constants)
    : processor(target), plan(steps), batch(rows), mConstants(constants)
{
    Succeed(mGraph.OpenKernelGroup(GroupName));
    for (StepId step = 0; step <= plan.Last(); ++step)
        if (plan.steps[step])
        {
            const DataType type = ResultInfo(step, 1).mType;
            const bool outer = step == 0 || step == plan.Last();
            mParameters.push_back(outer ? TCArg(type, ResultName(step)) : TCLocal(type, ResultName(step)));
        }
}

TensorInfo GroupBuilder::ResultInfo(StepId step, std::int64_t split) const
{
    const TensorShape shape(plan[step].size / split, batch * split);
    if (step != 0)
        return {shape, ToDataType(plan[step].type)};

    // A group's input is always bytes, whatever type they encode. Payloads are copied 16 bytes at a time, so rows are
    // padded to that.
    const unsigned bytes = plan[step].size * SizeOf(plan[step].type);
    return {{bytes / static_cast<std::size_t>(split), shape[1]}, DataType::QASYMM8, {}, {.mRight = -bytes % 16}};
}

GroupBuilder::Argument GroupBuilder::Result(StepId step, std::int64_t split)
{
    return {ResultName(step), NewTensor(ResultInfo(step, split))};
}

std::size_t GroupBuilder::Stride(StepId step) const
{
    return ResultInfo(step, 1).GetStride(1);
}

Tensor* GroupBuilder::NewTensor(const TensorInfo& info)
{
    return &mDescriptions.emplace_back(processor, info);
}

GroupBuilder::Argument GroupBuilder::Local(const Tensor* tensor)
{
    mParameters.push_back(TCLocal(tensor->GetInfo().mType, fmt::format("local{}", mParameters.size())));
    return {mParameters.back().mName, tensor};
}

GroupBuilder::Argument GroupBuilder::Constant(const std::function<Tensor()>& make)
{
    if (mConstantQty == mConstants.size())
        mConstants.push_back(make());
    const Tensor& tensor = mConstants[mConstantQty];
    mParameters.push_back(TCArg(tensor.GetInfo().mType, ConstantName(mConstantQty++)));
    return {mParameters.back().mName, &tensor};
}

GroupBuilder::Argument GroupBuilder::Constant(DataType type, std::span<const std::byte> content)
{
    return Constant([&] {
        Tensor tensor(processor, {content.size() / DataType_GetSize(type), type});
        Succeed(tensor.Write(content.data(), content.size()));
        return tensor;
    });
}

void GroupBuilder::AddCall(Operation& operation, std::vector<Binding> bindings)
{
    const std::string name = fmt::format("call{}", mCalls.size());
    Succeed(mGraph.UserKernel(name, operation));
    mCalls.push_back(UserKernelCall(name, LOC_GROUP, std::move(bindings)));
}

void GroupBuilder::AddCall(Operation& operation, const std::vector<Argument>& arguments)
{
    std::vector<Binding> bindings;
    bindings.reserve(arguments.size());
    for (const Argument& argument : arguments)
        bindings.push_back(C_Arg(argument.name));
    AddCall(operation, std::move(bindings));
}

void GroupBuilder::AddCall(const std::string& file, const char* kernel, const std::string& options,
                           const Arguments& arguments, std::int64_t count, unsigned together)
{
    const Device& device = *DeviceOf(processor);
    const std::size_t rows = device.IsGpu() ? RowGranule(device) : together;
    const std::size_t items = device.IsGpu() ? rows / together * count : 1;
    const std::size_t local = std::min<std::size_t>(std::bit_ceil(items), 128);
    Window window;
    window[0] = {0, RoundUp(items, local), 1};
    window[1] = {0, batch, rows};

    SourceCode code;
    const std::string text = fmt::format("#define TOGETHER {}\n#include <Model/{}>\n", together, file);
    Succeed(code.SetCode(text.data(), text.size()));
    CustomKernel operation;
    // Without -w, PoCL prints a count of its warnings on the host's standard error.
    Succeed(operation.Configure(code, kernel, "-w " + options, arguments.parameters, window));
    operation.SetLwsHint({local, 1, 1});
    AddCall(operation, arguments.bindings);
}

KernelGroup GroupBuilder::Finish()
{
    KernelGroup group;
    Succeed(mGraph.CloseKernelGroup());
    Succeed(mGraph.UserKernelGroup(GroupName, mParameters, mCalls, &group));
    for (std::size_t constant = 0; constant < mConstantQty; ++constant)
        Succeed(group.SetArgument(ConstantName(constant), mConstants[constant]));
    return group;
}

}
