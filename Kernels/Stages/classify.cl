// Gives each selected packet its class and score from a row of outputs of type ELEMENT. If a packet kernel reads the
// outputs, it keeps them as floats. `boundary` is that of ModelSnapshot, or else NaN.
#pragma OPENCL FP_CONTRACT OFF
#include "Stage.h"

kernel void Classify(global OpenNet_BufferHeader* header, global const uint* sizes, global const uchar* rows,
                     ulong offset, ulong stride, float scale, int zeroPoint, float boundary)
{
    global const OpenNet_Batch* batch = BatchOf(header);
    const size_t place = get_global_id(0);
    if (place >= batch->mSelectedQty)
        return;

    const Packets packets = PacketsOf(header);
    const size_t packet = SelectedPacket(&packets, place);
    const uint count = batch->mOutputQty;
    global const ELEMENT* row = (global const ELEMENT*)(rows + offset + place * stride);
    const bool hadInput = sizes[place] != 0;

    OpenNet_Result result = {hadInput ? 0 : -1, 0};
    if (hadInput && count != 0)
    {
        ELEMENT best = row[0];
        for (uint i = 1; i < count; ++i)
        {
            const ELEMENT value = row[i];
            result.mClass = value > best ? i : result.mClass;
            best = value > best ? value : best;
        }
        result.mScore = (float)(best - zeroPoint) * scale;
    }
    if (hadInput && !isnan(boundary))
    {
        result.mClass = result.mScore > boundary;
        result.mScore = result.mClass != 0 ? result.mScore : 2 * boundary - result.mScore;
    }
    // The structure would be stored field by field, and a GPU sends each such store over PCIe by itself.
    OPEN_NET_COLUMN(int2, header, batch, RESULTS)[packet] = (int2)(result.mClass, as_int(result.mScore));

    if (!OPEN_NET_HAS_COLUMN(batch, OUTPUTS))
        return;
    global float* outputs = OPEN_NET_COLUMN(float, header, batch, OUTPUTS) + packet * count;
    for (uint i = 0; i < count; ++i)
        outputs[i] = hadInput ? (float)(row[i] - zeroPoint) * scale : 0;
}
