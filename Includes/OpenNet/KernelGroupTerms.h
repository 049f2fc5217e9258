#pragma once

#include <OpenNet/Operation.h>

// The terms of a kernel group's declaration. They are plain values, which KernelGraph checks. Their fields are the
// library's own: make them with the functions.

namespace OpenNet
{

/// A parameter that the host holds: one 32-bit integer, or an array of them.
enum class HostType
{
    INT,
    INT_ARRAY,
};

/// A parameter of a group, made by TCArg or TCLocal.
struct CArg
{
    /// @cond
    enum class Kind
    {
        TENSOR,
        LOCAL,
        SCALAR,
        ARRAY,
    };

    Kind mKind;
    DataType mType;
    std::string mName;
    /// @endcond
};

/// A tensor that the caller gives with KernelGroup::SetArgument.
inline CArg TCArg(DataType type, std::string name)
{
    return {CArg::Kind::TENSOR, type, std::move(name)};
}

/// A value that the caller gives with KernelGroup::SetArgument.
inline CArg TCArg(HostType type, std::string name)
{
    return {type == HostType::INT ? CArg::Kind::SCALAR : CArg::Kind::ARRAY, DataType::S32, std::move(name)};
}

/// An intermediate tensor, which the group owns and sizes from its calls. It keeps nothing from one run to the next.
/// Merging removes one that a single call writes and a single call reads, so give each result a name of its own.
inline CArg TCLocal(DataType type, std::string name)
{
    return {CArg::Kind::LOCAL, type, std::move(name)};
}

/// What a call passes for one parameter, made by C_Arg, Imm, C_ArgIndex, C_ArgIndirect or KG_ArgOper.
struct Binding
{
    /// @cond
    enum class Kind
    {
        ARGUMENT,
        IMMEDIATE,
        INDEX,
        INDIRECT,
        OPERATION,
    };

    Kind mKind;
    std::string mName;
    int32_t mValue = 0;
    char mOper = 0;
    /// @endcond
};

/// A parameter, a local or a stack's member, unchanged.
inline Binding C_Arg(std::string name)
{
    return {Binding::Kind::ARGUMENT, std::move(name)};
}

/// A constant.
inline Binding Imm(int32_t value)
{
    return {Binding::Kind::IMMEDIATE, {}, value};
}

/// A group has one counter: its iteration.
enum IteratorSelector : unsigned int
{
    KER_ITER_GROUP,
};

/// Element `iteration * mult` of a host array.
inline Binding C_ArgIndex(std::string name, IteratorSelector /*selector*/, int32_t mult)
{
    return {Binding::Kind::INDEX, std::move(name), mult};
}

/// Element `offset` of a host array.
inline Binding C_ArgIndirect(std::string name, int32_t offset)
{
    return {Binding::Kind::INDIRECT, std::move(name), offset};
}

/// On a tensor, '+' and '-' move by `value` elements, and '*' advances by `value` bytes at each iteration.
/// On a scalar, '+', '-', '*', '/' and '%' are C's.
inline Binding KG_ArgOper(std::string name, char oper, int32_t value)
{
    return {Binding::Kind::OPERATION, std::move(name), value, oper};
}

enum CallLocation : unsigned int
{
    LOC_GROUP,
    LOC_IN_GROUP = LOC_GROUP,
};

/// Made by UserKernelCall.
struct KernelCall
{
    /// @cond
    std::string mName;
    CallLocation mLocation;
    std::vector<Binding> mBindings;
    /// @endcond
};

/// The bindings go to the operation's parameters by position.
inline KernelCall UserKernelCall(std::string callName, CallLocation location, std::vector<Binding> bindings)
{
    return {std::move(callName), location, std::move(bindings)};
}

/// Made by KerGroupArg.
struct KerArg
{
    /// @cond
    std::string mName;
    Direction mDirection;
    std::size_t mArgSize;
    std::size_t mItemSize_byte;
    std::string mCArgName;
    /// @endcond
};

/// Gives a tensor parameter its direction, and its size over all iterations. Bindings may use either name.
inline KerArg KerGroupArg(std::string kerArgName, Direction direction, std::size_t argSize, std::size_t itemSize_byte,
                          std::string cArgName)
{
    return {std::move(kerArgName), direction, argSize, itemSize_byte, std::move(cArgName)};
}

/// Made by AT_StackedTensors.
struct StackedTensors
{
    /// @cond
    std::string mName;
    std::vector<std::string> mMembers;
    /// @endcond
};

/// The members name consecutive pieces of one tensor, each as large as the argument that it is bound to.
inline StackedTensors AT_StackedTensors(std::string outTensorName, std::vector<std::string> members)
{
    return {std::move(outTensorName), std::move(members)};
}

inline std::vector<StackedTensors> AT_StackedTensorsList(std::vector<StackedTensors> stacks)
{
    return stacks;
}

}
