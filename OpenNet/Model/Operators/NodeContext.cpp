#include "OpenNet/Model/Operators/NodeContext.h"

#include <algorithm>

namespace OpenNet::Internal::Neural
{

const Value& NodeContext::operator[](std::size_t input) const
{
    if (!Has(input))
        throw Damaged("its input {} is missing", input);
    return *mInputs[input];
}

const Value& NodeContext::Constant(std::size_t input) const
{
    const Value& value = (*this)[input];
    if (!value.constant)
        throw Unsupported("its input \"{}\" depends on the packet. Make it a constant.",
                          Printable(mNode.inputs[input]));
    if (value.batch)
        throw CrossesPackets();
    return value;
}

double NodeContext::Scalar(std::size_t input) const
{
    const Value& value = Constant(input);
    if (value.Size() != 1)
        throw Unsupported("its input \"{}\" has {} elements. Give it one for the whole tensor.",
                          Printable(mNode.inputs[input]), value.Size());
    return value.Number(0);
}

std::int64_t NodeContext::Integer(const std::string& name)
{
    if (const std::optional<std::int64_t> value = Find<std::int64_t>(name))
        return *value;
    throw Damaged("its attribute {} is missing", name);
}

std::int64_t NodeContext::Integer(const std::string& name, std::int64_t otherwise)
{
    return Find<std::int64_t>(name).value_or(otherwise);
}

bool NodeContext::Flag(const std::string& name, bool otherwise)
{
    return Integer(name, otherwise ? 1 : 0) != 0;
}

void NodeContext::RequireDefault(const std::string& name, std::int64_t value)
{
    if (const std::int64_t given = Integer(name, value); given != value)
        throw Unsupported("its attribute {} is {}, which is not supported. Export the network with {} there.", name,
                          given, value);
}

std::optional<std::vector<std::int64_t>> NodeContext::List(const std::string& name, std::size_t input)
{
    return Has(input) ? Constant(input).Integers() : Find<std::vector<std::int64_t>>(name);
}

void NodeContext::RefuseUnreadAttributes() const
{
    for (const auto& [name, attribute] : mNode.attributes)
        if (!mRead.contains(name))
            throw Unsupported("its attribute \"{}\" is not supported. Export the network without it.", Printable(name));
}

std::size_t ToAxis(std::int64_t axis, std::size_t rank)
{
    const auto count = static_cast<std::int64_t>(rank);
    if (axis < -count || axis >= count)
        throw Damaged("a tensor of rank {} has no axis {}", rank, axis);
    return axis < 0 ? axis + count : axis;
}

std::vector<bool> ToAxisSet(const std::vector<std::int64_t>& axes, std::size_t rank)
{
    std::vector<bool> set(rank);
    for (const std::int64_t axis : axes)
    {
        if (set[ToAxis(axis, rank)])
            throw Damaged("it names axis {} twice", axis);
        set[ToAxis(axis, rank)] = true;
    }
    return set;
}

std::vector<bool> AxesFrom(std::size_t first, std::size_t rank)
{
    std::vector<bool> chosen(rank, true);
    std::fill_n(chosen.begin(), first, false);
    return chosen;
}

Error UnsupportedType(const std::string& subject, Type type)
{
    return Unsupported(
        "{} has the type {}, which is not supported. Export the model in 32-bit floats, or quantized to uint8 or int8.",
        subject, ToString(type));
}

void RequireType(const Value& value, Type type)
{
    if (value.type != type)
        throw Unsupported("it is given {} where it supports only {}. Cast that input first.", ToString(value.type),
                          ToString(type));
}

}
