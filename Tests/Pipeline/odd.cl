OPEN_NET_COUNTER(even)

OPEN_NET_FUNCTION_DECLARE(KeepOdd)
{
    OPEN_NET_FUNCTION_BEGIN

    if (lBase[lPacketInfo->mOffset_byte + 42] % 2 == 0)
        OPEN_NET_DROP(even);
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_FUNCTION_END
}
