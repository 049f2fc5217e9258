#define STAGE_WIDTH 4
#include "output_stage.h"

// Applies the output stage to a product in memory. Launch at least (n / 4, height, planes), where `height` is the
// tensor's size in y.
kernel void gemmlowp_output_stage(TENSOR3D_DECLARATION(src), TENSOR3D_DECLARATION(dst), uint height STAGE_DECLARATION)
{
    const uint column = get_global_id(0) * STAGE_WIDTH;
    if (column >= stage_n || get_global_id(1) >= height)
        return;

    const uint line = get_global_id(2) * height + get_global_id(1);
    const Stage stage = CONVERT_TO_STAGE_STRUCT(line / stage_m);
    const StageColumns columns = stage_columns(&stage, column);
    const Ints product = load_columns((global const int*)CONVERT_TO_TENSOR3D_STRUCT(src).ptr, 0, stage_n - column, 0);
    const Ints result = stage_apply(&stage, &columns, stage_row_sum(&stage, line % stage_m), product);
    store_lanes(result, CONVERT_TO_TENSOR3D_STRUCT(dst).ptr, stage_n - column);
}
