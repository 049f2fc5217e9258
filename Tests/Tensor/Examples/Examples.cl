#include <Tensor/helpers.h>

// One output of a 3 x 3 convolution over two channels. Launch (width, height, output channels).
kernel void Convolve(TENSOR3D_DECLARATION(in), TENSOR4D_DECLARATION(filter), VECTOR_DECLARATION(bias),
                     VECTOR_DECLARATION(scale), TENSOR3D_DECLARATION(out))
{
    const int channel = get_global_id(2);
    const Tensor3D in = CONVERT_TO_TENSOR3D_STRUCT_NO_STEP(in);
    const Tensor4D filter = CONVERT_TO_TENSOR4D_STRUCT_NO_STEP(filter, 1);

    int sum = ((global int*)CONVERT_TO_VECTOR_STRUCT_NO_STEP(bias).ptr)[channel];
    for (int z = 0; z < 2; ++z)
        for (int y = 0; y < 3; ++y)
            for (int x = 0; x < 3; ++x)
                sum += *tensor3D_offset(&in, get_global_id(0) + x, get_global_id(1) + y, z) *
                       (char)*tensor4D_offset(&filter, x, y, z, channel);

    const float scale = ((global float*)CONVERT_TO_VECTOR_STRUCT_NO_STEP(scale).ptr)[channel];
    *CONVERT_TO_TENSOR3D_STRUCT(out).ptr = CONVERT_SAT_ROUND(sum * scale, uchar, rte);
}

// `pair` is two planes, and each work-item takes a row of 16 bytes from both.
kernel void Distance(TENSOR3D_DECLARATION(pair), IMAGE_DECLARATION(out))
{
    const Tensor3D pair = CONVERT_TO_TENSOR3D_STRUCT(pair);
    const uchar16 distance = abs_diff(vload16(0, pair.ptr), vload16(0, tensor3D_offset(&pair, 0, 0, 1)));
    vstore16(distance, 0, CONVERT_TO_IMAGE_STRUCT(out).ptr);
}
