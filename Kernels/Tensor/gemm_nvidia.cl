// The reshaped multiply on NVIDIA's tensor cores, from compute capability 8.0, by inline PTX.
//
// With m0 = n0 = 8, k0 = 16 and v0 = h0 = 16, a reshaped row is a panel of 128 lines. It is a run of slabs, each
// 16 bytes deep, and a slab is a run of the 8 x 16-byte matrices that `ldmatrix` loads. So `cp.async` copies straight
// runs into a ring in local memory, and no load meets a bank conflict.
//
// LHS_PTX, RHS_PTX   u8 or s8
// DST_RESHAPED       the output is the next multiply's LHS
#define STAGE_WIDTH 4
#include "gemm_tuned.h"
#include "output_stage.h"

// A work-group makes 128 x 128 outputs, and each of its four warps 64 x 64, as tiles of 16 x 16.
#define TILE 128
#define THREADS 128
#define ROW_TILES 4
#define COLUMN_TILES 4

// A slot of the ring holds one step of `mma`: two slabs of each operand. With fewer than four slots the loads do not
// keep up, and five stay clear of the 48 KB that OpenCL offers.
#define SLOTS 5
#define SLAB (TILE * 16)
#define OPERAND_BYTES (2 * SLAB)
#define SLOT_BYTES (2 * OPERAND_BYTES)

#define TEXT_STR(x) #x
#define TEXT(x) TEXT_STR(x)
#define INLINE static inline __attribute__((always_inline))

/// The operands of one `mma` step, held in registers.
typedef struct
{
    uint a[ROW_TILES][4];
    uint b[COLUMN_TILES][4];
} Fragments;

/// Starts to copy 16 bytes to local memory. If `present` is false, it reads nothing and writes zeros.
INLINE void copy_async(uint to, global const uchar* from, bool present)
{
    __asm__ volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(to), "l"(from), "r"(present ? 16 : 0)
                     : "memory");
}

INLINE void load_matrices(uint* to, uint from)
{
    __asm__ volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                     : "=r"(to[0]), "=r"(to[1]), "=r"(to[2]), "=r"(to[3])
                     : "r"(from)
                     : "memory");
}

INLINE void multiply_add(int* sums, const uint* a, const uint* b)
{
    __asm__ volatile("mma.sync.aligned.m16n8k32.row.col.s32." TEXT(LHS_PTX) "." TEXT(
                         RHS_PTX) ".s32 "
                                  "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
                     : "+r"(sums[0]), "+r"(sums[1]), "+r"(sums[2]), "+r"(sums[3])
                     : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b[0]), "r"(b[1]));
}

/// `mma` gives a lane 2 adjacent columns of 8. A tile's two multiplies therefore take its columns 0 1 4 5 8 9 12 13 and
/// 2 3 6 7 10 11 14 15, which leaves each lane 4 adjacent ones. This is where a column lies in local memory, so that
/// either set still covers all the banks.
INLINE uint column_place(uint column)
{
    return column ^ (column & 8) >> 2;
}

/// Starts to copy this thread's part of one slot. `a` and `b` point at its part of the first slab.
INLINE void fill_slot(uint a_to, uint b_to, global const uchar* a, global const uchar* b, int slabs_left)
{
#pragma unroll
    for (int slab = 0; slab < 2; ++slab)
    {
        copy_async(a_to + slab * SLAB, a + slab * SLAB, slab < slabs_left);
        copy_async(b_to + slab * SLAB, b + slab * SLAB, slab < slabs_left);
    }
    __asm__ volatile("cp.async.commit_group;" ::: "memory");
}

INLINE void load_fragments(Fragments* to, uint a_from, uint b_from)
{
#pragma unroll
    for (int i = 0; i < ROW_TILES; ++i)
        load_matrices(to->a[i], a_from + i * 256);
#pragma unroll
    for (int j = 0; j < COLUMN_TILES; ++j)
        load_matrices(to->b[j], b_from + j * 256);
}

INLINE uint pack_bytes(int4 values)
{
    uint low, high, all;
    __asm__("prmt.b32 %0, %1, %2, 0x0040;" : "=r"(low) : "r"(values.x), "r"(values.y));
    __asm__("prmt.b32 %0, %1, %2, 0x0040;" : "=r"(high) : "r"(values.z), "r"(values.w));
    __asm__("prmt.b32 %0, %1, %2, 0x5410;" : "=r"(all) : "r"(low), "r"(high));
    return all;
}

// Launch (THREADS * RHS panels, LHS panels, batches). The inputs and a reshaped output must be 16-byte aligned.
kernel __attribute__((reqd_work_group_size(THREADS, 1, 1))) void gemmlowp_mm_reshaped_nvidia(
    MULTIPLY_DECLARATION STAGE_DECLARATION)
{
    local uint4 ring[SLOTS * SLOT_BYTES / 16] __attribute__((aligned(128)));
    const uint ring_start = (uint)(size_t)ring;
    const uint thread = get_local_id(0);
    const uint lane = thread % 32;
    const uint warp_row = thread / 32 % 2 * 64;
    const uint warp_column = thread / 64 * 64;
    const uint batch = get_group_id(2);

    global const uchar* a = MATRIX_ROW(lhs, (uint)get_group_id(1), batch) + thread * 16;
    global const uchar* b = MATRIX_ROW(rhs, (uint)get_group_id(0), batch % rhs_planes) + thread * 16;
    const uint a_to = ring_start + thread * 16;
    const uint b_to = ring_start + OPERAND_BYTES + column_place(thread) * 16;

    // Each lane supplies the address of one row of the four matrices that `ldmatrix` loads.
    const uint a_from = ring_start + lane / 16 * SLAB + (warp_row + lane % 16) * 16;
    const uint b_column = lane % 8 / 2 * 4 + lane / 16 * 2 + lane % 2;
    const uint b_from = ring_start + OPERAND_BYTES + lane / 8 % 2 * SLAB + (warp_column + column_place(b_column)) * 16;

    const int slabs = (k + 15) / 16;
    int slabs_to_fetch = slabs;
#pragma unroll
    for (int i = 0; i < SLOTS; ++i, a += OPERAND_BYTES, b += OPERAND_BYTES, slabs_to_fetch -= 2)
        fill_slot(a_to + i * SLOT_BYTES, b_to + i * SLOT_BYTES, a, b, slabs_to_fetch);
    __asm__ volatile("cp.async.wait_group %0;" ::"n"(SLOTS - 1) : "memory");
    barrier(CLK_LOCAL_MEM_FENCE);

    // Each step loads the next one's fragments before it multiplies its own.
    int sums[ROW_TILES][COLUMN_TILES][2][4] = {{{{0}}}};
    Fragments fragments[2];
    load_fragments(&fragments[0], a_from, b_from);
    uint slot = 0;
#pragma unroll 1
    for (int done = 0; done < slabs; done += 4)
#pragma unroll
        for (int step = 0; step < 2; ++step)
        {
            // Past this barrier the next slot has arrived, and all of this one is in registers.
            __asm__ volatile("cp.async.wait_group %0;" ::"n"(SLOTS - 2) : "memory");
            barrier(CLK_LOCAL_MEM_FENCE);
            const uint spent = slot;
            slot = slot == (SLOTS - 1) * SLOT_BYTES ? 0 : slot + SLOT_BYTES;
            load_fragments(&fragments[1 - step], a_from + slot, b_from + slot);
            fill_slot(a_to + spent, b_to + spent, a, b, slabs_to_fetch);
            a += OPERAND_BYTES;
            b += OPERAND_BYTES;
            slabs_to_fetch -= 2;
#pragma unroll
            for (int i = 0; i < ROW_TILES; ++i)
#pragma unroll
                for (int j = 0; j < 2 * COLUMN_TILES; ++j)
                    multiply_add(sums[i][j / 2][j % 2], fragments[step].a[i], fragments[step].b[j / 2] + j % 2 * 2);
        }
    __asm__ volatile("cp.async.wait_all;" ::: "memory");

    const Stage stage = CONVERT_TO_STAGE_STRUCT(batch);
    const uint first_row = get_group_id(1) * TILE + warp_row + lane / 4;
    uint row_sums[2 * ROW_TILES];
#pragma unroll
    for (int i = 0; i < 2 * ROW_TILES; ++i)
        row_sums[i] = stage_row_sum(&stage, first_row + 8 * i);

#pragma unroll
    for (int j = 0; j < COLUMN_TILES; ++j)
    {
        const uint tile_column = get_group_id(0) * TILE + warp_column + j * 16;
        if (tile_column >= n)
            break;
        const uint column = tile_column + lane % 4 * 4;
        const uint present = clamp((int)(n - column), 0, 4);
        const StageColumns columns = stage_columns(&stage, column);
        int4 results[2 * ROW_TILES];
#pragma unroll
        for (int i = 0; i < 2 * ROW_TILES; ++i)
        {
            const int* left = sums[i / 2][j][0] + i % 2 * 2;
            const int* right = sums[i / 2][j][1] + i % 2 * 2;
            results[i] = stage_apply(&stage, &columns, row_sums[i], (int4)(left[0], left[1], right[0], right[1]));
        }

#ifdef DST_RESHAPED
        // A warp's store is one whole matrix of the next multiply.
        global uint* dst =
            (global uint*)(MATRIX_ROW(dst, (uint)get_group_id(1), batch) + tile_column * TILE + warp_row * 16) + lane;
        const uint mask = present == 4 ? ~0u : (1u << 8 * present) - 1;
#pragma unroll
        for (int i = 0; i < 2 * ROW_TILES; ++i)
            dst[i * 32] = pack_bytes(results[i]) & mask;
#else
        global uchar* dst = MATRIX_ROW(dst, first_row, batch) + column * sizeof(OUT_TYPE);
        const bool whole = present == 4 && ((size_t)dst | dst_stride_y) % (4 * sizeof(OUT_TYPE)) == 0;
#pragma unroll
        for (int i = 0; i < 2 * ROW_TILES; ++i, dst += 8 * dst_stride_y)
            if (first_row + 8 * i >= m)
                break;
            else if (!whole)
                store_lanes(results[i], dst, present);
            else if (sizeof(OUT_TYPE) == 1)
                *(global uint*)dst = pack_bytes(results[i]);
            else
                *(global int4*)dst = results[i];
#endif
    }
}
