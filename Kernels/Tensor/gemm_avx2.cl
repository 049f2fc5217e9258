// The reshaped multiply for PoCL on x86. `vpmaddwd` takes 16-bit operands, and so is exact on any input, where
// `vpmaddubsw` saturates. A 6 x 16 tile's 12 sums, 2 vectors of B and 1 of A leave one register for the product.
//
// LHS_TYPE, RHS_TYPE   uchar or char
// DST_RESHAPED         the output is the next multiply's LHS
#define STAGE_WIDTH 8
#include "gemm_x86_store.h"

// How many pairs of an LHS panel are widened at once: 24 KB, which stays in the first-level cache.
#define CHUNK_PAIRS 1024

typedef VEC_DATA_TYPE(LHS_TYPE, 16) __attribute__((aligned(1))) LhsBytes;
typedef VEC_DATA_TYPE(RHS_TYPE, 16) __attribute__((aligned(1))) RhsBytes;

static inline void widen(global const LHS_TYPE* from, uint count, short16* to)
{
    for (uint i = 0; i < count / 16; ++i)
        to[i] = __builtin_convertvector(((global const LhsBytes*)from)[i], short16);
#pragma clang loop unroll(disable) vectorize(disable)
    for (uint i = count / 16 * 16; i < count; ++i)
        ((short*)to)[i] = from[i];
}

typedef int __attribute__((may_alias)) Pair;

static inline __attribute__((always_inline)) void accumulate(int8 sums[M0][2], const Pair* a, global const RhsBytes* b,
                                                             uint pairs)
{
#ifdef __AVX512BW__
    // A row of the tile is one register here.
    typedef RHS_TYPE __attribute__((ext_vector_type(32), aligned(1))) WideBytes;
    typedef short __attribute__((ext_vector_type(32))) Shorts;
    int16 rows[M0];
#pragma unroll
    for (int row = 0; row < M0; ++row)
        rows[row] = (int16)(sums[row][0], sums[row][1]);
#pragma unroll 2
    for (global const RhsBytes* end = b + 2 * pairs; b != end; a += M0, b += 2)
    {
        const Shorts both = __builtin_convertvector(*(global const WideBytes*)b, Shorts);
#pragma unroll
        for (int row = 0; row < M0; ++row)
            rows[row] += __builtin_ia32_pmaddwd512(__builtin_astype((int16)(a[row]), Shorts), both);
    }
#pragma unroll
    for (int row = 0; row < M0; ++row)
    {
        sums[row][0] = rows[row].lo;
        sums[row][1] = rows[row].hi;
    }
#else
#pragma unroll 4
    for (global const RhsBytes* end = b + 2 * pairs; b != end; a += M0, b += 2)
    {
        const short16 left = __builtin_convertvector(b[0], short16);
        const short16 right = __builtin_convertvector(b[1], short16);
#pragma unroll
        for (int row = 0; row < M0; ++row)
        {
            const short16 pair = as_short16((int8)(a[row]));
            sums[row][0] += __builtin_ia32_pmaddwd256(pair, left);
            sums[row][1] += __builtin_ia32_pmaddwd256(pair, right);
            // Without this, LLVM gathers the products first, and spills them.
            __asm__ volatile("" : "+x"(sums[row][0]), "+x"(sums[row][1]));
        }
    }
#endif
}

// One work-item multiplies one LHS panel by `item_columns` columns. Launch (LHS panels, n / item_columns, batches), so
// that successive panels reuse a part of the RHS that stays in the L2 cache.
kernel void gemmlowp_mm_reshaped_avx2(MULTIPLY_DECLARATION, uint item_columns STAGE_DECLARATION)
{
    const uint panel = get_global_id(0);
    const uint batch = get_global_id(2);
    const uint first_row = panel * M0;
    const uint first_column = get_global_id(1) * item_columns;
    const uint pairs = (k + 1) / 2;
    const Stage stage = CONVERT_TO_STAGE_STRUCT(batch);
    global const LHS_TYPE* a = (global const LHS_TYPE*)MATRIX_ROW(lhs, panel, batch);
    global uchar* const rhs_plane = MATRIX_ROW(rhs, 0, batch % rhs_planes);

    short16 wide[CHUNK_PAIRS * 2 * M0 / 16];
    for (uint column = first_column; column < min(first_column + item_columns, n); column += N0)
    {
        global const RhsBytes* b = (global const RhsBytes*)(rhs_plane + column / N0 * rhs_stride_y);
        int8 sums[M0][2] = {{0}};
        for (uint done = 0; done < pairs; done += CHUNK_PAIRS)
        {
            const uint count = min(pairs - done, (uint)CHUNK_PAIRS);
            if (column == first_column || pairs > CHUNK_PAIRS)
                widen(a + done * 2 * M0, count * 2 * M0, wide);
            accumulate(sums, (const Pair*)wide, b + 2 * done, count);
        }

#pragma unroll
        for (int side = 0; side < 2; ++side)
        {
            const StageColumns columns = stage_columns(&stage, column + 8 * side);
#pragma unroll
            for (int row = 0; row < M0; ++row)
                sums[row][side] =
                    stage_apply(&stage, &columns, stage_row_sum(&stage, first_row + row), sums[row][side]);
        }

        int16 tile[M0];
#pragma unroll
        for (int row = 0; row < M0; ++row)
            tile[row] = (int16)(sums[row][0], sums[row][1]);
        store_tile(tile, MATRIX_ROW(dst, 0, batch), dst_stride_y, panel, column, m, n);
    }
}
