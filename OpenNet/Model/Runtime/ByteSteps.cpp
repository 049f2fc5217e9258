#include "OpenNet/Core/Error.h"
#include "OpenNet/Model/Runtime/GroupBuilder.h"

#include <OpenNet/StridedSliceKernel.h>

#include <fmt/core.h>

namespace OpenNet::Internal::Neural
{

namespace
{

/// An index in words of `width` bytes.
struct Words
{
    std::size_t width;
    Index index;

    [[nodiscard]] std::int64_t Count() const { return std::ssize(index); }
};

/// `sizes` is the bitwise OR of every size and offset that the word's width must divide.
std::size_t WidestWord(std::size_t sizes)
{
    return sizes % 16 == 0 ? 16 : sizes % 8 == 0 ? 8 : sizes % 4 == 0 ? 4 : 1;
}

/// Finds the widest word in which the elements, of `size` bytes, can move.
Words ToWords(const Index& index, std::size_t size, std::size_t sizes)
{
    sizes |= index.size() * size;
    for (std::size_t i = 0; i < index.size(); ++i)
    {
        const bool padding = index[i] == Padding;
        const bool follows = i > 0 && padding == (index[i - 1] == Padding) && (padding || index[i] == index[i - 1] + 1);
        if (!follows)
            sizes |= (i | (padding ? 0 : index[i])) * size;
    }

    Words words{WidestWord(sizes), {}};
    const auto elements = static_cast<std::int32_t>(words.width / size);
    for (std::size_t i = 0; i < index.size(); i += elements)
        words.index.push_back(index[i] == Padding ? Padding : index[i] / elements);
    return words;
}

void CallBytes(GroupBuilder& builder, const char* kernel, std::size_t width, const GroupBuilder::Arguments& arguments,
               std::int64_t count)
{
    builder.AddCall("bytes.cl", kernel, fmt::format("-DWIDTH={}", width), arguments, count);
}

GroupBuilder::Arguments Begin(GroupBuilder& builder, StepId source, StepId result, const Index& index)
{
    GroupBuilder::Arguments arguments;
    arguments.Rows(builder.Result(source), O_IN).Rows(builder.Result(result), O_OUT).List(builder.Constant(index));
    return arguments;
}

/// Evenly spaced elements are copied by a strided slice, which needs no index. Returns false if that does not apply.
bool AddSlice(GroupBuilder& builder, StepId id, const Move::Part& part)
{
    const Index& index = part.index;
    const std::int32_t stride = index.size() > 1 ? index[1] - index[0] : 1;
    if (part.table || stride <= 0 || index[0] == Padding ||
        index != StridedIndex({std::ssize(index)}, {stride}, index[0]))
        return false;

    const GroupBuilder::Argument source = builder.Result(part.source);
    const GroupBuilder::Argument result = builder.Result(id);
    if (source.tensor->GetInfo().mType != result.tensor->GetInfo().mType)
        return false;
    StridedSliceKernel slice;
    Succeed(slice.Configure(source.tensor, builder.NewTensor(), {index.front()}, {index.back() + 1}, {stride}));
    builder.AddCall(slice, {source, result});
    return true;
}

}

void AddStep(GroupBuilder& builder, StepId id, const Move& move)
{
    if (move.parts.size() == 1 && AddSlice(builder, id, move.parts[0]))
        return;

    const std::size_t size = SizeOf(builder.plan[id].type);
    std::size_t offset = 0;
    for (const Move::Part& part : move.parts)
    {
        if (part.table)
        {
            const std::size_t entry = part.table->bytes.size() / 256;
            const std::size_t width = WidestWord(entry | offset | builder.Stride(id));
            const auto count = static_cast<std::int64_t>(part.index.size() * entry / width);
            GroupBuilder::Arguments arguments = Begin(builder, part.source, id, part.index);
            arguments.List(builder.Constant(DataType::U8, std::as_bytes(std::span(part.table->bytes))));
            arguments.Integer(count).Integer(offset / width).Integer(entry / width);
            CallBytes(builder, "LookUp", width, arguments, count);
            offset += count * width;
        }
        else
        {
            const Words words = ToWords(part.index, size, offset | builder.Stride(id) | builder.Stride(part.source));
            GroupBuilder::Arguments arguments = Begin(builder, part.source, id, words.index);
            arguments.Integer(words.Count()).Integer(offset / words.width).Integer(move.fill * 0x01010101U);
            CallBytes(builder, "Copy", words.width, arguments, words.Count());
            offset += words.Count() * words.width;
        }
    }
}

void AddStep(GroupBuilder& builder, StepId id, const MaxBytes& maximum)
{
    const Words words = ToWords(maximum.index, 1, builder.Stride(id) | builder.Stride(maximum.source));
    const std::int64_t count = words.Count() / maximum.window;
    GroupBuilder::Arguments arguments = Begin(builder, maximum.source, id, words.index);
    CallBytes(builder, "MaxBytes", words.width, arguments.Integer(count).Integer(maximum.window), count);
}

}
