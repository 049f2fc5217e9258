// The kernels of the tensor tests, in one program so that it is built once. TYPE is uchar and WIDTH is 4.
#include <Tensor/helpers.h>

kernel void Affine(IMAGE_DECLARATION(in), IMAGE_DECLARATION(out), int times, int plus)
{
    *(global int*)CONVERT_TO_IMAGE_STRUCT(out).ptr = *(global int*)CONVERT_TO_IMAGE_STRUCT(in).ptr * times + plus;
}

kernel void Add(TENSOR3D_DECLARATION(sum), TENSOR3D_DECLARATION(term))
{
    *(global int*)CONVERT_TO_TENSOR3D_STRUCT(sum).ptr += *(global int*)CONVERT_TO_TENSOR3D_STRUCT(term).ptr;
}

kernel void Widen(IMAGE_DECLARATION(in), IMAGE_DECLARATION(out))
{
    *(global int*)CONVERT_TO_IMAGE_STRUCT(out).ptr = *CONVERT_TO_IMAGE_STRUCT(in).ptr;
}

kernel void LocalSize(IMAGE_DECLARATION(out))
{
    *(global int*)CONVERT_TO_IMAGE_STRUCT(out).ptr = get_local_size(0) * 1000 + get_local_size(1);
}

kernel void Arguments(VECTOR_DECLARATION(out), VECTOR_DECLARATION(array), IMAGE_DECLARATION(image), long wide)
{
    const int all[] = {array_stride_x, array_step_x, array_offset_first_element_in_bytes, image_stride_x, image_step_x,
                       image_stride_y, image_step_y, image_offset_first_element_in_bytes, wide >> 32};
    for (int i = 0; i < 9; ++i)
        ((global int*)CONVERT_TO_VECTOR_STRUCT_NO_STEP(out).ptr)[i] = all[i];
}

// Work-item (1, 2, 4) reports where each macro points, from the first element of `t`.
kernel void Addresses(TENSOR4D_DECLARATION(t), VECTOR_DECLARATION(out))
{
    if (get_global_id(0) != 1 || get_global_id(1) != 2 || get_global_id(2) != 4)
        return;
    const Vector vector = CONVERT_TO_VECTOR_STRUCT(t);
    const struct Image image = CONVERT_TO_IMAGE_STRUCT(t);
    const Tensor3D volume = CONVERT_TO_TENSOR3D_STRUCT(t);
    const Tensor4D batch = CONVERT_TO_TENSOR4D_STRUCT(t, 3);
    global const uchar* const all[] = {vector.ptr,
                                       image.ptr,
                                       volume.ptr,
                                       CONVERT_TENSOR3D_TO_IMAGE_STRUCT(t).ptr,
                                       batch.ptr,
                                       CONVERT_TO_VECTOR_STRUCT_NO_STEP(t).ptr,
                                       CONVERT_TO_IMAGE_STRUCT_NO_STEP(t).ptr,
                                       CONVERT_TO_TENSOR3D_STRUCT_NO_STEP(t).ptr,
                                       CONVERT_TO_TENSOR4D_STRUCT_NO_STEP(t, 3).ptr,
                                       CONVERT_TENSOR3D_TO_IMAGE_STRUCT_NO_STEP(t).ptr,
                                       vector_offset(&vector, -1),
                                       offset(&image, 2, -1),
                                       tensor3D_offset(&volume, 1, 1, -3),
                                       tensor4D_offset(&batch, -1, 1, 1, -1)};
    for (int i = 0; i < 14; ++i)
        ((global int*)CONVERT_TO_VECTOR_STRUCT_NO_STEP(out).ptr)[i] =
            all[i] - t_ptr - batch.offset_first_element_in_bytes;
}

kernel void TypeMacros(VECTOR_DECLARATION(in), VECTOR_DECLARATION(out))
{
    global int* out = (global int*)CONVERT_TO_VECTOR_STRUCT(out).ptr;
    const VEC_DATA_TYPE(float, WIDTH) reals = VLOAD(WIDTH)(0, (global float*)CONVERT_TO_VECTOR_STRUCT(in).ptr);
    const CL_VEC_DATA_TYPE(int, EXPAND(WIDTH)) whole = CONVERT(reals, VEC_DATA_TYPE(int, WIDTH));
    VSTORE(WIDTH)(whole, 0, out);
    VSTORE(WIDTH)(CONVERT_STR(CONVERT_SAT(reals, VEC_DATA_TYPE(TYPE, WIDTH)), int4), 1, out);
    VSTORE(WIDTH)(CONVERT(CONVERT_SAT_ROUND(reals, VEC_DATA_TYPE(TYPE, WIDTH), rte), int4), 2, out);
    VSTORE_STR(4)(CONVERT_SAT_ROUND_STR(reals, int4, rtn), 3, out);
    VSTORE(WIDTH)(CLAMP(whole, (int4)0, (int4)2), 4, out);
    VSTORE(WIDTH)(CLAMP(whole, (int4)9, (int4)5), 5, out);
}
