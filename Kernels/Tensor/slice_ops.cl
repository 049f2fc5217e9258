#include "helpers.h"

// Launch exactly (ceil(out_x / VEC_SIZE), out_y, out_z * out_w).
//
// DATA_TYPE              the element type
// SRC_DEPTH, DST_DEPTH   the z sizes of the input and the output
// START_i, STRIDE_i      resolved, for each dimension of the input
// SHRINK_i               present if dimension i is dropped
// VEC_SIZE               present if each work-item copies that many adjacent elements
// LAST_ACCESSED_X        out_x - VEC_SIZE: the last vector overlaps its neighbour, so no padding is needed
kernel void strided_slice(TENSOR4D_DECLARATION(input), TENSOR4D_DECLARATION(output))
{
    const Tensor4D input = CONVERT_TO_TENSOR4D_STRUCT_NO_STEP(input, SRC_DEPTH);
    Tensor4D output = CONVERT_TO_TENSOR4D_STRUCT(output, DST_DEPTH);

    int column = get_global_id(0);
#ifdef VEC_SIZE
    const int overhang = max(column * VEC_SIZE - LAST_ACCESSED_X, 0);
    column = column * VEC_SIZE - overhang;
    output.ptr -= overhang * output.stride_x;
#endif

    // The output's coordinates go, in order, to the dimensions that are kept.
    const int plane = get_global_id(2);
    const int to[4] = {column, get_global_id(1), plane % DST_DEPTH, plane / DST_DEPTH};
    int from[4] = {0, 0, 0, 0};
    int kept = 0;
#if defined(SHRINK_0)
    from[0] = START_0;
#elif defined(START_0)
    from[0] = START_0 + to[kept++] * STRIDE_0;
#endif
#if defined(SHRINK_1)
    from[1] = START_1;
#elif defined(START_1)
    from[1] = START_1 + to[kept++] * STRIDE_1;
#endif
#if defined(SHRINK_2)
    from[2] = START_2;
#elif defined(START_2)
    from[2] = START_2 + to[kept++] * STRIDE_2;
#endif
#if defined(SHRINK_3)
    from[3] = START_3;
#elif defined(START_3)
    from[3] = START_3 + to[kept++] * STRIDE_3;
#endif

    global const DATA_TYPE* source =
        (global const DATA_TYPE*)tensor4D_offset(&input, from[0], from[1], from[2], from[3]);
#ifdef VEC_SIZE
    VSTORE(VEC_SIZE)(VLOAD(VEC_SIZE)(0, source), 0, (global DATA_TYPE*)output.ptr);
#else
    *(global DATA_TYPE*)output.ptr = *source;
#endif
}
