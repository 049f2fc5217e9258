// Forwards everything. Each of the definitions RECURSION, ARRAY=SIZE, WILD and ENDLESS_TRIAL adds a fault.
#include <OpenNetK/Kernel.h>

#ifdef RECURSION
uint Fibonacci(uint n)
{
    return n < 2 ? n : Fibonacci(n - 1) * Fibonacci(n - 2) + 1;
}
#endif

OPEN_NET_KERNEL_DECLARE
{
#ifdef ENDLESS_TRIAL
    while (*(OPEN_NET_GLOBAL volatile uint*)aBufferHeader != 0)
        continue;
#endif
    OPEN_NET_KERNEL_BEGIN

    OPEN_NET_GLOBAL uchar* frame = lBase + lPacketInfo->mOffset_byte;
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;
#if defined(RECURSION)
    frame[0] = Fibonacci(frame[1] & 7);
#elif defined(ARRAY)
    uchar copy[ARRAY];
    for (uint i = 0; i < min(lPacketInfo->mSize_byte, (uint)ARRAY); ++i)
        copy[i] = frame[i] ^ 1;
    if (copy[frame[13] % 14] == 1 && frame[12] == 0x77)
        lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED;
#elif defined(WILD)
    const uchar wild = frame[1ul << 46];
    frame[0] = wild;
#endif

    OPEN_NET_KERNEL_END
}
