// A router's step: lowers the IPv4 time to live and mends the checksum, or lowers the IPv6 hop limit (RFC 1812, 5.2.2
// and 5.3.1; RFC 8200, 3).
//   OpenNet_Tool run -r in.pcap -k router.cl -w out.pcap
#include <OpenNetK/Checksum.h>
#include <OpenNetK/IPv4.h>
#include <OpenNetK/Kernel.h>
#include <OpenNetK/Packet.h>

OPEN_NET_COUNTER(not_ip)
OPEN_NET_COUNTER(bad_header)
OPEN_NET_COUNTER(expired)

OPEN_NET_KERNEL_DECLARE
{
    OPEN_NET_KERNEL_BEGIN

    const OpenNet_Layers layers = Packet_Parse(lBase, lPacketInfo);
    if (layers.mIpVersion == 0)
        OPEN_NET_DROP(not_ip);

    OPEN_NET_GLOBAL uchar* ip = lBase + lPacketInfo->mOffset_byte + layers.mNetworkOffset_byte;
    const bool v4 = layers.mIpVersion == 4;
    if (v4 && (IPv4_HeaderSize(ip) > layers.mNetworkSize_byte || Checksum_Compute(ip, IPv4_HeaderSize(ip)) != 0))
        OPEN_NET_DROP(bad_header);
    if (ip[v4 ? 8 : 7] <= 1)
        OPEN_NET_DROP(expired);

    if (v4)
    {
        const ushort before = as_ushort(vload2(0, ip + 8));
        --ip[8];
        const ushort checksum = Checksum_Update16(as_ushort(vload2(0, ip + 10)), before, as_ushort(vload2(0, ip + 8)));
        vstore2(as_uchar2(checksum), 0, ip + 10);
    }
    else
        --ip[7];
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
