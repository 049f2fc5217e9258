#include "OpenNet/Model/Array.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

namespace OpenNet::Internal::Neural
{

static_assert(std::endian::native == std::endian::little, "ONNX files are little-endian, and are read in place.");

namespace
{

template <typename T>
T Load(const std::string& bytes, std::size_t position)
{
    T value;
    std::memcpy(&value, bytes.data() + position * sizeof(T), sizeof(T));
    return value;
}

}

std::size_t SizeOf(Type type)
{
    switch (type)
    {
    case Type::Uint8:
    case Type::Int8:
    case Type::Bool:
        return 1;
    case Type::Float:
    case Type::Int32:
        return 4;
    case Type::Int64:
        return 8;
    case Type::String:
        break;
    }
    return 0;
}

std::string ToString(Type type)
{
    constexpr std::array Names{"undefined", "float",  "uint8",     "int8",       "uint16",   "int16",
                               "int32",     "int64",  "string",    "bool",       "float16",  "double",
                               "uint32",    "uint64", "complex64", "complex128", "bfloat16", "float8",
                               "float8",    "float8", "float8",    "uint4",      "int4"};
    const auto number = static_cast<std::size_t>(type);
    return number < Names.size() ? Names[number] : fmt::format("type {}", static_cast<int>(type));
}

double Convert(double number, Type type)
{
    Array one{type};
    one.AppendNumber(number);
    return one.Number(0);
}

double Array::Number(std::size_t position) const
{
    return type == Type::Float ? double{Load<float>(bytes, position)} : static_cast<double>(Integer(position));
}

std::int64_t Array::Integer(std::size_t position) const
{
    if (type == Type::Uint8 || type == Type::Bool)
        return Load<std::uint8_t>(bytes, position);
    if (type == Type::Int8)
        return Load<std::int8_t>(bytes, position);
    return type == Type::Int32 ? Load<std::int32_t>(bytes, position) : Load<std::int64_t>(bytes, position);
}

void Array::AppendNumber(double number)
{
    const auto single = static_cast<float>(number);
    if (type == Type::Float)
        bytes.append(reinterpret_cast<const char*>(&single), sizeof(single));
    else if (type == Type::Bool)
        AppendInteger(number != 0);
    else
        AppendInteger(std::isnan(number) ? 0 : static_cast<std::int64_t>(std::clamp(number, -0x1p62, 0x1p62)));
}

void Array::AppendInteger(std::int64_t integer)
{
    bytes.append(reinterpret_cast<const char*>(&integer), SizeOf(type));
}

}
