// A step does `count` items of work on each packet's row, or on each TOGETHER rows, which the host defines.

#include <Tensor/helpers.h>

// On a GPU, each work-item handles one item, so that memory accesses coalesce, and the second global id covers
// ROWS_AT_ONCE rows. On a CPU, a work-item handles all items of its rows.
#ifdef OPEN_NET_GPU
#define ROWS_AT_ONCE 32
#define THIS_ROW(count) (get_global_id(1) * ROWS_AT_ONCE + (uint)get_global_id(0) / (count)*TOGETHER)
#define FOR_EACH_ITEM(item, count)                                                                                     \
    const uint item = (uint)get_global_id(0) % (count);                                                                \
    if (get_global_id(0) < ROWS_AT_ONCE / TOGETHER * (count))
#else
#define THIS_ROW(count) (get_global_id(1) * TOGETHER)
#define FOR_EACH_ITEM(item, count) for (uint item = 0; item < (count); ++item)
#endif

#define LIST(type, name) ((global type*)(name##_ptr + name##_offset_first_element_in_bytes))
#define ROW(name, count) (LIST(uchar, name) + THIS_ROW(count) * name##_stride_y)
// One of the rows that are taken together.
#define ROW_AT(type, name, count, row) ((global type*)(ROW(name, count) + (size_t)(row)*name##_stride_y))
#define UNROLLED_FOR(i, count) _Pragma("unroll") for (uint i = 0; i < (count); ++i)
