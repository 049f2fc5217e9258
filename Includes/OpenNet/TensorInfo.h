#pragma once

#include <OpenNet/Export.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace OpenNet
{

/// New values are only ever appended.
enum class DataType
{
    UNKNOWN,
    U8,
    S8,
    /// Unsigned and signed bytes that stand for `scale * (q - zero point)`.
    QASYMM8,
    QASYMM8_SIGNED,
    U16,
    S16,
    QASYMM16,
    QSYMM16,
    F16,
    U32,
    S32,
    F32,
};

/// 0 for UNKNOWN.
OPEN_NET_PUBLIC std::size_t DataType_GetSize(DataType type);
/// Static text, never null.
OPEN_NET_PUBLIC const char* DataType_GetName(DataType type);

/// Sizes with x first, and x varying fastest: a matrix of m rows and k columns is {k, m}.
class OPEN_NET_PUBLIC TensorShape
{
public:
    static constexpr std::size_t MAX_RANK = 6;

    /// No elements: the shape of an output that Configure is to fill in.
    TensorShape() = default;
    TensorShape(std::size_t x, std::size_t y = 1, std::size_t z = 1, std::size_t w = 1, std::size_t u = 1,
                std::size_t v = 1)
        : mSizes{x, y, z, w, u, v}
    {
    }

    /// `dimension` is below MAX_RANK.
    std::size_t& operator[](std::size_t dimension) { return mSizes[dimension]; }
    std::size_t operator[](std::size_t dimension) const { return mSizes[dimension]; }
    bool operator==(const TensorShape&) const = default;

    /// Trailing 1s do not count, but the rank is at least 1.
    std::size_t GetRank() const;
    /// SIZE_MAX if the product overflows.
    std::size_t GetElementQty() const;

private:
    std::array<std::size_t, MAX_RANK> mSizes{0, 1, 1, 1, 1, 1};
};

/// A stored q stands for `scale * (q - zero point)`. Each list is empty, or has one entry, or one for each x.
struct QuantizationInfo
{
    std::vector<float> mScales = {};
    std::vector<int32_t> mZeroPoints = {};

    bool operator==(const QuantizationInfo&) const = default;
};

/// Unused elements around each x-y plane. The library's operations need none, and never touch it.
struct PaddingSize
{
    unsigned int mTop = 0;
    unsigned int mRight = 0;
    unsigned int mBottom = 0;
    unsigned int mLeft = 0;

    bool operator==(const PaddingSize&) const = default;
};

/// What a tensor holds and how it lies in memory. With its padding, a tensor takes less than 2 GiB.
struct OPEN_NET_PUBLIC TensorInfo
{
    TensorShape mShape = {};
    DataType mType = DataType::UNKNOWN;
    QuantizationInfo mQuantization = {};
    PaddingSize mPadding = {};

    bool operator==(const TensorInfo&) const = default;

    /// Whether it has a shape with elements.
    bool IsInitialised() const;

    /// In bytes; SIZE_MAX on overflow.
    std::size_t GetStride(std::size_t dimension) const;
    /// In bytes; SIZE_MAX on overflow.
    std::size_t GetFirstElementOffset() const;
    /// In bytes, with the padding; SIZE_MAX on overflow.
    std::size_t GetSize() const;
};

}
