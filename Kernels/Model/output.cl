// Dequantises a runner's output rows to floats, and packs them into `result` starting at element `first`.
kernel void ToFloats(global const uchar* rows, ulong offset, ulong stride, uint width, uint count, float scale,
                     int zeroPoint, global float* result, ulong first)
{
    for (uint i = get_global_id(0); i < count; i += get_global_size(0))
    {
        global const ELEMENT* row = (global const ELEMENT*)(rows + offset + i / width * stride);
        const float number = (float)(row[i % width] - zeroPoint) * scale;
        // Devices make NaNs of different bits.
        result[first + i] = number == number ? number : as_float(0x7fc00000);
    }
}
