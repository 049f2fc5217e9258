// Sums each line (a row of A, a column of B) of a reshaped matrix. The padding along k is 0, so it adds nothing.
// One work-item sums ITEM_LINES lines, which is 1 or a whole block; launch at least (lines / ITEM_LINES, batches).
//
// DATA_TYPE, BLOCK_LINES, K0, GROUP, and the layout's BLOCK_STEP, LINE_STEP and DEPTH_STEP are options.
kernel void gemmlowp_reduction(global const uchar* src, uint src_offset, uint src_stride_y, uint src_stride_z,
                               global uchar* dst, uint dst_offset, uint dst_stride_y, uint lines, uint k)
{
    const uint line = get_global_id(0) * ITEM_LINES;
    const uint batch = get_global_id(1);
    if (line >= lines)
        return;

    const uint block = line / BLOCK_LINES;
    global const DATA_TYPE* from =
        (global const DATA_TYPE*)(src + src_offset + batch * src_stride_z + block / GROUP * src_stride_y +
                                  block % GROUP * BLOCK_STEP + line % BLOCK_LINES * LINE_STEP);

    // A sum for each place in the block lets a CPU add whole vectors.
    int partial[ITEM_LINES * K0] = {0};
    for (uint depth = 0; depth < k; depth += K0, from += BLOCK_LINES * K0 * GROUP)
#pragma unroll
        for (int place = 0; place < ITEM_LINES * K0; ++place)
            partial[place] += from[place / K0 * LINE_STEP + place % K0 * DEPTH_STEP];

    global int* sums = (global int*)(dst + dst_offset + batch * dst_stride_y) + line;
#pragma unroll
    for (int i = 0; i < ITEM_LINES; ++i)
    {
        int sum = 0;
#pragma unroll
        for (int j = 0; j < K0; ++j)
            sum += partial[i * K0 + j];
        if (line + i < lines)
            sums[i] = sum;
    }
}
