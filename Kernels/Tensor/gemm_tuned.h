// The arguments that the tuned kernels share. Sizes are not options, so one build serves every shape.
#ifndef OPEN_NET_TENSOR_GEMM_TUNED_H
#define OPEN_NET_TENSOR_GEMM_TUNED_H

#define MATRIX_DECLARATION(name)                                                                                       \
    global uchar *name##_ptr, uint name##_offset, uint name##_stride_y, uint name##_stride_z
#define MATRIX_ROW(name, y, z) (name##_ptr + (name##_offset + (y)*name##_stride_y + (z)*name##_stride_z))

#define MULTIPLY_DECLARATION                                                                                           \
    MATRIX_DECLARATION(lhs), MATRIX_DECLARATION(rhs), MATRIX_DECLARATION(dst), uint m, uint n, uint k, uint rhs_planes

#define RESHAPE_DECLARATION MATRIX_DECLARATION(src), MATRIX_DECLARATION(dst), uint lines, uint k

#endif
