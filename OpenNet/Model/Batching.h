#pragma once

#include "OpenNet/Model/Limits.h"
#include "OpenNet/Model/Value.h"

namespace OpenNet::Internal::Neural
{

/// Thrown when an operator would make one packet's result depend on the other packets in its batch.
struct CrossesPackets : Error
{
    CrossesPackets()
        : Error(STATUS_NOT_SUPPORTED, "it works across the batch, or does not give it back as the first axis, so a "
                                      "packet's answer could depend "
                                      "on other packets. Keep the batch as the first axis, with its size left open.")
    {
    }

    explicit CrossesPackets(const Error& error) : Error(error) {}
};

/// Throws CrossesPackets if this is the value's batch axis.
void RequireWithinPacket(const Value& value, std::size_t axis);

/// Follows the batch through a graph, whose tensors hold all its packets, while a plan's values hold one.
class Batching
{
public:
    /// The batch size that the graph sees when its file leaves that open. Being a large prime, it stays recognisable
    /// in the shapes that the graph computes.
    static constexpr std::int64_t Open = 1'000'003;

    explicit Batching(std::int64_t size) : mSize(size) {}

    /// Returns the value's shape for the whole batch, as the ONNX graph sees it.
    [[nodiscard]] Shape FullShape(const Value& value) const;
    /// These two take a shape for the whole batch.
    [[nodiscard]] Value Reshape(const Value& value, Shape shape) const;
    [[nodiscard]] Value Expand(const Value& value, const Shape& shape) const;

    /// Checks that broadcasting pairs each packet with itself, or with what is the same for all, and returns the batch
    /// axis of the result. The last `ownAxes` of both are not broadcast. It applies OneRow to a constant.
    [[nodiscard]] std::optional<BatchAxis> Pair(Value& a, Value& b, std::size_t ownAxes = 0) const;
    /// An export with a fixed batch may repeat a constant along `axis`, for each row of the `partner` that it is paired
    /// with. This gives one of those rows. Rows that differ throw CrossesPackets.
    [[nodiscard]] Value OneRow(const Value& constant, std::size_t axis, const Value& partner) const;
    /// The size of an open batch may be used in shapes, but not in arithmetic on packet data.
    void RefuseBatchSize(const Value& value) const;

private:
    [[nodiscard]] bool HoldsOpenBatch(std::int64_t length) const
    {
        return mSize == Open && length != 0 && length % Open == 0;
    }

    std::int64_t mSize;
};

/// Unlike Count, this accepts the large sizes that result from Batching::Open.
std::int64_t Product(const Shape& shape);

}
