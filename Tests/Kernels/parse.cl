// Replaces each frame by what Packet_Parse finds in it, as 12 words.
#include <OpenNetK/Kernel.h>
#include <OpenNetK/Packet.h>

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    const OpenNet_Layers layers = Packet_Parse(lBase, lPacketInfo);
    const uint words[] = {layers.mIpVersion,
                          layers.mProtocol,
                          layers.mSourcePort,
                          layers.mDestinationPort,
                          layers.mNetworkOffset_byte,
                          layers.mNetworkSize_byte,
                          layers.mTransportOffset_byte,
                          layers.mPayloadOffset_byte,
                          layers.mPayloadSize_byte,
                          layers.mFragment,
                          layers.mTruncated,
                          layers.mUnparsed};
    for (uint i = 0; i < 12; ++i)
        vstore4(as_uchar4(words[i]), i, lBase + lPacketInfo->mOffset_byte);
    lPacketInfo->mSize_byte = sizeof(words);
    lPacketInfo->mLinkType = 1;
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
