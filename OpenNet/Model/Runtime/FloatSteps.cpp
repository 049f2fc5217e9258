#include "OpenNet/Core/Sizes.h"
#include "OpenNet/Device/ProcessorImpl.h"
#include "OpenNet/Model/Runtime/GroupBuilder.h"

#include <fmt/core.h>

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

void AddOperand(GroupBuilder& builder, GroupBuilder::Arguments& arguments, const Operand& operand)
{
    const StepId source = operand.source.value_or(0);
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

/// The option is not allowed on a device that cannot do it.
std::string ExactDivision(const GroupBuilder& builder)
{
    const cl_device_fp_config floats = DeviceOf(builder.processor)->Handle().getInfo<CL_DEVICE_SINGLE_FP_CONFIG>();
    return (floats & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0 ? "-cl-fp32-correctly-rounded-divide-sqrt" : "";
}

void CallFloats(GroupBuilder& builder, const char* kernel, const GroupBuilder::Arguments& arguments, std::int64_t count)
{
    builder.AddCall("floats.cl", kernel, ExactDivision(builder), arguments, count);
}

/// The items that cover a row of a product. This must match WIDTH in Kernels/Model/products.cl.
std::int64_t ColumnBlocks(const GroupBuilder& builder, std::int64_t columns)
{
    return static_cast<std::int64_t>(DivideUp(columns, DeviceOf(builder.processor)->IsGpu() ? 4 : PanelWidth));
}

/// Lays the weights out as [panels][depth + 1][PanelWidth], with the bias in the last row of each panel.
std::vector<float> InPanels(const FloatMultiply& multiply)
{
    std::vector<float> panels(RoundUp(multiply.columns, PanelWidth) * (multiply.depth + 1));
    for (std::int64_t k = 0; k < multiply.depth + !multiply.bias.empty(); ++k)
        for (std::int64_t column = 0; column < multiply.columns; ++column)
            panels[(column / PanelWidth * (multiply.depth + 1) + k) * PanelWidth + column % PanelWidth] =
                k < multiply.depth ? (*multiply.weights)[k * multiply.columns + column] : multiply.bias[column];
    return panels;
}

/// The rows that a work-item of the products and the trees takes together, to reuse what it loads.
constexpr unsigned TileRows = 8;

}

void AddStep(GroupBuilder& builder, StepId id, const FloatMultiply& multiply)
{
    const Epilogue& epilogue = builder.plan[id].epilogue;
    const std::int64_t count = multiply.rows * ColumnBlocks(builder, multiply.columns);
    GroupBuilder::Arguments arguments;
    arguments.Rows(builder.Result(multiply.source), O_IN)
        .List(builder.Constant(InPanels(multiply)))
        .Rows(builder.Result(id), O_OUT);
    arguments.Integer(count).Integer(multiply.depth).Integer(multiply.columns).Float(epilogue.low).Float(epilogue.high);
    builder.AddCall("products.cl", "MultiplyByWeights", "", arguments, count, TileRows);
}

void AddStep(GroupBuilder& builder, StepId id, const StackProduct& product)
{
    const std::int64_t count = product.groups * product.rows * ColumnBlocks(builder, product.columns);
    GroupBuilder::Arguments arguments;
    arguments.Rows(builder.Result(product.left), O_IN)
        .Rows(builder.Result(product.right), O_IN)
        .Rows(builder.Result(id), O_OUT);
    arguments.Integer(count).Integer(product.rows).Integer(product.depth).Integer(product.columns);
    builder.AddCall("products.cl", "MultiplyStacks", "", arguments, count, TileRows);
}

void AddStep(GroupBuilder& builder, StepId id, const Recurrent& recurrent)
{
    // This must match LANES in Kernels/Model/recurrent.cl.
    const std::int64_t count = recurrent.sequences * (DeviceOf(builder.processor)->IsGpu() ? 32 : 1);
    GroupBuilder::Arguments arguments;
    arguments.Rows(builder.Result(recurrent.gates), O_IN).Rows(builder.Result(recurrent.initial), O_IN);
    arguments.List(builder.Constant(recurrent.weights))
        .List(builder.Constant(recurrent.extras))
        .Rows(builder.Result(id), O_OUT);
    arguments.Integer(count).Integer(recurrent.length).Integer(recurrent.units);
    builder.AddCall("recurrent.cl", "Recur",
                    fmt::format("-DKIND={} {}", static_cast<int>(recurrent.kind), ExactDivision(builder)), arguments,
                    count, 2);
}

void AddStep(GroupBuilder& builder, StepId id, const Forest& forest)
{
    const GroupBuilder::Argument leaves =
        builder.Local(builder.NewTensor({TensorShape(forest.trees.size(), builder.batch), DataType::S32}));
    GroupBuilder::Arguments walk;
    walk.Rows(builder.Result(forest.source), O_IN)
        .List(builder.Constant(forest.nodes))
        .List(builder.Constant(forest.trees));
    walk.Rows(leaves, O_OUT).Integer(std::ssize(forest.trees));
    builder.AddCall("trees.cl", "FindLeaves", "", walk, std::ssize(forest.trees), TileRows);

    const std::int64_t targets = builder.plan[id].size;
    GroupBuilder::Arguments sum;
    sum.Rows(leaves, O_IN).List(builder.Constant(forest.weights)).List(builder.Constant(forest.terms));
    sum.List(builder.Constant(forest.firstTerms)).Rows(builder.Result(id), O_OUT).Integer(targets);
    builder.AddCall("trees.cl", "AddLeaves", "", sum, targets, TileRows);
}

void AddStep(GroupBuilder& builder, StepId id, const Arithmetic& arithmetic)
{
    const std::int64_t count = builder.plan[id].size;
    GroupBuilder::Arguments arguments;
    AddOperand(builder, arguments, arithmetic.a);
    AddOperand(builder, arguments, arithmetic.b ? *arithmetic.b : arithmetic.a);
    AddResult(builder, id, arguments);
    CallFloats(builder, "Arithmetic", arguments.Integer(count).Integer(static_cast<int>(arithmetic.operation)), count);
}

void AddStep(GroupBuilder& builder, StepId id, const Reduce& reduce)
{
    const bool softmax = reduce.operation == Reduction::Softmax;
    const std::int64_t count = std::ssize(reduce.operand.index) / reduce.window;
    GroupBuilder::Arguments arguments;
    AddOperand(builder, arguments, reduce.operand);
    if (!softmax)
        arguments.List(ListOrZero(builder, reduce.divisors));
    AddResult(builder, id, arguments);
    arguments.Integer(count).Integer(reduce.window);
    if (!softmax)
        arguments.Integer(static_cast<int>(reduce.operation));
    CallFloats(builder, softmax ? "Softmax" : "Reduce", arguments, count);
}

}
