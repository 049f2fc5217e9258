#include "OpenNet/Device/ProcessorImpl.h"
#include "OpenNet/Model/Runtime/Assembly.h"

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

/// The kernels take every list, whether or not they read it.
Assembly::Argument ListOrZero(Assembly& assembly, const std::vector<float>& list)
{
    return list.empty() ? assembly.Constant(std::vector<float>{0}) : assembly.Constant(list);
}

void AddOperand(Assembly& assembly, StepId id, Assembly::Arguments& arguments, const Operand& operand)
{
    const StepId source = operand.source.value_or(SourcesOf(*assembly.plan[id].work).front());
    const Type type = assembly.plan[source].type;
    arguments.Rows(assembly.Result(source), O_IN).List(assembly.Constant(operand.index));
    arguments.List(ListOrZero(assembly, operand.numbers));
    arguments.Integer(!operand.source       ? Numbers
                      : type == Type::Uint8 ? Bytes
                      : type == Type::Int32 ? Integers
                                            : Floats);
}

void AddResult(Assembly& assembly, StepId id, Assembly::Arguments& arguments)
{
    const Ending& ending = assembly.plan[id].ending;
    const Quantization quantization = ending.quantization.value_or(Quantization{.scale = 0});
    arguments.Rows(assembly.Result(id), O_OUT).Float(ending.low).Float(ending.high);
    arguments.Float(quantization.scale).Integer(quantization.zeroPoint);
}

void CallFloats(Assembly& assembly, const char* kernel, const Assembly::Arguments& arguments, std::int64_t count)
{
    const cl_device_fp_config floats = DeviceOf(assembly.processor)->Handle().getInfo<CL_DEVICE_SINGLE_FP_CONFIG>();
    const bool exact = (floats & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0;
    assembly.Call("floats.cl", kernel, exact ? "-cl-fp32-correctly-rounded-divide-sqrt" : "", arguments, count);
}

}

void AddStep(Assembly& assembly, StepId id, const Arithmetic& arithmetic)
{
    const std::int64_t count = assembly.plan[id].size;
    Assembly::Arguments arguments;
    AddOperand(assembly, id, arguments, arithmetic.a);
    AddOperand(assembly, id, arguments, arithmetic.b ? *arithmetic.b : arithmetic.a);
    AddResult(assembly, id, arguments);
    CallFloats(assembly, "Arithmetic", arguments.Integer(count).Integer(static_cast<int>(arithmetic.operation)), count);
}

void AddStep(Assembly& assembly, StepId id, const Reduce& reduce)
{
    const bool softmax = reduce.operation == Reduction::Softmax;
    const std::int64_t count = std::ssize(reduce.operand.index) / reduce.window;
    Assembly::Arguments arguments;
    AddOperand(assembly, id, arguments, reduce.operand);
    if (!softmax)
        arguments.List(ListOrZero(assembly, reduce.divisors));
    AddResult(assembly, id, arguments);
    arguments.Integer(count).Integer(reduce.window);
    if (!softmax)
        arguments.Integer(static_cast<int>(reduce.operation));
    CallFloats(assembly, softmax ? "Softmax" : "Reduce", arguments, count);
}

}
