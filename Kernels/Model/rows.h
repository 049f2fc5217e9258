// A step does `count` items of work on each packet's row. The second global id covers ROWS_AT_ONCE rows.

#include <Tensor/helpers.h>

// On a GPU, each work-item handles one item, so that memory accesses coalesce. On a CPU, it handles a whole row.
#ifdef OPEN_NET_GPU
#define ROWS_AT_ONCE 32
#define THIS_ROW(count) (get_global_id(1) * ROWS_AT_ONCE + (uint)get_global_id(0) / (count))
#define FOR_EACH_ITEM(item, count)                                                                                     \
    const uint item = (uint)get_global_id(0) % (count);                                                                \
    if (get_global_id(0) < ROWS_AT_ONCE * (count))
#else
#define THIS_ROW(count) get_global_id(1)
#define FOR_EACH_ITEM(item, count) for (uint item = 0; item < (count); ++item)
#endif

#define LIST(type, name) ((global type*)(name##_ptr + name##_offset_first_element_in_bytes))
#define ROW(name, count) (LIST(uchar, name) + THIS_ROW(count) * name##_stride_y)
