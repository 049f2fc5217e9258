#include "Examples.h"

#include <OpenNet/CustomKernel.h>
#include <OpenNet/GEMMLowpMatrixMultiplyReshapedKernel.h>
#include <OpenNet/GEMMReshapeLHSMatrixKernel.h>
#include <OpenNet/GEMMReshapeRHSMatrixKernel.h>
#include <OpenNet/KernelGraph.h>
#include <OpenNet/SourceCode.h>
#include <OpenNet/StridedSliceKernel.h>

OpenNet::KernelGroup OpenNet::Examples::PayloadDistance(Processor* processor, unsigned rows,
                                                        const std::vector<int8_t>& weights)
{
    using enum DataType;
    GEMMLHSMatrixInfo lhsInfo;
    GEMMRHSMatrixInfo rhsInfo;
    Must(GEMM_GetBestBlocks(processor, &lhsInfo, &rhsInfo));

    // The weights are reshaped once, now.
    Tensor plain(processor, {{2, 16}, QASYMM8_SIGNED});
    Tensor rhs(processor);
    GEMMReshapeRHSMatrixKernel reshapeWeights;
    Must(plain.Write(weights.data(), weights.size()));
    Must(reshapeWeights.Configure(&plain, &rhs, rhsInfo));
    Must(reshapeWeights.Run(reshapeWeights.GetWindow()));

    const Tensor payloads(processor, {{64, rows}, QASYMM8});
    Tensor range(processor);
    StridedSliceKernel head;
    StridedSliceKernel tail;
    Must(head.Configure(&payloads, &range, {0}, {16}, {1}));
    Must(tail.Configure(&payloads, &range, {32}, {48}, {1}));

    const Tensor pair(processor, {{16, rows, 2}, QASYMM8});
    SourceCode code;
    Must(code.SetCode("Tests/Tensor/Examples/Examples.cl"));
    CustomKernel distance;
    Must(distance.Configure(code, "Distance", "", {{pair, O_IN, 3}, {range, O_OUT, 2}}, Window({16, rows}, {16})));

    Tensor lhs(processor);
    Tensor scores(processor);
    GEMMReshapeLHSMatrixKernel reshape;
    GEMMLowpMatrixMultiplyReshapedKernel multiply;
    Must(reshape.Configure(&range, &lhs, lhsInfo));
    Must(multiply.Configure(&lhs, &rhs, &scores, lhsInfo, rhsInfo, GEMMReshapeInfo(rows, 2, 16)));

    KernelGraph graph;
    Must(graph.OpenKernelGroup("Compare"));
    Must(graph.UserKernel("Head", head));
    Must(graph.UserKernel("Tail", tail));
    Must(graph.UserKernel("Distance", distance));
    Must(graph.UserKernel("Reshape", reshape));
    Must(graph.UserKernel("Multiply", multiply));
    Must(graph.CloseKernelGroup());

    // The slices write straight into the two planes of Pair.
    KernelGroup group;
    Must(graph.UserKernelGroupK(
        "Compare", 1,
        {TCArg(QASYMM8, "Payloads"), TCArg(QASYMM8_SIGNED, "Weights"), TCArg(S32, "Scores"), TCLocal(QASYMM8, "Pair"),
         TCLocal(QASYMM8, "Distances"), TCLocal(QASYMM8, "Lhs")},
        AT_StackedTensorsList({AT_StackedTensors("Pair", {"First", "Second"})}),
        {UserKernelCall("Head", LOC_GROUP, {C_Arg("Payloads"), C_Arg("First")}),
         UserKernelCall("Tail", LOC_GROUP, {C_Arg("Payloads"), C_Arg("Second")}),
         UserKernelCall("Distance", LOC_GROUP, {C_Arg("Pair"), C_Arg("Distances")}),
         UserKernelCall("Reshape", LOC_GROUP, {C_Arg("Distances"), C_Arg("Lhs")}),
         UserKernelCall("Multiply", LOC_GROUP, {C_Arg("Lhs"), C_Arg("Weights"), C_Arg("Scores")})},
        {}, &group));
    Must(group.SetArgument("Weights", rhs));
    return group;
}
