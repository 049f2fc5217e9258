#include "gemm_x86.h"

// One work-item makes one LHS panel; launch (1, panels, batches).
kernel void gemm_reshape_lhs_x86(RESHAPE_DECLARATION)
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

#if K0 == 4
typedef uint16 Packed;
#else
typedef ushort16 Packed;
#endif
typedef Packed __attribute__((aligned(1))) UnalignedPacked;

// One work-item makes one RHS panel; launch (1, panels, batches).
kernel void gemm_reshape_rhs_x86(RESHAPE_DECLARATION)
{
    const uint first_column = get_global_id(1) * N0;
    const uint batch = get_global_id(2);
    global const uchar* src = MATRIX_ROW(src, 0, batch) + first_column;
    global UnalignedPacked* dst = (global UnalignedPacked*)MATRIX_ROW(dst, get_global_id(1), batch);

    for (uint depth = 0; depth < k; depth += K0)
    {
        // Each column's K0 bytes make one integer.
        Packed packed = 0;
#pragma unroll
        for (int i = 0; i < K0; ++i)
            if (depth + i < k)
                packed |=
                    __builtin_convertvector(load_row(src + (depth + i) * src_stride_y, lines - first_column), Packed)
                    << (Packed)(8 * i);
        dst[depth / K0] = packed;
    }
}
