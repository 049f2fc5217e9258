#include "Examples.h"

#include <OpenNet/CustomKernel.h>
#include <OpenNet/KernelGraph.h>
#include <OpenNet/SourceCode.h>

OpenNet::KernelGroup OpenNet::Examples::GroupedConvolution(Processor* processor, unsigned groups)
{
    using enum DataType;

    // The kernel is configured for one group. These tensors only describe it, and get no memory.
    const Tensor in(processor, {{8, 8, 2}, U8});
    const Tensor filter(processor, {{3, 3, 2, 3}, S8});
    const Tensor bias(processor, {{3}, S32});
    const Tensor scale(processor, {{3}, F32});
    const Tensor out(processor, {{6, 6, 3}, U8});
    SourceCode code;
    Must(code.SetCode("Tests/Tensor/Examples/Examples.cl"));
    CustomKernel convolve;
    Must(convolve.Configure(code, "Convolve", "",
                            {{in, O_IN, 3}, {filter, O_IN, 4}, {bias, O_IN, 1}, {scale, O_IN, 1}, {out, O_OUT, 3}},
                            Window({6, 6, 3})));

    KernelGraph graph;
    Must(graph.OpenKernelGroup("Grouped"));
    Must(graph.UserKernel("Convolve", convolve));
    Must(graph.CloseKernelGroup());

    // '*' advances by bytes, while a KerGroupArg counts elements, over all the iterations.
    KernelGroup group;
    Must(graph.UserKernelGroupK(
        "Grouped", groups,
        {TCArg(U8, "In"), TCArg(S8, "Filter"), TCArg(S32, "Bias"), TCArg(F32, "Scale"), TCArg(U8, "Out")}, {},
        {UserKernelCall("Convolve", LOC_GROUP,
                        {KG_ArgOper("In", '*', 128), KG_ArgOper("Filter", '*', 54), KG_ArgOper("Bias", '*', 3 * 4),
                         KG_ArgOper("Scale", '*', 3 * 4), KG_ArgOper("Out", '*', 108)})},
        {KerGroupArg("In", O_IN, groups * 128, 1, "In"), KerGroupArg("Filter", O_IN, groups * 54, 1, "Filter"),
         KerGroupArg("Bias", O_IN, groups * 3, 4, "Bias"), KerGroupArg("Scale", O_IN, groups * 3, 4, "Scale"),
         KerGroupArg("Out", O_OUT, groups * 108, 1, "Out")},
        &group));
    return group;
}
