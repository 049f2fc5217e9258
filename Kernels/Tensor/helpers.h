// Tensors as kernel arguments: a pointer, a stride and a step for each dimension, and an offset, all in bytes.
// A step is the stride times the elements that one work-item covers. Nothing here checks bounds.
#ifndef OPEN_NET_TENSOR_HELPERS_H
#define OPEN_NET_TENSOR_HELPERS_H

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif

#define EXPAND(x) x
#define CLAMP(x, min_val, max_val) min(max(x, min_val), max_val)

// Each outer form expands its arguments, such as -D symbols, before the _STR form joins them.
#define VLOAD_STR(size) vload##size
#define VLOAD(size) VLOAD_STR(size)
#define VSTORE_STR(size) vstore##size
#define VSTORE(size) VSTORE_STR(size)
#define VEC_DATA_TYPE_STR(type, size) type##size
#define VEC_DATA_TYPE(type, size) VEC_DATA_TYPE_STR(type, size)
#define CL_VEC_DATA_TYPE_STR(type, size) type##size
#define CL_VEC_DATA_TYPE(type, size) CL_VEC_DATA_TYPE_STR(type, size)
#define CONVERT_STR(x, type) (convert_##type((x)))
#define CONVERT(x, type) CONVERT_STR(x, type)
#define CONVERT_SAT_STR(x, type) (convert_##type##_sat((x)))
#define CONVERT_SAT(x, type) CONVERT_SAT_STR(x, type)
#define CONVERT_SAT_ROUND_STR(x, type, round) (convert_##type##_sat_##round((x)))
#define CONVERT_SAT_ROUND(x, type, round) CONVERT_SAT_ROUND_STR(x, type, round)

#define VECTOR_DECLARATION(name)                                                                                       \
    global uchar *name##_ptr, uint name##_stride_x, uint name##_step_x, uint name##_offset_first_element_in_bytes

#define IMAGE_DECLARATION(name)                                                                                        \
    global uchar *name##_ptr, uint name##_stride_x, uint name##_step_x, uint name##_stride_y, uint name##_step_y,      \
        uint name##_offset_first_element_in_bytes

#define TENSOR3D_DECLARATION(name)                                                                                     \
    global uchar *name##_ptr, uint name##_stride_x, uint name##_step_x, uint name##_stride_y, uint name##_step_y,      \
        uint name##_stride_z, uint name##_step_z, uint name##_offset_first_element_in_bytes

#define TENSOR4D_DECLARATION(name)                                                                                     \
    global uchar *name##_ptr, uint name##_stride_x, uint name##_step_x, uint name##_stride_y, uint name##_step_y,      \
        uint name##_stride_z, uint name##_step_z, uint name##_stride_w, uint name##_step_w,                            \
        uint name##_offset_first_element_in_bytes

// These point at the work-item's first element. The NO_STEP forms point at the tensor's.
#define CONVERT_TO_VECTOR_STRUCT(name)                                                                                 \
    update_vector_workitem_ptr(name##_ptr, name##_offset_first_element_in_bytes, name##_stride_x, name##_step_x)

#define CONVERT_TO_VECTOR_STRUCT_NO_STEP(name)                                                                         \
    update_vector_workitem_ptr(name##_ptr, name##_offset_first_element_in_bytes, name##_stride_x, 0)

#define CONVERT_TO_IMAGE_STRUCT(name)                                                                                  \
    update_image_workitem_ptr(name##_ptr, name##_offset_first_element_in_bytes, name##_stride_x, name##_step_x,        \
                              name##_stride_y, name##_step_y)

#define CONVERT_TO_IMAGE_STRUCT_NO_STEP(name)                                                                          \
    update_image_workitem_ptr(name##_ptr, name##_offset_first_element_in_bytes, name##_stride_x, 0, name##_stride_y, 0)

#define CONVERT_TENSOR3D_TO_IMAGE_STRUCT(name)                                                                         \
    update_image_from_tensor3D_workitem_ptr(name##_ptr, name##_offset_first_element_in_bytes, name##_stride_x,         \
                                            name##_step_x, name##_stride_y, name##_step_y, name##_stride_z,            \
                                            name##_step_z)

// The z step stays, so this is the first element of the work-item's plane.
#define CONVERT_TENSOR3D_TO_IMAGE_STRUCT_NO_STEP(name)                                                                 \
    update_image_from_tensor3D_workitem_ptr(name##_ptr, name##_offset_first_element_in_bytes, name##_stride_x, 0,      \
                                            name##_stride_y, 0, name##_stride_z, name##_step_z)

#define CONVERT_TO_TENSOR3D_STRUCT(name)                                                                               \
    update_tensor3D_workitem_ptr(name##_ptr, name##_offset_first_element_in_bytes, name##_stride_x, name##_step_x,     \
                                 name##_stride_y, name##_step_y, name##_stride_z, name##_step_z)

#define CONVERT_TO_TENSOR3D_STRUCT_NO_STEP(name)                                                                       \
    update_tensor3D_workitem_ptr(name##_ptr, name##_offset_first_element_in_bytes, name##_stride_x, 0,                 \
                                 name##_stride_y, 0, name##_stride_z, 0)

// The third global id holds z and w. `mod_size` is the z extent, and is never 0.
#define CONVERT_TO_TENSOR4D_STRUCT(name, mod_size)                                                                     \
    update_tensor4D_workitem_ptr(name##_ptr, name##_offset_first_element_in_bytes, name##_stride_x, name##_step_x,     \
                                 name##_stride_y, name##_step_y, name##_stride_z, name##_step_z, name##_stride_w,      \
                                 name##_step_w, mod_size)

#define CONVERT_TO_TENSOR4D_STRUCT_NO_STEP(name, mod_size)                                                             \
    update_tensor4D_workitem_ptr(name##_ptr, name##_offset_first_element_in_bytes, name##_stride_x, 0,                 \
                                 name##_stride_y, 0, name##_stride_z, 0, name##_stride_w, 0, mod_size)

typedef struct Vector
{
    global uchar* ptr;
    int offset_first_element_in_bytes;
    int stride_x;
} Vector;

typedef struct Image
{
    global uchar* ptr;
    int offset_first_element_in_bytes;
    int stride_x;
    int stride_y;
} Image;

typedef struct Tensor3D
{
    global uchar* ptr;
    int offset_first_element_in_bytes;
    int stride_x;
    int stride_y;
    int stride_z;
} Tensor3D;

typedef struct Tensor4D
{
    global uchar* ptr;
    int offset_first_element_in_bytes;
    int stride_x;
    int stride_y;
    int stride_z;
    int stride_w;
} Tensor4D;

static inline Vector update_vector_workitem_ptr(global uchar* ptr, uint offset_first_element_in_bytes, uint stride_x,
                                                uint step_x)
{
    ptr += offset_first_element_in_bytes + get_global_id(0) * step_x;
    const Vector result = {ptr, offset_first_element_in_bytes, stride_x};
    return result;
}

static inline Image update_image_workitem_ptr(global uchar* ptr, uint offset_first_element_in_bytes, uint stride_x,
                                              uint step_x, uint stride_y, uint step_y)
{
    ptr += offset_first_element_in_bytes + get_global_id(0) * step_x + get_global_id(1) * step_y;
    const Image result = {ptr, offset_first_element_in_bytes, stride_x, stride_y};
    return result;
}

static inline Image update_image_from_tensor3D_workitem_ptr(global uchar* ptr, uint offset_first_element_in_bytes,
                                                            uint stride_x, uint step_x, uint stride_y, uint step_y,
                                                            uint stride_z, uint step_z)
{
    ptr += get_global_id(2) * step_z;
    return update_image_workitem_ptr(ptr, offset_first_element_in_bytes, stride_x, step_x, stride_y, step_y);
}

static inline Tensor3D update_tensor3D_workitem_ptr(global uchar* ptr, uint offset_first_element_in_bytes,
                                                    uint stride_x, uint step_x, uint stride_y, uint step_y,
                                                    uint stride_z, uint step_z)
{
    ptr += offset_first_element_in_bytes + get_global_id(0) * step_x + get_global_id(1) * step_y +
           get_global_id(2) * step_z;
    const Tensor3D result = {ptr, offset_first_element_in_bytes, stride_x, stride_y, stride_z};
    return result;
}

static inline Tensor4D update_tensor4D_workitem_ptr(global uchar* ptr, uint offset_first_element_in_bytes,
                                                    uint stride_x, uint step_x, uint stride_y, uint step_y,
                                                    uint stride_z, uint step_z, uint stride_w, uint step_w,
                                                    uint mod_size)
{
    const uint plane = get_global_id(2);
    ptr += offset_first_element_in_bytes + get_global_id(0) * step_x + get_global_id(1) * step_y +
           plane % mod_size * step_z + plane / mod_size * step_w;
    const Tensor4D result = {ptr, offset_first_element_in_bytes, stride_x, stride_y, stride_z, stride_w};
    return result;
}

// Coordinates are relative to `ptr`, and may be negative.
static inline global const uchar* vector_offset(const Vector* vec, int x)
{
    return vec->ptr + x * vec->stride_x;
}

static inline global uchar* offset(const Image* img, int x, int y)
{
    return img->ptr + (x * img->stride_x + y * img->stride_y);
}

static inline global const uchar* tensor3D_offset(const Tensor3D* tensor, int x, int y, int z)
{
    return tensor->ptr + (x * tensor->stride_x + y * tensor->stride_y + z * tensor->stride_z);
}

static inline global const uchar* tensor4D_offset(const Tensor4D* tensor, int x, int y, int z, int w)
{
    return tensor->ptr + (x * tensor->stride_x + y * tensor->stride_y + z * tensor->stride_z + w * tensor->stride_w);
}

#endif
