#include "OpenNet/Tensor/Checks.h"

#include <OpenNet/Window.h>

namespace OpenNet
{

namespace
{

struct TypeEntry
{
    const char* name;
    std::size_t size;
};

const TypeEntry& EntryOf(DataType type)
{
    static constexpr std::array<TypeEntry, 13> Entries{{
        {"UNKNOWN", 0},
        {"U8", 1},
        {"S8", 1},
        {"QASYMM8", 1},
        {"QASYMM8_SIGNED", 1},
        {"U16", 2},
        {"S16", 2},
        {"QASYMM16", 2},
        {"QSYMM16", 2},
        {"F16", 2},
        {"U32", 4},
        {"S32", 4},
        {"F32", 4},
    }};
    const auto index = static_cast<std::size_t>(type);
    return Entries.at(index < Entries.size() ? index : 0);
}

}

using Internal::SaturatingAdd;
using Internal::SaturatingMultiply;

std::size_t DataType_GetSize(DataType type)
{
    return EntryOf(type).size;
}

const char* DataType_GetName(DataType type)
{
    return EntryOf(type).name;
}

std::size_t TensorShape::GetRank() const
{
    std::size_t rank = MAX_RANK;
    while (rank > 1 && mSizes[rank - 1] == 1)
        --rank;
    return rank;
}

std::size_t TensorShape::GetElementQty() const
{
    std::size_t product = 1;
    for (const std::size_t size : mSizes)
        product = SaturatingMultiply(product, size);
    return product;
}

bool TensorInfo::IsInitialised() const
{
    return mShape.GetElementQty() != 0;
}

std::size_t TensorInfo::GetStride(std::size_t dimension) const
{
    TensorShape padded = mShape;
    padded[0] = SaturatingAdd(padded[0], std::size_t{mPadding.mLeft} + mPadding.mRight);
    padded[1] = SaturatingAdd(padded[1], std::size_t{mPadding.mTop} + mPadding.mBottom);
    std::size_t stride = DataType_GetSize(mType);
    for (std::size_t i = 0; i < std::min(dimension, TensorShape::MAX_RANK); ++i)
        stride = SaturatingMultiply(stride, padded[i]);
    return stride;
}

std::size_t TensorInfo::GetFirstElementOffset() const
{
    return SaturatingAdd(SaturatingMultiply(mPadding.mTop, GetStride(1)), mPadding.mLeft * GetStride(0));
}

std::size_t TensorInfo::GetSize() const
{
    return GetStride(TensorShape::MAX_RANK);
}

Window::Window(const TensorShape& shape, const TensorShape& steps)
{
    for (std::size_t i = 0; i < TensorShape::MAX_RANK; ++i)
        mDimensions[i] = {0, steps[i] == 0 ? shape[i] : Internal::RoundUp(shape[i], steps[i]), steps[i]};
}

}
