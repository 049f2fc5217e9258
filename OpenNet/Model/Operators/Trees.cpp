#include "OpenNet/Model/Operators/Trees.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace OpenNet::Internal::Neural
{

namespace
{

/// A node as a test for an interval. NaN is never inside.
struct Branch
{
    float low = NAN;
    float high = NAN;
    std::int32_t feature = 0;
    /// Both are -1 for a leaf.
    std::int32_t inside = -1;
    std::int32_t outside = -1;
    std::int32_t tree = 0;

    [[nodiscard]] bool IsLeaf() const { return inside < 0; }
};

/// The targets to which the leaves of one tree add.
struct TargetRange
{
    std::int64_t first = INT64_MAX;
    std::int64_t end = 0;

    [[nodiscard]] std::int64_t Size() const { return std::max<std::int64_t>(end - first, 0); }
};

class TreeReader
{
public:
    TreeReader(NodeContext& context, std::int64_t featureQty) : mContext(context)
    {
        const Shape trees = context.All<std::int64_t>("nodes_treeids");
        const Shape ids = context.All<std::int64_t>("nodes_nodeids");
        RequireAtMost(std::ssize(ids), MaxTreeNodes, "nodes of trees");
        if (ids.empty() || trees.size() != ids.size())
            throw Damaged("it has no nodes, or their lists differ in length");
        for (std::size_t i = 0; i < ids.size(); ++i)
            mPlaces.emplace_back(Id(trees[i], ids[i]), i);
        std::ranges::sort(mPlaces);
        mBranches.resize(ids.size());
        for (std::size_t i = 1; i < mPlaces.size(); ++i)
        {
            const auto& [tree, node] = mPlaces[i].first;
            if (mPlaces[i].first == mPlaces[i - 1].first)
                throw Damaged("tree {} has node {} twice", tree, node);
            mBranches[mPlaces[i].second].tree =
                mBranches[mPlaces[i - 1].second].tree + (tree != mPlaces[i - 1].first.first);
        }
        mRanges.resize(mBranches[mPlaces.back().second].tree + 1);
        ReadBranches(trees, featureQty);
        // The rates at which nodes are reached are only a hint, so they are read and ignored.
        ReadFloats(context, "nodes_hitrates");
    }

    TreeEnsemble Finish(const std::string& prefix, std::int64_t targetQty)
    {
        FindRoots();
        ReadLeaves(prefix, targetQty);
        ListTerms(targetQty);
        LayOutNodes();
        return std::move(mResult);
    }

private:
    /// The file's numbers for a tree, and for a node within it.
    using Id = std::pair<std::int64_t, std::int64_t>;

    [[nodiscard]] std::int32_t Find(std::int64_t tree, std::int64_t node) const
    {
        const auto found = std::ranges::lower_bound(mPlaces, std::pair(Id(tree, node), 0));
        if (found == mPlaces.end() || found->first != Id(tree, node))
            throw Damaged("tree {} has no node {}", tree, node);
        return found->second;
    }

    void ReadBranches(const Shape& trees, std::int64_t featureQty)
    {
        const std::vector<std::string> modes = mContext.All<std::string>("nodes_modes");
        const Shape features = mContext.All<std::int64_t>("nodes_featureids");
        const Shape ifTrue = mContext.All<std::int64_t>("nodes_truenodeids");
        const Shape ifFalse = mContext.All<std::int64_t>("nodes_falsenodeids");
        const Shape missingIsTrue =
            mContext.Find<Shape>("nodes_missing_value_tracks_true").value_or(Shape(trees.size()));
        const std::vector<float> thresholds = ReadFloats(mContext, "nodes_values");
        for (const std::size_t size :
             {modes.size(), features.size(), ifTrue.size(), ifFalse.size(), missingIsTrue.size(), thresholds.size()})
            if (size != trees.size())
                throw Damaged("the lists of its nodes differ in length");

        std::vector<float> used;
        for (std::size_t i = 0; i < trees.size(); ++i)
        {
            if (modes[i] == "LEAF")
                continue;
            if (features[i] < 0 || features[i] >= featureQty)
                throw Damaged("tree {} reads feature {}, but its input has {}", trees[i], features[i], featureQty);
            mBranches[i].feature = static_cast<std::int32_t>(features[i]);
            SetTest(i, modes[i], thresholds[i], Find(trees[i], ifTrue[i]), Find(trees[i], ifFalse[i]),
                    missingIsTrue[i] != 0);
            if (std::isfinite(thresholds[i]))
                used.push_back(thresholds[i]);
        }
        std::ranges::nth_element(used, used.begin() + std::ssize(used) / 2);
        mResult.usualThreshold = used.empty() ? 0 : used[used.size() / 2];
    }

    /// The interval is that of whichever side a missing value does not take.
    void SetTest(std::size_t node, const std::string& mode, float threshold, std::int32_t ifTrue, std::int32_t ifFalse,
                 bool missingIsTrue)
    {
        Branch& branch = mBranches[node];
        const bool isLess = mode == "BRANCH_LEQ" || mode == "BRANCH_LT";
        const bool isOrder = isLess || mode == "BRANCH_GTE" || mode == "BRANCH_GT";
        if (!isOrder && mode != "BRANCH_EQ" && mode != "BRANCH_NEQ")
            throw Damaged("a node has the mode \"{}\"", Printable(mode));
        const bool isTurned = isOrder ? missingIsTrue : mode == "BRANCH_NEQ";
        branch.inside = isTurned ? ifFalse : ifTrue;
        branch.outside = isTurned ? ifTrue : ifFalse;
        branch.low = branch.high = threshold;

        if (isOrder)
        {
            const float end = isLess != isTurned ? -INFINITY : INFINITY;
            const bool isStrict = (mode == "BRANCH_LT" || mode == "BRANCH_GT") != isTurned;
            const float start = !isStrict ? threshold : threshold == end ? NAN : std::nextafter(threshold, end);
            branch.low = end < 0 || (isTurned && std::isnan(threshold)) ? -INFINITY : start;
            branch.high = end > 0 || (isTurned && std::isnan(threshold)) ? INFINITY : start;
        }
        else if (mode == "BRANCH_EQ" && missingIsTrue)
        {
            // A second node tells the other numbers from a missing one.
            branch.outside = static_cast<std::int32_t>(mBranches.size());
            mBranches.push_back({-INFINITY, INFINITY, branch.feature, ifFalse, ifTrue, branch.tree});
        }
    }

    /// Visits each node after all that lead to it. Branches may share a child, and those on a cycle are never reached.
    void FindRoots()
    {
        std::vector<std::int32_t> parents(mBranches.size());
        for (const Branch& branch : mBranches)
            for (const std::int32_t child : {branch.inside, branch.outside})
                if (child >= 0)
                    ++parents[child];

        std::vector<Forest::Tree>& trees = mResult.forest.trees;
        trees.assign(mRanges.size(), {-1, 0});
        std::vector<std::int32_t> order;
        for (std::int32_t node = 0; node < std::ssize(mBranches); ++node)
            if (parents[node] == 0 && std::exchange(trees[mBranches[order.emplace_back(node)].tree].root, node) >= 0)
                throw Damaged("one of its trees has two roots");

        std::vector<std::int32_t> depths(mBranches.size());
        for (std::size_t next = 0; next < order.size(); ++next)
        {
            const std::int32_t node = order[next];
            RequireAtMost(depths[node], MaxTreeDepth, "levels of a tree");
            trees[mBranches[node].tree].depth = std::max(trees[mBranches[node].tree].depth, depths[node]);
            for (const std::int32_t child : {mBranches[node].inside, mBranches[node].outside})
                if (child >= 0)
                {
                    depths[child] = std::max(depths[child], depths[node] + 1);
                    if (--parents[child] == 0)
                        order.push_back(child);
                }
        }
        if (order.size() != mBranches.size())
            throw Damaged("one of its trees has a cycle");
    }

    void ReadLeaves(const std::string& prefix, std::int64_t targetQty)
    {
        const Shape trees = mContext.All<std::int64_t>(prefix + "_treeids");
        const Shape nodes = mContext.All<std::int64_t>(prefix + "_nodeids");
        const Shape targets = mContext.All<std::int64_t>(prefix + "_ids");
        const std::vector<float> weights = ReadFloats(mContext, prefix + "_weights");
        if (trees.empty() || nodes.size() != trees.size() || targets.size() != trees.size() ||
            weights.size() != trees.size())
            throw Damaged("its leaves have no weights, or their lists differ in length");

        std::vector<std::int32_t> leaves;
        for (std::size_t i = 0; i < trees.size(); ++i)
        {
            if (targets[i] < 0 || targets[i] >= targetQty)
                throw Damaged("a leaf adds to output {}, but there are {}", targets[i], targetQty);
            TargetRange& range = mRanges[mBranches[leaves.emplace_back(Find(trees[i], nodes[i]))].tree];
            range = {std::min(range.first, targets[i]), std::max(range.end, targets[i] + 1)};
        }

        std::int64_t size = 0;
        for (const Branch& branch : mBranches)
        {
            mFirstWeights.push_back(static_cast<std::int32_t>(size));
            size += branch.IsLeaf() ? mRanges[branch.tree].Size() : 0;
            RequireAtMost(size, MaxFileNumbers, "weights of leaves");
        }
        mContext.builder.CountElements(size);
        mResult.forest.weights.resize(size + 1);
        for (std::size_t i = 0; i < trees.size(); ++i)
            if (const Branch& leaf = mBranches[leaves[i]]; leaf.IsLeaf())
                mResult.forest.weights[mFirstWeights[leaves[i]] + targets[i] - mRanges[leaf.tree].first] += weights[i];
        mResult.hasNegativeWeights = std::ranges::any_of(weights, [](float weight) { return weight < 0; });
    }

    void ListTerms(std::int64_t targetQty)
    {
        std::vector<std::vector<Forest::Term>> byTarget(targetQty);
        for (std::int32_t tree = 0; tree < std::ssize(mRanges); ++tree)
            for (std::int32_t weight = 0; weight < mRanges[tree].Size(); ++weight)
                byTarget[mRanges[tree].first + weight].push_back({tree, weight});

        Forest& forest = mResult.forest;
        forest.firstTerms = {0};
        for (std::size_t target = 0; target < byTarget.size(); ++target)
        {
            forest.terms.insert(forest.terms.end(), byTarget[target].begin(), byTarget[target].end());
            forest.firstTerms.push_back(static_cast<std::int32_t>(forest.terms.size()));
            if (!byTarget[target].empty())
                mResult.usedTargets.push_back(target);
        }
    }

    /// Lays each tree out level by level, with the two children of a branch side by side.
    void LayOutNodes()
    {
        std::vector<Forest::Node>& nodes = mResult.forest.nodes;
        std::vector<std::int32_t> order;
        std::vector<std::int32_t> children(mBranches.size());
        for (Forest::Tree& tree : mResult.forest.trees)
            for (order.push_back(std::exchange(tree.root, nodes.size())); nodes.size() < order.size();)
            {
                const auto place = static_cast<std::int32_t>(nodes.size());
                const std::int32_t node = order[place];
                const Branch& branch = mBranches[node];
                if (!branch.IsLeaf() && children[node] == 0)
                {
                    children[node] = static_cast<std::int32_t>(order.size());
                    order.insert(order.end(), {branch.inside, branch.outside});
                }
                nodes.push_back(branch.IsLeaf()
                                    ? Forest::Node{NAN, std::bit_cast<float>(mFirstWeights[node]), 0, place - 1}
                                    : Forest::Node{branch.low, branch.high, branch.feature, children[node]});
            }
    }

    NodeContext& mContext;
    /// Each node's place in the file's lists, sorted by its id.
    std::vector<std::pair<Id, std::int32_t>> mPlaces;
    /// These two are by that place.
    std::vector<Branch> mBranches;
    std::vector<std::int32_t> mFirstWeights;
    /// By tree.
    std::vector<TargetRange> mRanges;
    TreeEnsemble mResult;
};

}

TreeEnsemble ReadTrees(NodeContext& context, const std::string& prefix, std::int64_t featureQty, std::int64_t targetQty)
{
    if (targetQty < 1)
        throw Damaged("it has no classes or targets");
    RequireAtMost(targetQty, MaxOutputSize, "outputs");
    return TreeReader(context, featureQty).Finish(prefix, targetQty);
}

std::vector<float> ReadFloats(NodeContext& context, const std::string& name)
{
    const std::optional<Constant> tensor = context.Find<Constant>(name + "_as_tensor");
    if (!tensor)
        return context.All<float>(name);
    if (tensor->array->type != Type::Float)
        throw UnsupportedType("its attribute " + name, tensor->array->type);
    return OperandOf({.shape = tensor->shape, .constant = tensor->array}).numbers;
}

}
