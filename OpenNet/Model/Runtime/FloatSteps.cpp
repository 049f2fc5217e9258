#include "OpenNet/Device/ProcessorImpl.h"
#include "OpenNet/Model/Runtime/GroupBuilder.h"

namespace OpenNet::Internal::Neural
{

namespace
{

/// Kernels/Model/floats.cl has the same numbers.
enum Stored
{
    Numbers,
    Bytes,
    Integers,
    Floats,
};

/// A kernel needs a buffer even for a list that it does not read, so an empty list becomes a single 0.
GroupBuilder::Argument ListOrZero(GroupBuilder& builder, const std::vector<float>& list)
{
    return list.empty() ? builder.Constant(std::vector<float>{0}) : builder.Constant(list);
}

void AddOperand(GroupBuilder& builder, StepId id, GroupBuilder::Arguments& arguments, const Operand& operand)
{
    const StepId source = operand.source.value_or(SourcesOf(*builder.plan[id].work).front());
    const Type type = builder.plan[source].type;
    arguments.Rows(builder.Result(source), O_IN).List(builder.Constant(operand.index));
    arguments.List(ListOrZero(builder, operand.numbers));
    arguments.Integer(!operand.source       ? Numbers
                      : type == Type::Uint8 ? Bytes
                      : type == Type::Int32 ? Integers
                                            : Floats);
}

void AddResult(GroupBuilder& builder, StepId id, GroupBuilder::Arguments& arguments)
{
    const Epilogue& epilogue = builder.plan[id].epilogue;
    const Quantization quantization = epilogue.quantization.value_or(Quantization{.scale = 0});
    arguments.Rows(builder.Result(id), O_OUT).Float(epilogue.low).Float(epilogue.high);
    arguments.Float(quantization.scale).Integer(quantization.zeroPoint);
}

void CallFloats(GroupBuilder& builder, const char* kernel, const GroupBuilder::Arguments& arguments, std::int64_t count)
{
    const cl_device_fp_config floats = DeviceOf(builder.processor)->Handle().getInfo<CL_DEVICE_SINGLE_FP_CONFIG>();
    const bool exact = (floats & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0;
    builder.AddCall("floats.cl", kernel, exact ? "-cl-fp32-correctly-rounded-divide-sqrt" : "", arguments, count);
}

}

void AddStep(GroupBuilder& builder, StepId id, const Arithmetic& arithmetic)
{
    const std::int64_t count = builder.plan[id].size;
    GroupBuilder::Arguments arguments;
    AddOperand(builder, id, arguments, arithmetic.a);
    AddOperand(builder, id, arguments, arithmetic.b ? *arithmetic.b : arithmetic.a);
    AddResult(builder, id, arguments);
    CallFloats(builder, "Arithmetic", arguments.Integer(count).Integer(static_cast<int>(arithmetic.operation)), count);
}

void AddStep(GroupBuilder& builder, StepId id, const Reduce& reduce)
{
    const bool softmax = reduce.operation == Reduction::Softmax;
    const std::int64_t count = std::ssize(reduce.operand.index) / reduce.window;
    GroupBuilder::Arguments arguments;
    AddOperand(builder, id, arguments, reduce.operand);
    if (!softmax)
        arguments.List(ListOrZero(builder, reduce.divisors));
    AddResult(builder, id, arguments);
    arguments.Integer(count).Integer(reduce.window);
    if (!softmax)
        arguments.Integer(static_cast<int>(reduce.operation));
    CallFloats(builder, softmax ? "Softmax" : "Reduce", arguments, count);
}

}
