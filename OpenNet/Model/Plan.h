#pragma once

#include "OpenNet/Model/Array.h"

#include <limits>
#include <memory>
#include <optional>
#include <variant>

// What a model does to one packet, as a list of steps. It knows nothing of ONNX or of any device.

namespace OpenNet::Internal::Neural
{

/// A step's index in the plan. It also identifies the step's result, which is a flat list of elements for each packet.
using StepId = std::size_t;

/// `saturate(round(x / scale) + zeroPoint)`, with ties going to even.
struct Quantization
{
    float scale = 1;
    int zeroPoint = 0;
    Type type = Type::Uint8;

    [[nodiscard]] int Apply(float number) const;
};

/// The last operations of a float step: a clamp, and then an optional quantisation.
struct Epilogue
{
    float low = -std::numeric_limits<float>::infinity();
    float high = std::numeric_limits<float>::infinity();
    std::optional<Quantization> quantization = {};

    [[nodiscard]] float Clamp(float number) const;
    [[nodiscard]] float Apply(float number) const;
    /// Returns the epilogue that applies this one and then `next`. This one must not quantise.
    [[nodiscard]] Epilogue Then(const Epilogue& next) const;
};

/// An input that is read as floats. Without a source, `numbers` holds its values. For a source of bytes, `numbers` is
/// the look-up table.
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

/// Gathers elements from each part, and concatenates them.
struct Move
{
    struct Part
    {
        StepId source;
        Index index;
        /// If set, each source byte selects one of these 256 rows of the result's type. Otherwise elements are copied.
        std::optional<Array> table = {};
    };

    std::vector<Part> parts;
    /// The byte that is written where the index is Padding.
    int fill = 0;
};

/// Multiplies the source, as [rows][depth] bytes, by the weights. Unless the step's type is Int32, `scales` convert the
/// sums to floats.
struct Multiply
{
    StepId source;
    int sourceZeroPoint;
    std::int64_t rows;
    std::int64_t depth;
    std::int64_t columns;
    /// [depth][columns].
    std::vector<std::int8_t> weights = {};
    /// These three have one entry for each column.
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
    /// Mean divides each window's sum by its entry here. Padding adds nothing to the sum.
    std::vector<float> divisors = {};
};

using Work = std::variant<Input, Move, Multiply, MaxBytes, Arithmetic, Reduce>;

struct Step
{
    /// Steps that differ only in their epilogue share their work.
    std::shared_ptr<const Work> work;
    /// Float, Int32 or Uint8: an int8 tensor is stored 128 higher, so that every kernel has one kind of byte.
    Type type;
    std::int64_t size;
    Epilogue epilogue = {};
    /// The indices of the graph nodes that this step implements.
    std::vector<std::size_t> nodes = {};
};

std::vector<StepId> SourcesOf(const Work& work);

struct Plan
{
    /// The steps in execution order. Those that the output does not need are empty.
    std::vector<std::optional<Step>> steps;

    /// The output is the last step's result: `(element - zeroPoint) * scale`.
    Quantization output;
    Shape outputShape;
    std::int64_t outputSize = 0;
    bool probabilities = false;
    /// The graph ends in ArgMax, and the plan's output is that node's input.
    bool argMaxLeftOut = false;
    /// The first axis of the input is not a batch.
    bool wholeInput = false;

    [[nodiscard]] const Step& operator[](StepId step) const { return *steps[step]; }
    [[nodiscard]] StepId Last() const { return steps.size() - 1; }
    /// Returns the total size of all the steps' results for one packet.
    [[nodiscard]] std::int64_t RowBytes() const;
};

}
