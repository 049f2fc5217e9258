// Reshapes either operand into any layout. A "line" is a row of A or a column of B, and runs along k.
// One work-item moves one block; launch at least (blocks along k, blocks across lines, batches).
// The layout comes as arguments, so one build serves them all.
kernel void gemm_reshape(global const uchar* src, uint src_offset, uint src_line_stride, uint src_depth_stride,
                         uint src_batch_stride, uint lines_per_plane, uint cross_plane_bytes, global uchar* dst,
                         uint dst_offset, uint dst_stride_y, uint dst_stride_z, uint lines, uint k, uint block_lines,
                         uint k0, uint group, uint block_step, uint line_step, uint depth_step)
{
    const uint first_depth = get_global_id(0) * k0;
    const uint block = get_global_id(1);
    if (first_depth >= k)
        return;

    src += src_offset + get_global_id(2) * src_batch_stride + first_depth * src_depth_stride;
    dst += dst_offset + get_global_id(2) * dst_stride_z + block / group * dst_stride_y +
           first_depth * block_lines * group + block % group * block_step;

    for (uint i = 0; i < block_lines; ++i)
    {
        const uint line = block * block_lines + i;
        const uint present = line < lines ? k - first_depth : 0;
        const uint start =
            line * src_line_stride + (cross_plane_bytes ? line / lines_per_plane * cross_plane_bytes : 0);
        for (uint j = 0; j < k0; ++j)
            dst[i * line_step + j * depth_step] = j < present ? src[start + j * src_depth_stride] : 0;
    }
}
