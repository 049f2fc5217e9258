// Drops the packets from or to any address in a table, which prefix_table.py makes from a list of prefixes.
//   prefix_table.py blocked.txt blocked.bin
//   OpenNet_Tool run -r in.pcap -k firewall.cl --buffer 1=blocked.bin -w out.pcap
#include <OpenNetK/Kernel.h>
#include <OpenNetK/Packet.h>

// An IPv4 address is a number below 2^32.
typedef struct
{
    ulong high;
    ulong low;
} Address;

// The ranges are sorted, and do not overlap. Those of IPv4 come first.
typedef struct
{
    ulong magic;
    uint count[2];
    struct
    {
        Address first;
        Address last;
    } ranges[];
} Table;

#define TABLE_MAGIC 0x3178696665727054ul

OPEN_NET_COUNTER(blocked)
OPEN_NET_COUNTER(not_a_table)

ulong ReadNumber(OPEN_NET_GLOBAL const uchar* bytes, uint size)
{
    ulong number = 0;
    for (uint i = 0; i < size; ++i)
        number = number << 8 | bytes[i];
    return number;
}

bool IsBefore(Address a, Address b)
{
    return a.high < b.high || (a.high == b.high && a.low < b.low);
}

bool IsListed(OPEN_NET_GLOBAL const Table* table, OPEN_NET_GLOBAL const uchar* bytes, bool v4)
{
    const Address address = {v4 ? 0 : ReadNumber(bytes, 8), v4 ? ReadNumber(bytes, 4) : ReadNumber(bytes + 8, 8)};
    uint begin = v4 ? 0 : table->count[0];
    uint end = begin + table->count[v4 ? 0 : 1];
    while (begin < end)
    {
        const uint middle = begin + (end - begin) / 2;
        if (IsBefore(address, table->ranges[middle].first))
            end = middle;
        else if (IsBefore(table->ranges[middle].last, address))
            begin = middle + 1;
        else
            return true;
    }
    return false;
}

OPEN_NET_KERNEL void Filter(OPEN_NET_GLOBAL OpenNet_BufferHeader* aBufferHeader, OPEN_NET_GLOBAL const Table* table)
{
    OPEN_NET_KERNEL_BEGIN

    // The text list given by mistake, or a table that was cut short, lets nothing through.
    const uint size = OPEN_NET_BUFFER_SIZE_byte(1);
    if (size < 16 || table->magic != TABLE_MAGIC || size < 16 + 32 * ((ulong)table->count[0] + table->count[1]))
        OPEN_NET_DROP(not_a_table);

    const OpenNet_Layers layers = Packet_Parse(lBase, lPacketInfo);
    OPEN_NET_GLOBAL const uchar* ip = lBase + lPacketInfo->mOffset_byte + layers.mNetworkOffset_byte;
    const bool v4 = layers.mIpVersion == 4;
    if (layers.mIpVersion != 0 && (IsListed(table, ip + (v4 ? 12 : 8), v4) || IsListed(table, ip + (v4 ? 16 : 24), v4)))
        OPEN_NET_DROP(blocked);
    lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | OPEN_NET_OTHER_ADAPTERS;

    OPEN_NET_KERNEL_END
}
