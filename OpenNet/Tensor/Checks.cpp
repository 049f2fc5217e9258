#include "OpenNet/Tensor/Checks.h"

#include <algorithm>

namespace OpenNet::Internal
{

std::size_t ExtentOf(const TensorInfo& info)
{
    return info.GetSize() - info.mPadding.mBottom * info.GetStride(1) - info.mPadding.mRight * info.GetStride(0);
}

DataType StorageOf(DataType type)
{
    switch (type)
    {
    case DataType::QASYMM8:
        return DataType::U8;
    case DataType::QASYMM8_SIGNED:
        return DataType::S8;
    case DataType::QASYMM16:
        return DataType::U16;
    case DataType::QSYMM16:
        return DataType::S16;
    default:
        return type;
    }
}

const char* OpenClTypeOf(DataType type)
{
    switch (StorageOf(type))
    {
    case DataType::U8:
        return "uchar";
    case DataType::S8:
        return "char";
    case DataType::U16:
        return "ushort";
    case DataType::S16:
        return "short";
    case DataType::F16:
        return "half";
    case DataType::U32:
        return "uint";
    case DataType::S32:
        return "int";
    default:
        return "float";
    }
}

std::string ToString(const TensorShape& shape)
{
    std::string text = fmt::format("[{}", shape[0]);
    for (std::size_t i = 1; i < shape.GetRank(); ++i)
        text += fmt::format(", {}", shape[i]);
    return text + ']';
}

const TensorInfo& Checker::Input(const std::string& name, const TensorInfo* info, std::size_t maxRank,
                                 std::initializer_list<DataType> types) const
{
    Require(info != nullptr, STATUS_NOT_ALLOWED_NULL_ARGUMENT, "{} is null.", name);
    const std::string shape = ToString(info->mShape);
    Require(info->IsInitialised(), STATUS_INVALID_SHAPE, "{} is {}, which has no elements.", name, shape);
    Require(DataType_GetSize(info->mType) != 0, STATUS_INVALID_SHAPE, "{} has an unknown type.", name);

    std::string allowed;
    for (const DataType type : types)
        allowed += fmt::format("{}{}", allowed.empty() ? "" : " or ", DataType_GetName(type));
    Require(allowed.empty() || std::ranges::count(types, info->mType) != 0, STATUS_INVALID_SHAPE,
            "{} is {}, but must be {}.", name, DataType_GetName(info->mType), allowed);

    Require(info->mShape.GetRank() <= maxRank, STATUS_INVALID_SHAPE, "{} is {}, but its rank must be at most {}.", name,
            shape, maxRank);
    Require(info->GetSize() <= MaxTensorSize, STATUS_INVALID_SHAPE,
            "{} is {}, which would overflow an index: a tensor takes less than 2 GiB. Work on it in parts.", name,
            shape);
    for (const std::size_t count : {info->mQuantization.mScales.size(), info->mQuantization.mZeroPoints.size()})
        Require(count <= 1 || count == info->mShape[0], STATUS_INVALID_SHAPE,
                "{} has {} scales or zero points, but needs one, or one for each of its {} columns.", name, count,
                info->mShape[0]);
    return *info;
}

TensorInfo Checker::Output(const TensorInfo* info, const TensorShape& shape, DataType type,
                           const QuantizationInfo& quantization) const
{
    Require(info != nullptr, STATUS_NOT_ALLOWED_NULL_ARGUMENT, "output is null.");
    TensorInfo result = *info;
    if (!result.IsInitialised())
    {
        result.mShape = shape;
        result.mType = type;
        if (result.mQuantization == QuantizationInfo())
            result.mQuantization = quantization;
    }
    Input("output", &result, TensorShape::MAX_RANK, {type});
    Shape("output", result, shape, "from these inputs");
    return result;
}

void Checker::Shape(const std::string& name, const TensorInfo& info, const TensorShape& shape,
                    const char* because) const
{
    Require(info.mShape == shape, STATUS_INVALID_SHAPE, "{} is {}, but {} it must be {}.", name, ToString(info.mShape),
            because, ToString(shape));
}

}
