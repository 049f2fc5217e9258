#include "gemm_avx2.h"

// One work-item makes one LHS panel; launch (1, panels, batches).
kernel void gemm_reshape_lhs_avx2(RESHAPE_DECLARATION)
{
    const uint first_row = get_global_id(1) * M0;
    const uint batch = get_global_id(2);
    global const uchar* src = MATRIX_ROW(src, first_row, batch);
    global uchar* dst = MATRIX_ROW(dst, get_global_id(1), batch);

    uint depth = 0;
    if (first_row + M0 <= m)
        for (; depth + 16 <= k; depth += 16)
        {
            uchar16 rows[M0];
#pragma unroll
            for (int row = 0; row < M0; ++row)
                rows[row] = *(global const UnalignedUchar16*)(src + row * src_stride_y + depth);
            store_lhs_blocks(rows, dst + depth * M0, 16);
        }

    for (; depth < k; depth += 16)
    {
        uchar16 rows[M0] = {0};
        for (uint row = 0; row < min(m - first_row, (uint)M0); ++row)
            __builtin_memcpy(&rows[row], src + row * src_stride_y + depth, min(k - depth, 16u));
        store_lhs_blocks(rows, dst + depth * M0, k - depth);
    }
}
