// Decision trees against their definition, and those that Load must refuse.

#include "Tests/Model/Models.h"

#include <fmt/format.h>

#include <cmath>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{

/// A regressor on one float. Its first tree gives 1 where its test holds, and 2 elsewhere.
struct Stump
{
    [[nodiscard]] std::string File() const
    {
        return Compile(fmt::format(R"((float[N, 1] x) => (float y) {{ y = ai.onnx.ml.TreeEnsembleRegressor<
            n_targets = 1, nodes_treeids = [7, 7, 7], nodes_nodeids = [{}], nodes_modes = [{}], nodes_featureids = [{}, 0, 0],
            nodes_values = [{:.1f}, 0.0, 0.0], nodes_truenodeids = [{}], nodes_falsenodeids = [{}],
            nodes_missing_value_tracks_true = [{:d}, 0, 0], target_treeids = [7, 7], target_nodeids = [1, 2],
            target_ids = [0, {}], target_weights = [1.0, 2.0]>(x) }})",
                                   ids, modes, feature, threshold, ifTrue, ifFalse, missingIsTrue, target),
                       R"(metadata_props { key: "input_from" value: "sequence" })");
    }

    std::string ids = "0, 1, 2";
    std::string modes = R"("BRANCH_LEQ", "LEAF", "LEAF")";
    int feature = 0;
    float threshold = 0;
    std::string ifTrue = "1, 0, 0";
    std::string ifFalse = "2, 0, 0";
    bool missingIsTrue = false;
    int target = 0;
};

}

BOOST_AUTO_TEST_SUITE(Trees)

BOOST_AUTO_TEST_CASE(EachModeWithMissingValuesEitherWay)
{
    const std::map<std::string, std::function<bool(float, float)>> tests{
        {"LEQ", std::less_equal()}, {"LT", std::less()},     {"GTE", std::greater_equal()},
        {"GT", std::greater()},     {"EQ", std::equal_to()}, {"NEQ", std::not_equal_to()}};
    for (const auto& [mode, holds] : tests)
        for (const bool missingIsTrue : {false, true})
            for (const float threshold : {0.0F, -2.5F})
            {
                Model model;
                REQUIRE_OK(Load(model, Stump{.modes = fmt::format(R"("BRANCH_{}", "LEAF", "LEAF")", mode),
                                             .threshold = threshold,
                                             .missingIsTrue = missingIsTrue}
                                           .File()));
                const std::vector<float> rows{
                    threshold, -threshold, std::nextafter(threshold, 9.0F), std::nextafter(threshold, -9.0F), INFINITY,
                    -INFINITY, NAN};
                const std::vector<float> output =
                    Run(model, {reinterpret_cast<const char*>(rows.data()), rows.size() * sizeof(float)});
                for (std::size_t i = 0; i < rows.size(); ++i)
                    BOOST_TEST(output[i] ==
                                   (holds(rows[i], threshold) || (missingIsTrue && std::isnan(rows[i])) ? 1 : 2),
                               rows[i] << ' ' << mode << ' ' << threshold << ", missing is " << missingIsTrue);
            }
}

BOOST_AUTO_TEST_CASE(BrokenOnesAreRefused)
{
    Model model;
    const auto check = [&](const Stump& stump, const char* words) {
        CHECK_STATUS(Load(model, stump.File()), STATUS_INVALID_MODEL, words);
    };
    check({.modes = R"("BRANCH_LT", "BRANCH_LT", "LEAF")", .ifTrue = "1, 1, 0", .ifFalse = "2, 2, 0"}, "has a cycle");
    check({.modes = R"("BRANCH_LT", "BRANCH_LT", "LEAF")"}, "has a cycle");
    check({.ifTrue = "2, 0, 0"}, "two roots");
    check({.feature = 1}, "reads feature 1, but its input has 1");
    check({.feature = -1}, "reads feature -1");
    check({.ifFalse = "3, 0, 0"}, "tree 7 has no node 3");
    check({.ids = "0, 1, 1"}, "node 1 twice");
    check({.ifTrue = "1, 0"}, "differ in length");
    check({.modes = R"("BRANCH", "LEAF", "LEAF")"}, "the mode \"BRANCH\"");
    check({.target = 1}, "output 1, but there are 1");
}

BOOST_AUTO_TEST_CASE(MillionsOfNodesAreRefusedUnparsed)
{
    std::string modes = R"("LEAF")";
    for (int i = 0; i < 1 << 20; ++i)
        modes += R"(, "LEAF")";
    Model model;
    CHECK_STATUS(Load(model, Stump{.modes = modes}.File()), STATUS_INVALID_MODEL,
                 "nodes of trees, and other strings in lists, are past the limit of 1048576");
}

BOOST_AUTO_TEST_CASE(TheClassesInTheFileAreTheLabels)
{
    for (const char* name : {"forest", "linear", "perceptron"})
    {
        Model model;
        REQUIRE_OK(model.Load(fmt::format("Tests/Model/Fixtures/Exports/{}.onnx", name).c_str()));
        BOOST_TEST(Displayed(model).find("3 classes; the score is a probability\nLabels:      dns, http, ssh\n") !=
                       std::string::npos,
                   name);
        for (const char* output : {"output_label", "output_probability"})
        {
            REQUIRE_OK(model.SelectOutput(output));
            BOOST_TEST(model.GetLabel(2) == "ssh");
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
