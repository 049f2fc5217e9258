#include "gemm_avx2.h"

// One work-item makes one LHS panel; launch (1, panels, batches).
kernel void gemm_reshape_lhs_avx2(RESHAPE_DECLARATION)
{
    const uint first_row = get_global_id(1) * M0;
    const uint batch = get_global_id(2);
    global const uchar* src = MATRIX_ROW(src, first_row, batch);
    global uchar* dst = MATRIX_ROW(dst, get_global_id(1), batch);

    uint depth = 0;
    if (first_row + M0 <= lines)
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
        for (uint row = 0; row < min(lines - first_row, (uint)M0); ++row)
            __builtin_memcpy(&rows[row], src + row * src_stride_y + depth, min(k - depth, 16u));
        store_lhs_blocks(rows, dst + depth * M0, k - depth);
    }
}

static inline uchar16 load_row(global const uchar* from, uint columns)
{
    if (columns >= N0)
        return *(global const UnalignedUchar16*)from;
    uchar16 row = 0;
    __builtin_memcpy(&row, from, columns);
    return row;
}

// One work-item makes one RHS panel; launch (1, panels, batches).
kernel void gemm_reshape_rhs_avx2(RESHAPE_DECLARATION)
{
    const uint first_column = get_global_id(1) * N0;
    const uint batch = get_global_id(2);
    global const uchar* src = MATRIX_ROW(src, 0, batch) + first_column;
    global UnalignedUchar16* dst = (global UnalignedUchar16*)MATRIX_ROW(dst, get_global_id(1), batch);

    for (uint depth = 0; depth < k; depth += 2)
    {
        const uchar16 even = load_row(src + depth * src_stride_y, lines - first_column);
        const uchar16 odd =
            depth + 1 < k ? load_row(src + (depth + 1) * src_stride_y, lines - first_column) : (uchar16)0;
        dst[depth] = __builtin_shufflevector(even, odd, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
        dst[depth + 1] =
            __builtin_shufflevector(even, odd, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
    }
}
