// The AVX2 layout. A panel of the LHS is 6 rows and one of the RHS is 16 columns; both run along k in pairs, which is
// what `vpmaddwd` multiplies and adds.
#ifndef OPEN_NET_TENSOR_GEMM_AVX2_H
#define OPEN_NET_TENSOR_GEMM_AVX2_H

#include "gemm_tuned.h"

#define M0 6
#define N0 16

// One instruction each, where PoCL's vload and vstore may go lane by lane.
typedef uchar16 __attribute__((aligned(1))) UnalignedUchar16;
typedef uint8 __attribute__((aligned(1))) UnalignedUint8;

static inline uint8 interleave_pairs(uchar16 upper, uchar16 lower)
{
    return as_uint8(__builtin_shufflevector(as_ushort8(upper), as_ushort8(lower), 0, 8, 1, 9, 2, 10, 3, 11, 4, 12, 5,
                                            13, 6, 14, 7, 15));
}

/// Writes 6 rows of 16 bytes as part of an LHS panel, of which `columns` remain.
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
