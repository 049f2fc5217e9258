#pragma once

#include "OpenNet/Model/Shape.h"

namespace OpenNet::Internal::Neural
{

/// The values are those of ONNX's TensorProto.DataType. A file may also hold values that are not listed here.
enum class Type
{
    Float = 1,
    Uint8 = 2,
    Int8 = 3,
    Int32 = 6,
    Int64 = 7,
    /// No step can hold it.
    String = 8,
    Bool = 9,
};

/// Returns an element's size in bytes, or 0 for a type that is not supported.
std::size_t SizeOf(Type type);
std::string ToString(Type type);

inline bool IsByte(Type type)
{
    return type == Type::Uint8 || type == Type::Int8;
}

/// The least value of an 8-bit type.
inline int Lowest(Type type)
{
    return type == Type::Int8 ? -128 : 0;
}

/// Returns `number` after a cast to the type. Integer types truncate the fraction, and wrap around.
double Convert(double number, Type type);

/// A typed array in host memory, with the same layout as on a device.
struct Array
{
    Type type = Type::Float;
    std::string bytes = {};

    [[nodiscard]] std::size_t Size() const { return bytes.size() / SizeOf(type); }
    [[nodiscard]] double Number(std::size_t position) const;
    /// Reads an element of an integer array without losing precision.
    [[nodiscard]] std::int64_t Integer(std::size_t position) const;

    void AppendNumber(double number);
    void AppendInteger(std::int64_t integer);
};

}
