// The x86 layouts. A panel of the LHS is M0 rows and one of the RHS is 16 columns. Both run along k in steps of K0, the
// products that one instruction adds up: `vpdpbusd` if VNNI is defined, and otherwise AVX2's `vpmaddwd`.
#ifndef OPEN_NET_TENSOR_GEMM_X86_H
#define OPEN_NET_TENSOR_GEMM_X86_H

#include "gemm_tuned.h"

#define N0 16

// An access through these types is one instruction, whereas PoCL's vload and vstore may go lane by lane.
typedef uchar16 __attribute__((aligned(1))) UnalignedUchar16;
typedef uint8 __attribute__((aligned(1))) UnalignedUint8;

#ifdef VNNI

#define M0 8
#define K0 4

/// Writes 8 rows of 16 bytes into an LHS panel. `columns` is how many columns are left in the panel.
static inline __attribute__((always_inline)) void store_lhs_blocks(const uchar16* rows, global uchar* to, uint columns)
{
    typedef uint16 __attribute__((aligned(1))) UnalignedUint16;
    const uint16 upper = (uint16)(as_uint4(rows[0]), as_uint4(rows[1]), as_uint4(rows[2]), as_uint4(rows[3]));
    const uint16 lower = (uint16)(as_uint4(rows[4]), as_uint4(rows[5]), as_uint4(rows[6]), as_uint4(rows[7]));
    const uint16 first =
        __builtin_shufflevector(upper, lower, 0, 4, 8, 12, 16, 20, 24, 28, 1, 5, 9, 13, 17, 21, 25, 29);
    const uint16 second =
        __builtin_shufflevector(upper, lower, 2, 6, 10, 14, 18, 22, 26, 30, 3, 7, 11, 15, 19, 23, 27, 31);
    if (columns >= 16)
    {
        ((global UnalignedUint16*)to)[0] = first;
        ((global UnalignedUint16*)to)[1] = second;
        return;
    }
    const uint16 all[2] = {first, second};
    __builtin_memcpy(to, all, (columns + K0 - 1) / K0 * K0 * M0);
}

#else

#define M0 6
#define K0 2

static inline uint8 interleave_pairs(uchar16 upper, uchar16 lower)
{
    return as_uint8(__builtin_shufflevector(as_ushort8(upper), as_ushort8(lower), 0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5,
                                            13, 6, 14, 7, 15));
}

/// Writes 6 rows of 16 bytes into an LHS panel. `columns` is how many columns are left in the panel.
static inline __attribute__((always_inline)) void store_lhs_blocks(const uchar16* rows, global uchar* to, uint columns)
{
    const uint8 a = interleave_pairs(rows[0], rows[1]);
    const uint8 b = interleave_pairs(rows[2], rows[3]);
    const uint8 c = interleave_pairs(rows[4], rows[5]);
    const uint8 first = (uint8)(a.s0, b.s0, c.s0, a.s1, b.s1, c.s1, a.s2, b.s2);
    const uint8 second = (uint8)(c.s2, a.s3, b.s3, c.s3, a.s4, b.s4, c.s4, a.s5);
    const uint8 third = (uint8)(b.s5, c.s5, a.s6, b.s6, c.s6, a.s7, b.s7, c.s7);
    if (columns >= 16)
    {
        ((global UnalignedUint8*)to)[0] = first;
        ((global UnalignedUint8*)to)[1] = second;
        ((global UnalignedUint8*)to)[2] = third;
        return;
    }
    const uint8 all[3] = {first, second, third};
    for (uint i = 0; i < (columns + 1) / 2 * 2 * M0; ++i)
        to[i] = ((const uchar*)all)[i];
}

#endif

#endif
