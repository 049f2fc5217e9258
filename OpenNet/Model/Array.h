#pragma once

#include "OpenNet/Model/Shape.h"

namespace OpenNet::Internal::Neural
{

/// Numbered as in ONNX. A file may hold any other number.
enum class Type
{
    Float = 1,
    Uint8 = 2,
    Int8 = 3,
    Int32 = 6,
    Int64 = 7,
};

/// 0 for a type that is not supported.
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

/// `number` as the type holds it. Integers lose their fraction, and wrap.
double Convert(double number, Type type);

/// Numbers on the host, stored as a device would.
struct Array
{
    Type type = Type::Float;
    std::string bytes = {};

    [[nodiscard]] std::size_t Size() const { return bytes.size() / SizeOf(type); }
    [[nodiscard]] double Number(std::size_t position) const;
    /// Exact for all 64 bits. Not for floats.
    [[nodiscard]] std::int64_t Integer(std::size_t position) const;

    void AppendNumber(double number);
    void AppendInteger(std::int64_t integer);
};

}
