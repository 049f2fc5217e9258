#pragma once

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/Sizes.h"

#include <OpenNet/TensorInfo.h>

#include <initializer_list>

namespace OpenNet::Internal
{

/// Kernels hold strides and offsets in an `int`.
constexpr std::size_t MaxTensorSize = INT32_MAX;

/// Counts the x-y planes of a tensor. All have the same padding, so they are one z stride apart.
inline std::size_t PlaneQty(const TensorShape& shape)
{
    return shape[2] * shape[3] * shape[4] * shape[5];
}

/// The bytes from the start of a tensor's memory to the end of its last element.
std::size_t ExtentOf(const TensorInfo& info);

/// The plain type that a quantized one is stored as.
DataType StorageOf(DataType type);
/// The OpenCL C type.
const char* OpenClTypeOf(DataType type);

std::string ToString(const TensorShape& shape);

/// Validates the tensors of one operation. Each error message starts with the operation's name.
class Checker
{
public:
    explicit Checker(std::string operation) : mOperation(std::move(operation)) {}

    template <typename... Arguments>
    void Require(bool condition, Status status, fmt::format_string<Arguments...> rule, Arguments&&... arguments) const
    {
        if (!condition)
            throw Error(status, "{}: {}", mOperation, fmt::format(rule, std::forward<Arguments>(arguments)...));
    }

    /// Checks that the tensor is not null, and has a shape, a size that kernels can index, and one of `types` if any
    /// are given.
    const TensorInfo& Input(const std::string& name, const TensorInfo* info,
                            std::size_t maxRank = TensorShape::MAX_RANK,
                            std::initializer_list<DataType> types = {}) const;

    /// Checks the output against the expected shape and type, and returns its info. An output with no shape gets them.
    TensorInfo Output(const TensorInfo* info, const TensorShape& shape, DataType type,
                      const QuantizationInfo& quantization = {}) const;

    void Shape(const std::string& name, const TensorInfo& info, const TensorShape& shape, const char* because) const;

private:
    std::string mOperation;
};

}
