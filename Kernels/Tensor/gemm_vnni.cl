// The reshaped multiply for PoCL with AVX-512 VNNI. `vpdpbusd` adds four products of an unsigned and a signed byte to
// each sum, without saturating. A tile is 8 rows by two RHS panels: 16 sums, enough to keep both units busy.
//
// LHS_SIGNED, RHS_SIGNED   0 or 1
// DST_RESHAPED             the output is the next multiply's LHS
#define VNNI
#define STAGE_WIDTH 16
#include "gemm_x86_store.h"

// `vpdpbusd` needs one signed and one unsigned operand. If both have the same signedness, flipping the top bit of each
// RHS byte shifts it by 128, and the initial sums cancel what that shift adds.
#define FLIP (LHS_SIGNED == RHS_SIGNED ? (int)0x80808080 : 0)

typedef int __attribute__((aligned(1), may_alias)) Quad;
typedef int16 __attribute__((aligned(1))) Quads;

static inline __attribute__((always_inline)) int16 add_products(int16 sum, int16 a, int16 b)
{
    __asm__("vpdpbusd %2, %1, %0" : "+v"(sum) : "v"(LHS_SIGNED ? b : a), "v"(LHS_SIGNED ? a : b));
    return sum;
}

// `panels` is a constant, 1 or 2.
static inline __attribute__((always_inline)) void accumulate(int16 sums[2][M0], int panels, global const Quad* a,
                                                             global const uchar* b, uint b_stride, uint quads)
{
#pragma unroll 2
    for (global const Quad* end = a + M0 * quads; a != end; a += M0, b += sizeof(Quads))
    {
        const int16 left = *(global const Quads*)b ^ FLIP;
        const int16 right = panels == 2 ? *(global const Quads*)(b + b_stride) ^ FLIP : 0;
#pragma unroll
        for (int row = 0; row < M0; ++row)
        {
            sums[0][row] = add_products(sums[0][row], (int16)(a[row]), left);
            if (panels == 2)
                sums[1][row] = add_products(sums[1][row], (int16)(a[row]), right);
        }
    }
}

// One work-item multiplies one LHS panel by `item_columns` columns. Launch (LHS panels, n / item_columns, batches), so
// that successive panels reuse a part of the RHS that stays in the L2 cache.
kernel void gemmlowp_mm_reshaped_vnni(MULTIPLY_DECLARATION, uint item_columns STAGE_DECLARATION)
{
    const uint panel = get_global_id(0);
    const uint batch = get_global_id(2);
    const uint first_row = panel * M0;
    const uint first_column = get_global_id(1) * item_columns;
    const uint end_column = min(first_column + item_columns, n);
    const uint quads = (k + 3) / 4;
    const Stage stage = CONVERT_TO_STAGE_STRUCT(batch);
    global const Quad* a = (global const Quad*)MATRIX_ROW(lhs, panel, batch);
    global uchar* const rhs_plane = MATRIX_ROW(rhs, 0, batch % rhs_planes);

    int16 flipped[M0] = {0};
    for (uint quad = 0; FLIP != 0 && quad < quads; ++quad)
#pragma unroll
        for (int row = 0; row < M0; ++row)
            flipped[row] = add_products(flipped[row], (int16)(a[quad * M0 + row]), (int16)(FLIP));

    for (uint tile = first_column; tile < end_column; tile += 2 * N0)
    {
        int16 sums[2][M0];
#pragma unroll
        for (int row = 0; row < M0; ++row)
            sums[0][row] = sums[1][row] = -flipped[row];
        global const uchar* b = rhs_plane + tile / N0 * rhs_stride_y;
        if (tile + N0 < end_column)
            accumulate(sums, 2, a, b, rhs_stride_y, quads);
        else
            accumulate(sums, 1, a, b, 0, quads);

#pragma unroll
        for (int side = 0; side < 2; ++side)
        {
            const uint column = tile + side * N0;
            if (column >= end_column)
                break;
            const StageColumns columns = stage_columns(&stage, column);
#pragma unroll
            for (int row = 0; row < M0; ++row)
                sums[side][row] =
                    stage_apply(&stage, &columns, stage_row_sum(&stage, first_row + row), sums[side][row]);
            store_tile(sums[side], MATRIX_ROW(dst, 0, batch), dst_stride_y, panel, column, m, n);
        }
    }
}
