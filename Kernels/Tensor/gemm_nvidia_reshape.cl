#include "gemm_tuned.h"

// Reshapes the LHS for the tensor cores: for each 16 bytes of depth, it stores 128 rows one after the other.
// One work-item moves 16 bytes; launch at least (k / 16, rows rounded up to 128, batches).
kernel void gemm_reshape_lhs_nvidia(RESHAPE_DECLARATION)
{
    const uint depth = get_global_id(0) * 16;
    const uint row = get_global_id(1);
    const uint batch = get_global_id(2);
    if (depth >= k)
        return;

    uint4 bytes = 0;
    if (row < lines)
    {
        global const uchar* src = MATRIX_ROW(src, row, batch) + depth;
        if (depth + 16 <= k && (size_t)src % 16 == 0)
            bytes = *(global const uint4*)src;
        else
        {
            uint words[4] = {0, 0, 0, 0};
#pragma unroll
            for (int i = 0; i < 16; ++i)
                if (depth + i < k)
                    words[i / 4] |= (uint)src[i] << (i % 4 * 8);
            bytes = (uint4)(words[0], words[1], words[2], words[3]);
        }
    }
    *(global uint4*)(MATRIX_ROW(dst, row / 128, batch) + depth * 128 + row % 128 * 16) = bytes;
}
