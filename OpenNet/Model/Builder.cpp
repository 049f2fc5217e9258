#include "OpenNet/Model/Builder.h"

#include <algorithm>
#include <cmath>

namespace OpenNet::Internal::Neural
{

namespace
{

Type StoredAs(Type type)
{
    return IsByte(type) ? Type::Uint8 : type;
}

/// Makes a table look-up, or a plain copy if the table is the identity.
Move::Part LookUp(StepId source, Index index, Array table)
{
    bool identity = table.bytes.size() == 256;
    for (int byte = 0; identity && byte < 256; ++byte)
        identity = static_cast<std::uint8_t>(table.bytes[byte]) == byte;
    return {source, std::move(index), identity ? std::nullopt : std::optional(std::move(table))};
}

Array ToArray(const Table& table, Type type)
{
    Array array{StoredAs(type)};
    for (const double number : table)
        array.AppendNumber(number - Lowest(type));
    return array;
}

bool CanApply(const Work& work, const Epilogue& epilogue)
{
    return std::holds_alternative<Arithmetic>(work) || std::holds_alternative<Reduce>(work) ||
           (epilogue.quantization ? std::holds_alternative<Multiply>(work)
                                  : std::holds_alternative<FloatMultiply>(work));
}

bool IsWhole(const Value& value, const Step& step)
{
    return value.Size() == step.size && (!value.index || *value.index == Sequence(step.size));
}

}

void Builder::RecordNode(const Value& value)
{
    if (value.constant || value.type == Type::String || !mNode)
        return;
    std::vector<std::size_t>& nodes = mSteps[value.step].nodes;
    if (nodes.empty() || nodes.back() != *mNode)
        nodes.push_back(*mNode);
}

void Builder::CountElements(std::int64_t elements)
{
    mElementQty += elements;
    RequireAtMost(mElementQty, MaxPlanElements, "weights and positions to work out");
}

Value Builder::Add(Work work, Type type, std::int64_t size)
{
    return Add({std::make_shared<Work>(std::move(work)), type, size});
}

Value Builder::Add(Step step)
{
    if (step.size == 0)
        throw Unsupported("it works on an empty tensor. Remove that part of the network.");
    RequireAtMost(step.size * static_cast<std::int64_t>(SizeOf(step.type)), MaxRowBytes, "bytes for each packet");
    RequireAtMost(std::ssize(mSteps), 4 * MaxNodes, "steps before merging");
    CountElements(step.size);

    Value result{.type = step.type, .shape = {step.size}, .step = mSteps.size()};
    if (IsByte(step.type))
        result.table = PlainTable(step.type);
    step.type = StoredAs(step.type);
    mSteps.push_back(std::move(step));
    RecordNode(result);
    return result;
}

Value Builder::Store(const Value& value, Type type)
{
    Value result;
    if (value.constant)
    {
        result = Add(Arithmetic{Elementwise::Copy, OperandOf(value)}, Type::Float, value.Size());
        if (IsByte(type))
            result = AddEpilogue(result, {.quantization = Quantization{.type = type}});
    }
    else if (value.table)
        result = Add(Move{{LookUp(value.step, value.Positions(), ToArray(*value.table, type))}}, type, value.Size());
    else if (mSteps[value.step].type == type)
        result = Add(Move{{{value.step, value.Positions()}}}, type, value.Size());
    else
        result = Add(Arithmetic{Elementwise::Copy, OperandOf(value)}, type, value.Size());
    return WithBatch(Reshaped(result, value.shape), value.batch);
}

Value Builder::AsFloats(const Value& value)
{
    if (!value.constant && mSteps[value.step].type == Type::Float)
        return value;
    const Index order = MemoryOrder(value);
    const Value stored = Store(Selected(value, {value.Size()}, order), Type::Float);
    return WithBatch(Selected(stored, value.shape, Inverse(order)), value.batch);
}

StepId Builder::DenseFloats(const Value& value)
{
    return IsWhole(value, mSteps[value.step]) ? value.step : Store(value, Type::Float).step;
}

Value Builder::Concatenate(const std::vector<Value>& values, std::size_t axis)
{
    const Value& first = values.front();
    if (values.size() == 1)
        return first;
    RequireAtMost(std::ssize(values), MaxSteps, "parts to join");

    const auto all = [&](auto condition) { return std::all_of(values.begin(), values.end(), condition); };
    const bool oneTable = all([&](const Value& value) { return value.table && *value.table == *first.table; });
    const bool sums =
        all([&](const Value& value) { return !value.constant && mSteps[value.step].type == Type::Int32; });
    const Type type = oneTable ? Type::Uint8 : IsByte(first.type) ? first.type : sums ? Type::Int32 : Type::Float;

    Move move;
    std::vector<Index> places;
    std::int64_t size = 0;
    Shape shape = first.shape;
    shape[axis] = 0;
    for (const Value& value : values)
    {
        RequireAtMost(size + value.Size(), MaxRowBytes, "bytes for each packet");
        const Index order = MemoryOrder(value);
        Value part = Selected(value, {value.Size()}, order);
        if (value.constant || (!value.table && mSteps[value.step].type != StoredAs(type)))
            part = Store(part, type);
        move.parts.push_back(part.table && !oneTable ? LookUp(part.step, part.Positions(), ToArray(*part.table, type))
                                                     : Move::Part{part.step, part.Positions()});
        places.push_back(Inverse(order));
        for (std::int32_t& place : places.back())
            place += static_cast<std::int32_t>(size);
        size += value.Size();
        shape[axis] += value.shape[axis];
    }

    Index index;
    const std::int64_t blocks = Count(Axes(shape, 0, axis));
    for (std::int64_t block = 0; block < blocks; ++block)
        for (const Index& part : places)
        {
            const std::int64_t length = std::ssize(part) / blocks;
            index.insert(index.end(), part.begin() + block * length, part.begin() + (block + 1) * length);
        }

    Value result = Selected(Add(std::move(move), type, size), shape, std::move(index));
    result.type = first.type;
    result.scale = first.scale;
    result.probabilities = all([](const Value& value) { return value.probabilities; });
    if (oneTable)
        result.table = first.table;
    return result;
}

Value Builder::AddEpilogue(Value value, Epilogue epilogue)
{
    if (epilogue.quantization)
    {
        value.type = epilogue.quantization->type;
        value.table = PlainTable(value.type);
        epilogue.quantization->zeroPoint -= Lowest(value.type);
        epilogue.quantization->type = Type::Uint8;
    }
    value.step = AddEpilogue(value.step, epilogue);
    return value;
}

StepId Builder::AddEpilogue(StepId id, const Epilogue& epilogue)
{
    Step step = mSteps[id];
    const bool floats = step.type == Type::Float;
    step.type = epilogue.quantization ? Type::Uint8 : Type::Float;

    if (const auto* move = std::get_if<Move>(step.work.get()); move != nullptr && floats)
    {
        Move fused;
        for (const Move::Part& part : move->parts)
        {
            Array table{step.type};
            for (std::size_t i = 0; part.table && i < part.table->Size(); ++i)
                table.AppendNumber(epilogue.Apply(static_cast<float>(part.table->Number(i))));
            CountElements(std::ssize(table.bytes));
            fused.parts.push_back(part.table ? LookUp(part.source, part.index, std::move(table))
                                             : Move::Part{AddEpilogue(part.source, epilogue), part.index});
        }
        step.work = std::make_shared<Work>(std::move(fused));
        return Add(std::move(step)).step;
    }

    // A multiply can clamp only when it also quantises, so an earlier clamp became a copy step. Now that there is a
    // quantisation, both are fused into the multiply. The exception is a clamp that leaves a single value, because the
    // output stage treats equal bounds as no bounds.
    step.epilogue = step.epilogue.Then(epilogue);
    if (const auto* copy = std::get_if<Arithmetic>(step.work.get());
        copy != nullptr && copy->operation == Elementwise::Copy && epilogue.quantization && copy->a.source &&
        step.epilogue.Apply(-INFINITY) != step.epilogue.Apply(INFINITY))
    {
        const Step& source = mSteps[*copy->a.source];
        if (std::holds_alternative<Multiply>(*source.work) && source.type == Type::Float &&
            copy->a.index == Sequence(source.size))
            step.work = source.work;
    }

    if (!floats || !CanApply(*step.work, epilogue))
        step.work = std::make_shared<Work>(Arithmetic{Elementwise::Copy, {id, Sequence(step.size)}});
    return Add(std::move(step)).step;
}

std::optional<Value> Builder::AddBias(Value value, const Value& constant)
{
    Step step = mSteps[value.step];
    const auto* multiply = std::get_if<FloatMultiply>(step.work.get());
    if (multiply == nullptr || !multiply->bias.empty() || step.epilogue.low != -INFINITY ||
        step.epilogue.high != INFINITY)
        return std::nullopt;

    FloatMultiply fused = *multiply;
    fused.bias.resize(fused.columns);
    const std::int64_t size = value.Size();
    for (std::int64_t element = 0; element < size; ++element)
        fused.bias[value.Position(element) % fused.columns] = static_cast<float>(constant.Number(element));
    for (std::int64_t element = 0; element < size; ++element)
        if (fused.bias[value.Position(element) % fused.columns] != constant.Number(element))
            return std::nullopt;
    step.work = std::make_shared<Work>(std::move(fused));
    value.step = Add(std::move(step)).step;
    return value;
}

void Builder::NoteRange(const Value& value, float largest)
{
    if (value.table && value.table == mInputTable && largest > 8 * value.table->back())
        mExpectedInput = std::max(mExpectedInput, largest);
}

Plan Builder::Finish(const Value& output)
{
    mNode.reset();
    Plan plan;
    plan.expectedInput = mExpectedInput;
    plan.outputShape = output.shape;
    plan.outputSize = output.Size();
    plan.probabilities = output.probabilities;

    Value stored = output;
    const std::optional<int> zeroPoint = output.table ? ZeroPointOf(*output.table, output.scale) : std::nullopt;
    if (plan.outputSize == 0)
        stored.step = 0;
    else if (output.table && !zeroPoint)
        stored = Store(output, Type::Float);
    else if (output.step == 0 || !IsWhole(output, mSteps[output.step]))
        stored = Add(Move{{{output.step, output.Positions()}}}, mSteps[output.step].type, output.Size());
    plan.output = {zeroPoint ? output.scale : 1, zeroPoint.value_or(0), mSteps[stored.step].type};

    std::int64_t count = 0;
    plan.steps.resize(stored.step + 1);
    plan.steps.front() = mSteps.front();
    plan.steps.back() = mSteps[stored.step];
    for (StepId step = stored.step; step > 0; --step)
        if (plan.steps[step])
        {
            const auto* move = std::get_if<Move>(plan[step].work.get());
            count += move != nullptr ? std::ssize(move->parts) : 1;
            for (const StepId source : SourcesOf(*plan[step].work))
                plan.steps[source] = mSteps[source];
        }
    RequireAtMost(count, MaxSteps, "steps");
    RequireAtMost(plan.RowBytes(), MaxRowBytes, "bytes for each packet");
    return plan;
}

Operand OperandOf(const Value& value)
{
    if (value.constant)
    {
        Operand operand{.index = Sequence(value.Size())};
        for (const std::int32_t element : operand.index)
            operand.numbers.push_back(static_cast<float>(value.Number(element)));
        return operand;
    }
    Operand operand{value.step, value.Positions()};
    if (value.table)
        operand.numbers.assign(value.table->begin(), value.table->end());
    return operand;
}

Index MemoryOrder(const Value& value)
{
    Index order = Sequence(value.Size());
    if (value.index)
        std::stable_sort(order.begin(), order.end(),
                         [&](std::int32_t a, std::int32_t b) { return (*value.index)[a] < (*value.index)[b]; });
    return order;
}

Index Inverse(const Index& order)
{
    Index places(order.size());
    for (std::size_t place = 0; place < order.size(); ++place)
        places[order[place]] = static_cast<std::int32_t>(place);
    return places;
}

std::optional<int> ZeroPointOf(const Table& table, float scale)
{
    const double zeroPoint = -std::nearbyint(table[0] / scale);
    bool fits = zeroPoint >= 0 && zeroPoint <= 255;
    for (int byte = 0; fits && byte < 256; ++byte)
        fits = static_cast<float>(byte - zeroPoint) * scale == table[byte];
    return fits ? std::optional(static_cast<int>(zeroPoint)) : std::nullopt;
}

}
