#pragma once

#include "OpenNet/Device/Device.h"

#include <memory>

namespace OpenNet::Internal
{

/// Rows in device memory: row r starts `offset + r * stride` bytes into the buffer, and its elements are adjacent.
struct Rows
{
    cl::Buffer buffer;
    std::size_t offset = 0;
    std::size_t stride = 0;
};

/// How to read an output as a float: `(element - zeroPoint) * scale`.
struct RowElement
{
    /// The OpenCL C type.
    const char* type = "float";
    float scale = 1;
    int zeroPoint = 0;
};

/// A RowFunction with memory and kernels of its own. One thread uses it at a time; several run side by side.
class RowRunner
{
public:
    virtual ~RowRunner() = default;

    /// Neither changes during the runner's life. The padding between input rows may be overwritten with zeros.
    [[nodiscard]] virtual Rows Input() const = 0;
    [[nodiscard]] virtual Rows Output() const = 0;
    [[nodiscard]] virtual RowElement OutputElement() const = 0;

    /// Enqueues the work for the first `rowQty` rows (at least 1) on an in-order queue, without flushing or waiting.
    /// Every kernel keeps one local size, one kind of offset and a grid under 65,535 in each dimension on a CPU, since
    /// PoCL aborts when threads share a kernel that it has compiled in several forms.
    virtual void Enqueue(const cl::CommandQueue& queue, unsigned rowQty) = 0;
};

/// An immutable function from a row of bytes to a row of numbers, which an adapter runs on packet payloads.
class RowFunction
{
public:
    virtual ~RowFunction() = default;

    [[nodiscard]] virtual unsigned InputSize() const = 0;
    [[nodiscard]] virtual unsigned OutputSize() const = 0;
    /// The most rows that a runner on this device takes at once.
    [[nodiscard]] virtual unsigned MaxRows(const Device& device) const = 0;

    /// This is thread-safe. Runners on one device share their constants.
    [[nodiscard]] virtual std::unique_ptr<RowRunner> MakeRunner(const std::shared_ptr<Device>& device,
                                                                unsigned maxRows) const = 0;
};

}
