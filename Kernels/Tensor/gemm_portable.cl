// The reshaped multiply in plain OpenCL C 1.2, for any valid blocks. One work-item makes one M0 x N0 tile.
//
// Always set: M, N, M0, N0, K0, V0, H0, DATA_TYPE, ACC_DATA_TYPE, DUMMY_WORK_ITEMS.
// RHS_DATA_TYPE                  if the operands differ in sign
// LHS_INTERLEAVE, RHS_INTERLEAVE
// MATRIX_B_DEPTH                 the planes of the RHS, if it starts over
// REINTERPRET_OUTPUT_AS_3D       with HEIGHT_GEMM3D and DEPTH_GEMM3D
// DST_RESHAPED                   the output is the next multiply's LHS, laid out by the other DST_ options
#define STAGE_WIDTH 1
#include "output_stage.h"

#ifndef RHS_DATA_TYPE
#define RHS_DATA_TYPE DATA_TYPE
#endif

// The strides between the blocks of a reshaped row, and between the lines of a block.
#ifdef LHS_INTERLEAVE
#define LHS_BLOCK_STEP K0
#define LHS_LINE_STEP (K0 * V0)
#else
#define LHS_BLOCK_STEP (K0 * M0)
#define LHS_LINE_STEP K0
#endif
#ifdef RHS_INTERLEAVE
#define RHS_BLOCK_STEP K0
#define RHS_LINE_STEP (K0 * H0)
#else
#define RHS_BLOCK_STEP (K0 * N0)
#define RHS_LINE_STEP K0
#endif

#ifdef REINTERPRET_OUTPUT_AS_3D
#define CROSS_PLANE_DECLARATION , uint dst_cross_plane_pad
#else
#define CROSS_PLANE_DECLARATION
#define HEIGHT_GEMM3D M
#define DEPTH_GEMM3D 1
#define dst_cross_plane_pad 0
#endif

#ifdef DST_RESHAPED
static inline uint reshaped_offset(uint row, uint column, uint stride_y)
{
    const uint block = row / DST_M0;
    return block / DST_V0 * stride_y + column / DST_K0 * (DST_M0 * DST_K0 * DST_V0) + block % DST_V0 * DST_BLOCK_STEP +
           row % DST_M0 * DST_LINE_STEP + column % DST_K0 * DST_DEPTH_STEP;
}
#endif

kernel void gemmlowp_mm_reshaped_lhs_nt_rhs_t(IMAGE_DECLARATION(lhs), IMAGE_DECLARATION(rhs), IMAGE_DECLARATION(dst),
                                              uint k, uint lhs_stride_z, uint rhs_stride_z,
                                              uint dst_stride_z CROSS_PLANE_DECLARATION STAGE_DECLARATION)
{
    const uint x = get_global_id(0);
    const uint y = get_global_id(1);
    const uint batch = get_global_id(2);
#ifdef DUMMY_WORK_ITEMS
    if (x * N0 >= N || y * M0 >= M)
        return;
#endif
#ifdef MATRIX_B_DEPTH
    const uint plane = batch % MATRIX_B_DEPTH;
#else
    const uint plane = batch;
#endif

    global const DATA_TYPE* a =
        (global const DATA_TYPE*)(CONVERT_TO_IMAGE_STRUCT_NO_STEP(lhs).ptr + batch * lhs_stride_z +
                                  y / V0 * lhs_stride_y + y % V0 * LHS_BLOCK_STEP);
    global const RHS_DATA_TYPE* b =
        (global const RHS_DATA_TYPE*)(CONVERT_TO_IMAGE_STRUCT_NO_STEP(rhs).ptr + plane * rhs_stride_z +
                                      x / H0 * rhs_stride_y + x % H0 * RHS_BLOCK_STEP);

    // The host refuses a depth at which these could overflow.
    ACC_DATA_TYPE sums[M0][N0] = {{0}};
    for (uint depth = 0; depth < k; depth += K0, a += M0 * K0 * V0, b += N0 * K0 * H0)
        for (int row = 0; row < M0; ++row)
            for (int column = 0; column < N0; ++column)
                for (int j = 0; j < K0; ++j)
                    sums[row][column] += a[row * LHS_LINE_STEP + j] * b[column * RHS_LINE_STEP + j];

    const Stage stage = CONVERT_TO_STAGE_STRUCT(batch);
    global uchar* dst = CONVERT_TO_IMAGE_STRUCT_NO_STEP(dst).ptr + batch * DEPTH_GEMM3D * dst_stride_z;
    for (uint column = x * N0; column < min(x * N0 + N0, (uint)N); ++column)
    {
        const StageColumns columns = stage_columns(&stage, column);
        for (uint row = y * M0; row < min(y * M0 + M0, (uint)M); ++row)
        {
            const int product = CONVERT_SAT(sums[row - y * M0][column - x * N0], int);
            const int result = stage_apply(&stage, &columns, stage_row_sum(&stage, row), product);
#ifdef DST_RESHAPED
            dst[reshaped_offset(row, column, dst_stride_y)] = result;
            if (column == N - 1)
                for (uint padding = N; padding % DST_K0 != 0; ++padding)
                    dst[reshaped_offset(row, padding, dst_stride_y)] = 0;
#else
            const uint line = row + row / HEIGHT_GEMM3D * dst_cross_plane_pad;
            store_lanes(result, dst + line * dst_stride_y + column * dst_stride_x, 1);
#endif
        }
    }
}
