// The operators of the domain ai.onnx.ml, which scikit-learn, LightGBM and XGBoost are exported to.

#include "OpenNet/Model/Operators/Operators.h"
#include "OpenNet/Model/Operators/Trees.h"

#include <algorithm>
#include <cmath>

namespace OpenNet::Internal::Neural
{

namespace
{

/// Returns the node's input as a matrix of floats, with a column for each feature.
Value Features(NodeContext& context)
{
    const Value value = CastTo(context.builder, context[0], Type::Float);
    if (value.Rank() < 1 || value.Rank() > 2 || value.Size() == 0)
        throw Damaged("its input is {}, and not a list of features for each row", ToString(value.shape));
    RequireWithinPacket(value, value.Rank() - 1);
    return value.Rank() == 1 ? Reshaped(value, {1, value.Size()}) : value;
}

/// Combines each row with a list, which has an entry for each column or one for all. An empty list changes nothing.
Value WithList(Builder& builder, Elementwise operation, const Value& rows, const std::vector<float>& list)
{
    if (list.size() > 1 && (rows.Rank() == 0 || rows.shape.back() != std::ssize(list)))
        throw Damaged("it has a list of {} numbers for a tensor of {}", list.size(), ToString(rows.shape));
    return list.empty() ? rows : Binary(builder, operation, rows, FloatConstant({std::ssize(list)}, list));
}

std::string PostTransformOf(NodeContext& context)
{
    return context.Find<std::string>("post_transform").value_or("NONE");
}

Value PostTransformed(NodeContext& context, const Value& scores)
{
    const std::string kind = PostTransformOf(context);
    if (kind == "LOGISTIC")
        return Unary(context.builder, Elementwise::Sigmoid, scores);
    if (kind == "SOFTMAX")
        return SoftmaxOver(context.builder, scores, {false, true});
    if (kind != "NONE")
        throw Unsupported("its post_transform is {}. Export it with NONE, LOGISTIC or SOFTMAX.", Printable(kind));
    return scores;
}

/// Makes a score for each of two classes from that of the second. `sum` is 1 for probabilities, and 0 for margins.
Value BothClasses(Builder& builder, const Value& second, float sum)
{
    return Join(builder, {Binary(builder, Elementwise::Sub, FloatConstant({}, {sum}), second), second}, 1);
}

std::int64_t ClassQty(NodeContext& context, const char* ofIntegers)
{
    return std::ssize(context.All<std::int64_t>(ofIntegers)) +
           std::ssize(context.All<std::string>("classlabels_strings"));
}

/// The scores are a classifier's second output. Its first is the label, which Outputs.cpp reads from the graph.
Value AsClassifier(NodeContext& context, const Value& scores)
{
    context.laterOutputs = {scores};
    return {.type = Type::String};
}

Value AddForest(Builder& builder, const Value& features, TreeEnsemble& trees)
{
    if (features.shape[0] != 1 || features.constant)
        throw Unsupported("its input is a constant, or has {} rows for each packet. Give it one row of features.",
                          features.shape[0]);
    builder.NoteRange(features, trees.usualThreshold);
    trees.forest.source = builder.DenseFloats(builder.AsFloats(features));
    const std::int64_t targetQty = std::ssize(trees.forest.firstTerms) - 1;
    return WithBatch(Reshaped(builder.Add(std::move(trees.forest), Type::Float, targetQty), {1, targetQty}),
                     features.batch);
}

Value AddLinear(NodeContext& context, std::int64_t targetQty)
{
    const Value features = Features(context);
    const std::vector<float> coefficients = context.All<float>("coefficients");
    const Value weights =
        Reshaped(FloatConstant({std::ssize(coefficients)}, coefficients), {targetQty, features.shape[1]});
    const Value product = MatrixProduct(context.builder, features, Transposed(weights, {1, 0}), Type::Float);
    return WithList(context.builder, Elementwise::Add, product, context.All<float>("intercepts"));
}

}

Value TreeEnsembleClassifier(NodeContext& context)
{
    Builder& builder = context.builder;
    const Value features = Features(context);
    const std::int64_t classQty = ClassQty(context, "classlabels_int64s");
    TreeEnsemble trees = ReadTrees(context, "class", features.shape[1], classQty);
    const Value sums = AddForest(builder, features, trees);
    const std::vector<float> base = ReadFloats(context, "base_values");
    const bool areVotes = !trees.hasNegativeWeights && PostTransformOf(context) == "NONE";

    // For two classes, exporters write only the second one's score, under either id.
    Value scores;
    if (classQty == 2 && trees.usedTargets.size() == 1)
    {
        const Value second = WithBatch(Narrowed(sums, 1, trees.usedTargets[0], 1), sums.batch);
        scores =
            BothClasses(builder, base.empty() ? second : WithScalar(builder, Elementwise::Add, second, base.back()),
                        areVotes ? 1 : 0);
    }
    else
        scores = WithList(builder, Elementwise::Add, sums, base);
    scores.probabilities = areVotes && base.empty();
    return AsClassifier(context, PostTransformed(context, scores));
}

Value TreeEnsembleRegressor(NodeContext& context)
{
    Builder& builder = context.builder;
    const Value features = Features(context);
    TreeEnsemble trees = ReadTrees(context, "target", features.shape[1], context.Integer("n_targets", 1));
    const auto treeQty = static_cast<float>(trees.forest.trees.size());
    Value result = AddForest(builder, features, trees);

    const std::string aggregate = context.Find<std::string>("aggregate_function").value_or("SUM");
    if (aggregate == "AVERAGE")
        result = WithScalar(builder, Elementwise::Div, result, treeQty);
    else if (aggregate != "SUM")
        throw Unsupported("its aggregate_function is {}. Export it with SUM or AVERAGE.", Printable(aggregate));
    return PostTransformed(context, WithList(builder, Elementwise::Add, result, ReadFloats(context, "base_values")));
}

Value LinearClassifier(NodeContext& context)
{
    // This attribute says how the model was trained, so it is read and ignored.
    context.Flag("multi_class");
    const std::int64_t classQty = ClassQty(context, "classlabels_ints");
    const bool hasOneScore = classQty == 2 && context.All<float>("intercepts").size() == 1;
    const Value scores = AddLinear(context, hasOneScore ? 1 : classQty);
    return AsClassifier(context,
                        PostTransformed(context, hasOneScore ? BothClasses(context.builder, scores, 0) : scores));
}

Value LinearRegressor(NodeContext& context)
{
    return PostTransformed(context, AddLinear(context, context.Integer("targets", 1)));
}

Value Scaler(NodeContext& context)
{
    Builder& builder = context.builder;
    const Value value = CastTo(builder, context[0], Type::Float);
    const std::vector<float> offsets = context.All<float>("offset");
    builder.NoteRange(value, offsets.empty() ? 0 : std::ranges::max(offsets));
    const Value centred = WithList(builder, Elementwise::Sub, value, offsets);
    return WithList(builder, Elementwise::Mul, centred, context.All<float>("scale"));
}

Value Imputer(NodeContext& context)
{
    Builder& builder = context.builder;
    const Value& value = context[0];
    RequireType(value, Type::Float);
    const std::vector<float> numbers = context.All<float>("imputed_value_floats");
    const Value imputed = FloatConstant({std::ssize(numbers)}, numbers);
    const float missing = context.Find<float>("replaced_value_float").value_or(0);
    return std::isnan(missing)
               ? Select(builder, Binary(builder, Elementwise::Equal, value, value), value, imputed)
               : Select(builder, WithScalar(builder, Elementwise::Equal, value, missing), imputed, value);
}

Value ArrayFeatureExtractor(NodeContext& context)
{
    const Value& value = context[0];
    const Value indices = Reshaped(context.Constant(1), {context[1].Size()});
    const Value result = Take(context.builder, value, indices, ToAxis(-1, value.Rank()));
    return value.Rank() == 1 ? Reshaped(result, {1, result.Size()}) : result;
}

// It only pairs the scores with their labels, which Outputs.cpp reads from the graph.
Value ZipMap(NodeContext& context)
{
    ClassQty(context, "classlabels_int64s");
    return context[0];
}

}
