// Dequantises a runner's output rows to floats, and packs them into `result` starting at element `first`.
kernel void ToFloats(global const uchar* rows, ulong offset, ulong stride, uint width, uint count, float scale,
                     int zeroPoint, global float* result, ulong first)
{
    for (uint i = get_global_id(0); i < count; i += get_global_size(0))
    {
        global const ELEMENT* row = (global const ELEMENT*)(rows + offset + i / width * stride);
        result[first + i] = (float)(row[i % width] - zeroPoint) * scale;
    }
}
