#pragma once

#include "OpenNet/Model/Array.h"

#include <limits>
#include <memory>
#include <optional>
#include <variant>

// What a model does to one packet, as a list of steps. It knows nothing of ONNX or of any device.

namespace OpenNet::Internal::Neural
{

/// A step's place in the plan, which also names its result: a flat list of elements for each packet.
using StepId = std::size_t;

/// `saturate(round(x / scale) + zeroPoint)`, with ties going to even.
struct Quantization
{
    float scale = 1;
    int zeroPoint = 0;
    Type type = Type::Uint8;

    [[nodiscard]] int Apply(float number) const;
};

/// What a step that works in floats does last: it clamps, then it may quantise.
struct Epilogue
{
    float low = -std::numeric_limits<float>::infinity();
    float high = std::numeric_limits<float>::infinity();
    std::optional<Quantization> quantization = {};

    [[nodiscard]] float Clamp(float number) const;
    [[nodiscard]] float Apply(float number) const;
    /// This one, which does not quantise, and then `next`.
    [[nodiscard]] Epilogue Then(const Epilogue& next) const;
};

/// Elements read as floats. Without a source they are `numbers`; a source of bytes is looked up in `numbers`.
struct Operand
{
    std::optional<StepId> source = {};
    Index index = {};
    std::vector<float> numbers = {};
};

/// The first step: the packet's bytes.
struct Input
{
};

/// Lays its parts end to end.
struct Move
{
    struct Part
    {
        StepId source;
        Index index;
        /// 256 rows of the result's type: each byte of the source becomes its row. Otherwise elements are copied.
        std::optional<Array> table = {};
    };

    std::vector<Part> parts;
    /// What Padding becomes, in a copy of bytes.
    int fill = 0;
};

/// The source as [rows][depth] bytes, times the weights. Unless the step gives Int32, `scales` make the sums floats.
struct Multiply
{
    StepId source;
    int sourceZeroPoint;
    std::int64_t rows;
    std::int64_t depth;
    std::int64_t columns;
    /// [depth][columns].
    std::vector<std::int8_t> weights = {};
    /// These three are by column.
    std::vector<std::int32_t> zeroPoints = {};
    std::vector<std::int32_t> bias = {};
    std::vector<float> scales = {};
};

/// The largest byte of each window. The index is [window][results], without Padding.
struct MaxBytes
{
    StepId source;
    std::int64_t window;
    Index index;
};

/// Kernels/Model/floats.cl has the same numbers for these two lists.
enum class Elementwise
{
    Copy,
    Round,
    Truncate,
    Sigmoid,
    Add,
    Sub,
    Mul,
    Div,
};

enum class Reduction
{
    Mean,
    Max,
    FirstMax,
    LastMax,
    Softmax,
};

struct Arithmetic
{
    Elementwise operation;
    Operand a;
    std::optional<Operand> b = {};
};

/// The operand's index is [windows][window]. Softmax has a result for each element, the others one for each window.
struct Reduce
{
    Reduction operation;
    Operand operand;
    std::int64_t window;
    /// For Mean, by window. Padding adds nothing.
    std::vector<float> divisors = {};
};

using Work = std::variant<Input, Move, Multiply, MaxBytes, Arithmetic, Reduce>;

struct Step
{
    /// Steps that differ only in their ending share it.
    std::shared_ptr<const Work> work;
    /// Float, Int32 or Uint8: an int8 tensor is stored 128 higher, so that every kernel has one kind of byte.
    Type type;
    std::int64_t size;
    Epilogue epilogue = {};
    /// The graph's nodes that it carries out, by their place.
    std::vector<std::size_t> nodes = {};
};

std::vector<StepId> SourcesOf(const Work& work);

struct Plan
{
    /// In order. Those that the output does not need are null.
    std::vector<std::optional<Step>> steps;

    /// The output is the last step's result: `(element - zeroPoint) * scale`.
    Quantization output;
    Shape outputShape;
    std::int64_t outputSize = 0;
    bool probabilities = false;
    /// The graph ends in ArgMax, and the output is what that reads.
    bool argMaxLeftOut = false;
    /// The first axis of the input is not a batch.
    bool wholeInput = false;

    [[nodiscard]] const Step& operator[](StepId step) const { return *steps[step]; }
    [[nodiscard]] StepId Last() const { return steps.size() - 1; }
    /// Of all the results for one packet.
    [[nodiscard]] std::int64_t RowBytes() const;
};

}
