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

    /// NaN stays as it is.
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

/// The first step: the packet's bytes, or a flow's sequence of floats.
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

/// The float kernels take the columns of their right operand in panels of this many.
constexpr std::int64_t PanelWidth = 16;

/// Multiplies the source, as [rows][depth] floats, by the weights. Its epilogue cannot quantise.
struct FloatMultiply
{
    StepId source;
    std::int64_t rows;
    std::int64_t depth;
    std::int64_t columns;
    /// [depth][columns].
    std::shared_ptr<const std::vector<float>> weights = {};
    /// One for each column, or empty.
    std::vector<float> bias = {};
};

/// Multiplies two stacks of float matrices, [groups][rows][depth] and [groups][depth][columns], where the second is
/// padded to whole panels. It has no epilogue.
struct StackProduct
{
    StepId left;
    StepId right;
    std::int64_t groups;
    std::int64_t rows;
    std::int64_t depth;
    std::int64_t columns;
};

/// Runs an LSTM or a GRU forwards over each of some sequences. It has no epilogue.
///
/// A *state* has a float for each unit, padded to whole blocks. For each sequence, the result has the last state of an
/// LSTM's cells, the first hidden state, and then the hidden state after each time step.
struct Recurrent
{
    /// Kernels/Model/recurrent.cl has the same numbers.
    enum class Kind
    {
        Lstm,
        Gru,
        /// The reset gate applies ahead of the product with the weights.
        GruResetFirst,
    };

    static constexpr std::int64_t Block = 8;

    [[nodiscard]] std::int64_t GateQty() const { return kind == Kind::Lstm ? 4 : 3; }
    [[nodiscard]] std::int64_t StateSize() const { return (units + Block - 1) / Block * Block; }

    Kind kind;
    std::int64_t sequences;
    std::int64_t length;
    std::int64_t units;
    /// What the input and the biases add to each gate, as [sequences][length][gates] states.
    StepId gates = 0;
    /// [sequences][2] states: the cells, and the hidden state.
    StepId initial = 0;
    /// [blocks][units][gates][Block].
    std::vector<float> weights = {};
    /// Three states: an LSTM's peepholes. A GRU has the recurrent bias of its last gate in the first.
    std::vector<float> extras = {};
};

/// Walks decision trees over the source's floats, and adds up the weights of the leaves for each target. It has no
/// epilogue.
struct Forest
{
    /// A feature from `low` to `high` leads to the node `children`. Any other, and NaN, leads to the node after that. A
    /// leaf leads to itself, and the bits of its `high` are the index of its first weight.
    struct Node
    {
        float low;
        float high;
        std::int32_t feature;
        std::int32_t children;
    };

    struct Tree
    {
        std::int32_t root;
        std::int32_t depth;
    };

    /// A tree that adds to a target, and which of a leaf's weights it adds.
    struct Term
    {
        std::int32_t tree;
        std::int32_t weight;
    };

    StepId source = 0;
    std::vector<Node> nodes = {};
    std::vector<Tree> trees = {};
    std::vector<float> weights = {};
    /// Target i has the terms from `firstTerms[i]` up to `firstTerms[i + 1]`.
    std::vector<Term> terms = {};
    std::vector<std::int32_t> firstTerms = {};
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
    Tanh,
    Erf,
    Gelu,
    GeluByTanh,
    Exp,
    Log,
    Sqrt,
    Abs,
    Add,
    Sub,
    Mul,
    Div,
    Pow,
    Min,
    Max,
    /// For these two, `b` is the factor for a negative `a`.
    LeakyRelu,
    Elu,
    /// `a` if `b` is not 0, and otherwise -0, which leaves any number that it is added to as it is.
    Mask,
    /// The comparisons come last. They give 1 or 0.
    Equal,
    Less,
    LessOrEqual,
};

enum class Reduction
{
    Mean,
    Max,
    FirstMax,
    LastMax,
    Softmax,
    Sum,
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

using Work =
    std::variant<Input, Move, Multiply, FloatMultiply, StackProduct, Recurrent, Forest, MaxBytes, Arithmetic, Reduce>;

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
    /// These shapes are for one row.
    Shape inputShape;
    Shape outputShape;
    std::int64_t outputSize = 0;
    bool probabilities = false;
    /// The graph ends in ArgMax, and the plan's output is that node's input.
    bool argMaxLeftOut = false;
    /// The first axis of the input is not a batch.
    bool wholeInput = false;
    /// The classes that a classifier in the graph names, if there is one.
    std::vector<std::string> labels;
    /// The graph was evidently made for inputs as large as this, which the scaled bytes come nowhere near. Otherwise 0.
    float expectedInput = 0;

    [[nodiscard]] const Step& operator[](StepId step) const { return *steps[step]; }
    [[nodiscard]] StepId Last() const { return steps.size() - 1; }
    /// Returns the total size of all the steps' results for one packet.
    [[nodiscard]] std::int64_t RowBytes() const;
};

}
