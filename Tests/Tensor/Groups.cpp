#include "Tests/Tensor/Reference.h"

#include <OpenNet/GEMMLowpMatrixMultiplyReshapedKernel.h>
#include <OpenNet/KernelGraph.h>
#include <OpenNet/StridedSliceKernel.h>

using namespace OpenNet;
using namespace OpenNet::Test;
using enum DataType;
using Parameter = Operation::Parameter;

namespace
{

/// A graph whose groups have the kernels Affine1 to Affine10, which do `out = in * times + plus` on that many ints.
struct Graph : KernelGraph
{
    void Define(const std::string& name = "G", bool merge = true)
    {
        REQUIRE_OK(OpenKernelGroup(name));
        for (std::size_t size = 1; size <= 10; ++size)
        {
            const Tensor ints = MakeTensor({{size}, S32});
            CustomKernel affine;
            Configure(affine, "Affine", {{ints, O_IN, 2}, {ints, O_OUT, 2}, Parameter(0), Parameter(0)},
                      Window({size}));
            REQUIRE_OK(UserKernel("Affine" + std::to_string(size), affine));
        }
        REQUIRE_OK(merge ? CloseKernelGroup() : CloseKernelGroupNoMerge());
    }

    /// Of "G", with the tensors In and Out first.
    Status Declare(unsigned iterations, std::vector<CArg> more, const std::vector<KernelCall>& calls,
                   const std::vector<KerArg>& kerArgs = {}, const std::vector<StackedTensors>& stacks = {})
    {
        more.insert(more.begin(), {TCArg(S32, "In"), TCArg(S32, "Out")});
        return UserKernelGroupK("G", iterations, more, stacks, calls, kerArgs, &group);
    }

    Ints Run(const Ints& input, std::size_t outputSize)
    {
        const Tensor output = MakeTensor({{outputSize}, S32});
        REQUIRE_OK(group.SetArgument("In", MakeTensor({{input.size()}, S32}, input)));
        REQUIRE_OK(group.SetArgument("Out", output));
        REQUIRE_OK(group.Run());
        return ValuesOf<int>(output);
    }

    KernelGroup group;
};

KernelCall Affine(int size, const Binding& in, const Binding& out, const Binding& times = Imm(1),
                  const Binding& plus = Imm(0))
{
    return UserKernelCall("Affine" + std::to_string(size), LOC_IN_GROUP, {in, out, times, plus});
}

const Binding In = C_Arg("In");
const Binding Out = C_Arg("Out");

/// Adds a table of its own, which is no parameter, in two launches.
class AddTableTwice : public Operation
{
public:
    Status Configure(const Tensor* sum)
    {
        mSum = sum;
        return ConfigureKernel(TestKernels(), "Add", "-DTYPE=uchar -DWIDTH=4", {{*sum, O_IN | O_OUT, 3}}, Window({2}));
    }

    Status Run(const Window& window, void* queue) override
    {
        unsigned index = 0;
        Add3DTensorArgument(index, mSum, window);
        Add3DTensorArgument(index, &mTable, window);
        const Status first = Enqueue(window, queue);
        return first == STATUS_OK ? Enqueue(window, queue) : first;
    }

private:
    const Tensor* mSum = nullptr;
    Tensor mTable = MakeTensor({{2}, S32}, Ints{10, 100});
};

}

BOOST_FIXTURE_TEST_SUITE(Groups, Graph)

BOOST_AUTO_TEST_CASE(ScalarsTakeEveryOperator)
{
    Define();
    std::vector<KernelCall> calls;
    for (const Binding& times :
         {C_Arg("N"), Imm(4), KG_ArgOper("N", '+', 5), KG_ArgOper("N", '-', 5), KG_ArgOper("N", '*', 5),
          KG_ArgOper("N", '/', 5), KG_ArgOper("N", '%', 5), KG_ArgOper("N", '/', -1)})
        calls.push_back(Affine(1, In, KG_ArgOper("Out", '+', static_cast<int>(calls.size())), times));
    REQUIRE_OK(Declare(1, {TCArg(HostType::INT, "N")}, calls));
    REQUIRE_OK(group.SetArgument("N", -17));
    BOOST_CHECK(Same(Run({1}, 8), {-17, 4, -12, -22, -85, -3, -2, 17}));
    REQUIRE_OK(group.SetArgument("N", INT32_MIN));
    BOOST_CHECK_EQUAL(Run({1}, 8).back(), INT32_MIN);
}

BOOST_AUTO_TEST_CASE(IterationsAdvanceTensorsAndReadArraysAtEachRun)
{
    Define();
    REQUIRE_OK(Declare(3, {TCArg(HostType::INT_ARRAY, "Table")},
                       {Affine(2, KG_ArgOper("KerIn", '+', 1), KG_ArgOper("KerOut", '*', 8),
                               C_ArgIndex("Table", KER_ITER_GROUP, 2), C_ArgIndirect("Table", 1))},
                       {KerGroupArg("KerIn", O_IN, 3, 4, "In"), KerGroupArg("KerOut", O_OUT, 6, 4, "Out")}));
    BOOST_CHECK_EQUAL(group.GetLaunchQty(), 3);
    Ints table{10, 0, 20, 0, 30};
    CHECK_STATUS(group.SetArgument("Table", std::span(table).first(4)), STATUS_INVALID_SIZE, "Table needs 5 elements");
    REQUIRE_OK(group.SetArgument("Table", table));

    const Tensor output = MakeTensor({{6}, S32});
    REQUIRE_OK(group.SetArgument("In", MakeTensor({{3}, S32}, Ints{9, 1, 2})));
    REQUIRE_OK(group.SetArgument("Out", output));
    REQUIRE_OK(group.Run());
    BOOST_CHECK(Same(ValuesOf<int>(output), {10, 20, 20, 40, 30, 60}));
    table[1] = 5;
    REQUIRE_OK(group.Run());
    BOOST_CHECK(Same(ValuesOf<int>(output), {15, 25, 25, 45, 35, 65}));
}

BOOST_AUTO_TEST_CASE(MinusStaysInsideTheTensorGiven)
{
    Define();
    REQUIRE_OK(Declare(1, {}, {Affine(3, KG_ArgOper("In", '-', 2), Out)}));
    const Tensor input = MakeTensor({{5}, S32}, Ints{1, 2, 3, 4, 5});
    const Tensor output = MakeTensor({{3}, S32});
    CHECK_STATUS(group.SetArgument("In", input, 4), STATUS_INVALID_OFFSET, "reaches 8 bytes before");
    CHECK_STATUS(group.SetArgument("In", input, 10), STATUS_INVALID_OFFSET, "multiple of 4");
    CHECK_STATUS(group.SetArgument("In", input, 20), STATUS_INVALID_SIZE, "In needs 4 bytes");
    REQUIRE_OK(group.SetArgument("In", input, 12));
    REQUIRE_OK(group.SetArgument("Out", output));
    REQUIRE_OK(group.Run());
    BOOST_CHECK(Same(ValuesOf<int>(output), {2, 3, 4}));
}

BOOST_AUTO_TEST_CASE(StackMembersAreConsecutivePiecesOfOneTensor)
{
    Define();
    const auto stacks =
        AT_StackedTensorsList({AT_StackedTensors("Out", {"A", "B", "C"}), AT_StackedTensors("In", {"Head", "Tail"}),
                               AT_StackedTensors("Head", {"X", "Y"})});
    std::size_t offset = 0;
    BOOST_CHECK_EQUAL(StackedTensorsLookup(stacks, "B", &offset), "Out");
    BOOST_CHECK_EQUAL(offset, SIZE_MAX);

    REQUIRE_OK(Declare(
        1, {},
        {Affine(2, C_Arg("Y"), C_Arg("C")), Affine(5, C_Arg("X"), C_Arg("B")), Affine(3, C_Arg("Tail"), C_Arg("A"))},
        {KerGroupArg("Out", O_OUT, 10, 4, "Out")}, stacks));
    BOOST_CHECK(Same(Run({0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, 10), {7, 8, 9, 0, 1, 2, 3, 4, 5, 6}));
    BOOST_CHECK_EQUAL(group.GetLaunchQty(), 3);
    BOOST_CHECK_EQUAL(group.GetLocalSize(), 0);
    for (const auto& [member, expected] : {std::pair{"A", 0}, {"B", 12}, {"C", 32}})
    {
        BOOST_CHECK_EQUAL(StackedTensorsLookup(stacks, member, &offset), "Out");
        BOOST_CHECK_EQUAL(offset, expected);
    }
    BOOST_CHECK(StackedTensorsLookup(stacks, "Out") == nullptr);
}

BOOST_AUTO_TEST_CASE(AGraphsStackSpansItsGroups)
{
    REQUIRE_OK(AddStackedTensors("Both", {"Left", "Right"}));
    CHECK_STATUS(AddStackedTensors("Other", {"Left"}), STATUS_INVALID_ARGUMENT, "Left is a member of two stacks");
    Define("First");
    Define("Second");
    const std::vector cArgs{TCArg(S32, "In"), TCArg(S32, "Both")};
    const std::vector right{Affine(3, In, C_Arg("Right"), Imm(10))};
    KernelGroup first;
    KernelGroup second;
    CHECK_STATUS(UserKernelGroup("Second", cArgs, right, &second), STATUS_UNBOUND_ARGUMENT, "member Left");
    REQUIRE_OK(UserKernelGroup("First", cArgs, {Affine(2, In, C_Arg("Left"))}, &first));
    CHECK_STATUS(UserKernelGroup("Second", cArgs, {Affine(3, In, C_Arg("Left"))}, &second), STATUS_INVALID_SIZE,
                 "8 in an earlier group");
    REQUIRE_OK(UserKernelGroup("Second", cArgs, right, &second));

    const Tensor both = MakeTensor({{5}, S32});
    for (KernelGroup* one : {&first, &second})
    {
        REQUIRE_OK(one->SetArgument("In", MakeTensor({{3}, S32}, Ints{1, 2, 3})));
        REQUIRE_OK(one->SetArgument("Both", both));
        REQUIRE_OK(one->Run());
    }
    BOOST_CHECK(Same(ValuesOf<int>(both), {1, 2, 10, 20, 30}));
}

BOOST_AUTO_TEST_CASE(LocalsShareMemoryOnlyWhenMergedAndNeverLiveTogether)
{
    for (const bool merge : {true, false})
    {
        Graph graph;
        graph.Define("G", merge);
        // Half of Partial is never written, so it must not meet another local's bytes.
        REQUIRE_OK(graph.Declare(
            1, {TCLocal(S32, "A"), TCLocal(S32, "B"), TCLocal(S32, "C"), TCLocal(S32, "D"), TCLocal(S32, "Partial")},
            {Affine(2, In, C_Arg("A"), Imm(2)), Affine(2, C_Arg("A"), C_Arg("B"), Imm(3)),
             Affine(2, C_Arg("B"), C_Arg("C"), Imm(5)), Affine(2, C_Arg("C"), C_Arg("D"), Imm(7)),
             Affine(1, C_Arg("D"), C_Arg("Partial")), Affine(2, C_Arg("Partial"), Out)}));
        BOOST_CHECK(Same(graph.Run({1, 2}, 2), {210, 0}));
        BOOST_CHECK_EQUAL(graph.group.GetLocalSize(), merge ? 24 : 40);
        BOOST_CHECK_EQUAL(graph.group.GetLaunchQty(), 6);
    }
}

BOOST_AUTO_TEST_CASE(AGroupRepeatsWhatAnOverriddenRunEnqueued)
{
    {
        const Tensor description = MakeTensor({{2}, S32});
        AddTableTwice operation;
        REQUIRE_OK(operation.Configure(&description));
        REQUIRE_OK(OpenKernelGroup("G"));
        REQUIRE_OK(UserKernel("Twice", operation));
        BOOST_CHECK(Same(ValuesOf<int>(description), {0, 0}));
    }
    REQUIRE_OK(CloseKernelGroup());
    REQUIRE_OK(Declare(2, {}, {UserKernelCall("Twice", LOC_GROUP, {KG_ArgOper("Out", '*', 4)})}));
    BOOST_CHECK_EQUAL(group.GetLaunchQty(), 4);
    BOOST_CHECK(Same(Run({0}, 3), {20, 220, 200}));
}

BOOST_AUTO_TEST_CASE(AMultiplyTakesOperandsAtAnyDisplacement)
{
    Random random(18);
    const BlockPair blocks = BestBlocks();
    const Matrix a = RandomMatrix(random, {5, 3}, QASYMM8);
    const Matrix b = RandomMatrix(random, {5, 5}, QASYMM8_SIGNED);
    const Tensor lhs = Reshape(a.Upload(), blocks.lhs);
    const Tensor rhs = Reshape(b.Upload(), blocks.rhs);
    Tensor product = MakeTensor();
    GEMMLowpMatrixMultiplyReshapedKernel multiply;
    REQUIRE_OK(multiply.Configure(&lhs, &rhs, &product, blocks.lhs, blocks.rhs, {3, 5, 5}));
    REQUIRE_OK(OpenKernelGroup("G"));
    REQUIRE_OK(UserKernel("Multiply", multiply));
    REQUIRE_OK(CloseKernelGroup());
    REQUIRE_OK(Declare(
        1, {TCArg(U8, "Lhs"), TCArg(S8, "Rhs")},
        {UserKernelCall("Multiply", LOC_GROUP, {KG_ArgOper("Lhs", '+', 3), C_Arg("Rhs"), KG_ArgOper("Out", '+', 1)})}));

    Bytes displaced = ValuesOf<std::uint8_t>(lhs);
    displaced.insert(displaced.begin(), 3, Poison);
    REQUIRE_OK(group.SetArgument("Lhs", MakeTensor({{displaced.size()}, U8}, displaced)));
    REQUIRE_OK(group.SetArgument("Rhs", rhs));
    Ints expected = Product(a, b);
    expected.insert(expected.begin(), 0);
    expected.push_back(0);
    BOOST_CHECK(Same(Run({0}, expected.size()), expected));
}

BOOST_AUTO_TEST_CASE(TheOrderOfCallsIsEnforced)
{
    StridedSliceKernel slice;
    const std::vector calls{Affine(1, In, Out)};
    CHECK_STATUS(UserKernel("K", slice), STATUS_INVALID_ARGUMENT, "No kernel group is open");
    CHECK_STATUS(CloseKernelGroupNoMerge(), STATUS_INVALID_ARGUMENT, "No kernel group is open");
    CHECK_STATUS(Declare(1, {}, calls), STATUS_INVALID_ARGUMENT, "never opened");
    CHECK_STATUS(group.Run(), STATUS_CODE_NOT_SET, "not declared");

    REQUIRE_OK(OpenKernelGroup("Slices"));
    CHECK_STATUS(OpenKernelGroup("Inner"), STATUS_INVALID_ARGUMENT, "do not nest");
    CHECK_STATUS(UserKernel("K", slice), STATUS_CODE_NOT_SET, "not configured");
    const Tensor input = MakeTensor({{4}, S32});
    Tensor output = MakeTensor();
    REQUIRE_OK(slice.Configure(&input, &output, {2}, {}, {}));
    REQUIRE_OK(UserKernel("K", slice));
    CHECK_STATUS(UserKernel("K", slice), STATUS_INVALID_ARGUMENT, "already has a kernel named K");
    CHECK_STATUS(UserKernelGroup("Slices", {}, calls, &group), STATUS_INVALID_ARGUMENT, "still open");
    REQUIRE_OK(CloseKernelGroup());
    CHECK_STATUS(OpenKernelGroup("Slices"), STATUS_INVALID_ARGUMENT, "already has a group");
    CHECK_STATUS(UserKernelGroup("Slices", {TCArg(S32, "In")},
                                 {UserKernelCall("K", LOC_GROUP, {In, KG_ArgOper("In", '+', 3)})}, &group),
                 STATUS_INVALID_ARGUMENT, "does not work in place");

    Define();
    CHECK_STATUS(UserKernelGroup("G", {}, calls, nullptr), STATUS_NOT_ALLOWED_NULL_ARGUMENT);
    REQUIRE_OK(Declare(1, {}, calls));
    CHECK_STATUS(Declare(1, {}, calls), STATUS_INVALID_ARGUMENT, "already declared");
}

BOOST_AUTO_TEST_CASE(BadDeclarationsAreRefused)
{
    Define();
    const std::vector good{Affine(2, In, Out)};
    const std::vector more{TCArg(HostType::INT, "N"), TCArg(HostType::INT_ARRAY, "Table"), TCArg(F32, "Reals"),
                           TCLocal(S32, "Local")};
    const auto call = [&](const KernelCall& one) {
        return Declare(2, more, {one}, {KerGroupArg("In", O_IN, 4, 4, "In"), KerGroupArg("Out", O_OUT, 4, 4, "Out")});
    };

    CHECK_STATUS(Declare(0, {}, good), STATUS_INVALID_ARGUMENT, "IterCount is 0");
    CHECK_STATUS(Declare(UINT32_MAX, {}, good), STATUS_INVALID_ARGUMENT, "from 1 to 65536");
    CHECK_STATUS(Declare(1, {}, {}), STATUS_INVALID_ARGUMENT, "0 calls");
    CHECK_STATUS(Declare(1, {TCLocal(S32, "In")}, good), STATUS_INVALID_ARGUMENT, "In is declared twice");
    CHECK_STATUS(Declare(1, {TCArg(UNKNOWN, "X")}, good), STATUS_INVALID_SHAPE, "X has an unknown type");
    CHECK_STATUS(Declare(1, more, good, {KerGroupArg("K", O_IN, 1, 4, "N")}), STATUS_INVALID_ARGUMENT,
                 "N, which is not a tensor");
    CHECK_STATUS(Declare(1, {}, good, {KerGroupArg("K", O_IN, 2, 1, "In")}), STATUS_INVALID_SIZE, "ItemSize is 1");
    CHECK_STATUS(Declare(1, {}, good, {KerGroupArg("K", O_IN, SIZE_MAX / 2, 4, "In")}), STATUS_INVALID_SIZE,
                 "less than 2 GiB");

    CHECK_STATUS(call(Affine(11, In, Out)), STATUS_INVALID_ARGUMENT, "Affine11 is called");
    CHECK_STATUS(call(UserKernelCall("Affine1", LOC_GROUP, {In, Out})), STATUS_INVALID_ARGUMENT_COUNT,
                 "2 bindings, but it takes 4");
    CHECK_STATUS(call(Affine(1, C_Arg("Absent"), Out)), STATUS_INVALID_ARGUMENT,
                 "parameter 0 of Affine1: Absent is not");
    CHECK_STATUS(call(Affine(1, Imm(1), Out)), STATUS_INVALID_ARGUMENT, "takes a tensor");
    CHECK_STATUS(call(Affine(1, C_Arg("N"), Out)), STATUS_INVALID_ARGUMENT, "takes a tensor, which N is not");
    CHECK_STATUS(call(Affine(1, In, Out, In)), STATUS_INVALID_ARGUMENT, "takes a scalar, which In is not");
    CHECK_STATUS(call(Affine(1, C_Arg("Reals"), Out)), STATUS_INVALID_SHAPE, "takes S32, but Reals is F32");
    CHECK_STATUS(call(Affine(1, In, Out, C_ArgIndirect("Out", 0))), STATUS_INVALID_ARGUMENT, "Out is not a host array");
    CHECK_STATUS(call(Affine(1, In, Out, C_ArgIndirect("Table", -1))), STATUS_INVALID_INDEX, "Table is negative");
    for (const char oper : {'/', '%'})
    {
        CHECK_STATUS(call(Affine(1, In, Out, KG_ArgOper("N", oper, 0))), STATUS_INVALID_ARGUMENT,
                     "N is divided by zero");
        CHECK_STATUS(call(Affine(1, KG_ArgOper("In", oper, 2), Out)), STATUS_INVALID_ARGUMENT,
                     "operator on the tensor In");
    }
    CHECK_STATUS(call(Affine(1, In, Out, KG_ArgOper("N", '^', 1))), STATUS_INVALID_ARGUMENT, "operator on N");
    CHECK_STATUS(call(Affine(1, KG_ArgOper("In", '*', 6), Out)), STATUS_INVALID_ARGUMENT, "multiple of its ItemSize");
    CHECK_STATUS(call(Affine(2, KG_ArgOper("In", '+', 3), Out)), STATUS_INVALID_OFFSET,
                 "iteration 0 reaches bytes 12 to 20 of In");
    CHECK_STATUS(call(Affine(2, In, KG_ArgOper("Out", '*', 12))), STATUS_INVALID_OFFSET,
                 "iteration 1 reaches bytes 12 to 20 of Out");
    CHECK_STATUS(call(Affine(2, KG_ArgOper("In", '*', -4), Out)), STATUS_INVALID_OFFSET, "bytes -4 to 4 of In");
    CHECK_STATUS(call(Affine(2, In, KG_ArgOper("Local", '-', 1))), STATUS_INVALID_OFFSET, "bytes -4 to 4 of Local");
    CHECK_STATUS(call(Affine(2, In, In)), STATUS_INVALID_ARGUMENT, "In is written, but is not O_OUT");
    CHECK_STATUS(call(Affine(2, Out, Out)), STATUS_INVALID_ARGUMENT, "Out is read before any call writes it");
    CHECK_STATUS(call(Affine(2, C_Arg("Local"), Out)), STATUS_INVALID_ARGUMENT,
                 "Local is read before any call writes it");

    const auto stack = [&](const std::vector<StackedTensors>& stacks) {
        return Declare(1, more, {Affine(2, In, C_Arg("A")), Affine(2, In, C_Arg("B"))},
                       {KerGroupArg("Out", O_OUT, 3, 4, "Out")}, stacks);
    };
    CHECK_STATUS(stack({{"Out", {"A", "B"}}}), STATUS_INVALID_SIZE, "members of Out take 16 bytes, but it has only 12");
    CHECK_STATUS(stack({{"Out", {"A"}}, {"Local", {"A", "B"}}}), STATUS_INVALID_ARGUMENT,
                 "A is a member of two stacks");
    CHECK_STATUS(stack({{"A", {"B"}}, {"B", {"A"}}}), STATUS_INVALID_ARGUMENT, "cycle");
    CHECK_STATUS(stack({{"Local", {"A", "B", "C"}}}), STATUS_UNBOUND_ARGUMENT,
                 "member C is bound to no kernel argument");
    CHECK_STATUS(stack({{"Local", {"A", "B", "In"}}}), STATUS_INVALID_ARGUMENT, "In is a member of a stack");
    CHECK_STATUS(stack({{"N", {"A", "B"}}}), STATUS_INVALID_ARGUMENT, "N encloses a stack");
    CHECK_STATUS(stack({{"Local", {}}}), STATUS_INVALID_ARGUMENT, "Local has no members");

    BOOST_CHECK_EQUAL(group.GetLaunchQty(), 0);
    REQUIRE_OK(Declare(1, {}, good));
}

BOOST_AUTO_TEST_CASE(BadArgumentsAreRefusedBeforeAnyLaunch)
{
    Define();
    REQUIRE_OK(Declare(1, {TCArg(HostType::INT, "N")}, {Affine(2, In, Out, Imm(2)), Affine(2, Out, Out, C_Arg("N"))}));
    const Tensor four = MakeTensor({{4}, S32}, Ints{1, 2, 3, 4});
    CHECK_STATUS(group.SetArgument("N", four), STATUS_INVALID_ARGUMENT, "no tensor parameter named N");
    CHECK_STATUS(group.SetArgument("In", 1), STATUS_INVALID_ARGUMENT, "no scalar parameter named In");
    CHECK_STATUS(group.SetArgument("In", MakeTensor({{4}, F32})), STATUS_INVALID_SHAPE, "In is declared S32");
    CHECK_STATUS(group.SetArgument("In", MakeTensor({{1}, S32})), STATUS_INVALID_SIZE, "In needs 8 bytes");
    CHECK_STATUS(group.SetArgument("In", Tensor(nullptr, four.GetInfo())), STATUS_INVALID_PROCESSOR, "In is not on");

    REQUIRE_OK(group.SetArgument("In", four));
    REQUIRE_OK(group.SetArgument("Out", four, 8));
    CHECK_STATUS(group.Run(), STATUS_UNBOUND_ARGUMENT, "N is not set");
    REQUIRE_OK(group.SetArgument("N", 5));
    REQUIRE_OK(group.SetArgument("Out", four, 4));
    CHECK_STATUS(group.Run(), STATUS_INVALID_ARGUMENT, "Out is written, but overlaps In");
    BOOST_CHECK(Same(ValuesOf<int>(four), {1, 2, 3, 4}));

    REQUIRE_OK(group.SetArgument("Out", four, 8));
    REQUIRE_OK(group.Run());
    BOOST_CHECK(Same(ValuesOf<int>(four), {1, 2, 10, 20}));
}

BOOST_AUTO_TEST_SUITE_END()
