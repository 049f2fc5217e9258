// Replaces each frame by what the protocol headers find in it, as words. An address is given as its offset.
#include <OpenNetK/ARP.h>
#include <OpenNetK/ByteOrder.h>
#include <OpenNetK/Checksum.h>
#include <OpenNetK/Ethernet.h>
#include <OpenNetK/IPv4.h>
#include <OpenNetK/IPv6.h>
#include <OpenNetK/Kernel.h>
#include <OpenNetK/TCP.h>
#include <OpenNetK/UDP.h>

#define PUT(value) words[count++] = (value)
#define PUT_ADDRESS(address) PUT((OPEN_NET_GLOBAL uchar*)(address)-frame)

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    OPEN_NET_GLOBAL uchar* frame = lBase + lPacketInfo->mOffset_byte;
    OPEN_NET_GLOBAL uchar* data = Ethernet_Data(lBase, lPacketInfo);
    uint words[24];
    uint count = 0;
    PUT_ADDRESS(Ethernet_Destination(lBase, lPacketInfo));
    PUT_ADDRESS(Ethernet_Source(lBase, lPacketInfo));
    PUT(Ethernet_VlanTag(lBase, lPacketInfo) == ETHERNET_VLAN_TAG_ID_nh);
    PUT(ByteOrder_Swap16(Ethernet_Vlan(lBase, lPacketInfo)));
    PUT_ADDRESS(data);
    PUT(Ethernet_DataSize(lBase, lPacketInfo));

    switch (Ethernet_Type(lBase, lPacketInfo))
    {
    case ARP_ETHERNET_TYPE:
        PUT(ARP_Protocol(data) == IPv4_ETHERNET_TYPE_nh);
        PUT_ADDRESS(ARP_Source(data));
        PUT_ADDRESS(ARP_Destination(data));
        break;
    case IPv4_ETHERNET_TYPE:
        PUT(IPv4_Protocol(data) == TCP_IP_PROTOCOL);
        PUT_ADDRESS(IPv4_Source(data));
        PUT_ADDRESS(IPv4_Destination(data));
        PUT(IPv4_HeaderSize(data));
        PUT(IPv4_DataSize(data));
        PUT(ByteOrder_Swap16(TCP_SourcePort(IPv4_Data(data))));
        PUT(ByteOrder_Swap16(TCP_DestinationPort(IPv4_Data(data))));
        PUT_ADDRESS(TCP_Data(IPv4_Data(data)));
        PUT(ByteOrder_Swap16(Checksum_Compute(IPv4_Data(data), IPv4_DataSize(data))));
        PUT(ByteOrder_Swap16(
            Checksum_Update32(as_ushort(vload2(5, data)), as_uint(vload4(3, data)), ByteOrder_Swap32(0x0a0b0c0d))));
        break;
    case IPv6_ETHERNET_TYPE:
        PUT(IPv6_Protocol(data) == UDP_IP_PROTOCOL);
        PUT_ADDRESS(IPv6_Source(data));
        PUT_ADDRESS(IPv6_Destination(data));
        PUT(IPv6_HeaderSize(data));
        PUT(IPv6_DataSize(data));
        PUT(ByteOrder_Swap16(UDP_SourcePort(IPv6_Data(data))));
        PUT(ByteOrder_Swap16(UDP_DestinationPort(IPv6_Data(data))));
        PUT_ADDRESS(UDP_Data(IPv6_Data(data)));
        break;
    }

    for (uint i = 0; i < count; ++i)
        vstore4(as_uchar4(words[i]), i, frame);
    lPacketInfo->mSize_byte = 4 * count;
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
