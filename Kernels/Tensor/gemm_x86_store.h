// How the x86 multiplies store M0 rows by N0 columns that have been through the output stage.
#ifndef OPEN_NET_TENSOR_GEMM_X86_STORE_H
#define OPEN_NET_TENSOR_GEMM_X86_STORE_H

#include "gemm_x86.h"
#include "output_stage.h"

typedef VEC_DATA_TYPE(OUT_TYPE, 16) __attribute__((aligned(1))) OutRow;

/// `plane` is the batch's output, of `m` rows and `n` columns.
static inline __attribute__((always_inline)) void store_tile(const int16* tile, global uchar* plane, uint stride_y,
                                                             uint panel, uint column, uint m, uint n)
{
#ifdef DST_RESHAPED
    const uchar16 lane = (uchar16)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    const uchar16 present = as_uchar16(lane < (uchar16)(min(n - column, 16u)));
    uchar16 rows[M0];
#pragma unroll
    for (int row = 0; row < M0; ++row)
        rows[row] = __builtin_convertvector(tile[row], uchar16) & present;
    store_lhs_blocks(rows, plane + panel * stride_y + column * M0, n - column);
#else
    global uchar* to = plane + panel * M0 * stride_y + column * sizeof(OUT_TYPE);
#pragma unroll
    for (int row = 0; row < M0; ++row, to += stride_y)
    {
        if (panel * M0 + row >= m)
            break;
        const VEC_DATA_TYPE(OUT_TYPE, 16) values = __builtin_convertvector(tile[row], VEC_DATA_TYPE(OUT_TYPE, 16));
        if (n - column >= N0)
            *(global OutRow*)to = values;
        else
        {
            const VEC_DATA_TYPE(OUT_TYPE, 16) copy = values;
            __builtin_memcpy(to, &copy, (n - column) * sizeof(OUT_TYPE));
        }
    }
#endif
}

#endif
