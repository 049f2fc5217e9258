// Tells the host where kernels see a buffer.
kernel void AddressOf(global uchar* buffer, global ulong* answer)
{
    *answer = (ulong)buffer;
}
