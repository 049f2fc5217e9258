#pragma once

#include <OpenNet/Status.h>

namespace OpenNetK
{

/// A callback ignores any type that it does not know.
enum Event_Type : unsigned int
{
    /// A kernel marked packets.
    EVENT_TYPE_BUFFER,

    EVENT_TYPE_QTY,
};

}

namespace OpenNet
{

/// At most 64 packets of a batch, as a kernel left them, shown to an adapter's event callback.
/// The library owns it. It is valid on the callback's thread until the callback returns.
class OPEN_NET_PUBLIC Buffer
{
public:
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;

    unsigned int GetPacketCount() const;
    /// 0 past the end.
    unsigned int GetPacketSize(unsigned int index) const;
    /// One bit for each adapter that gets the packet; 0 past the end.
    unsigned int GetPacketDestination(unsigned int index) const;
    /// The first packet marked with OPEN_NET_PACKET_EVENT at or after `from`, or 0xffffffff.
    unsigned int GetPacketEvent(unsigned int from) const;

    /// Copies the whole packet, or gives STATUS_INVALID_SIZE if it does not fit.
    Status ReadPacket(unsigned int index, void* out, unsigned int outSize_byte);
    /// Need not be called: ReadPacket ends at once.
    Status Wait();
    /// Need not be called: the packets go on when the callback returns.
    Status ClearEvent();

    Status Display(FILE* out) const;

private:
    friend Internal::BufferImpl;
    Buffer() = default;
    ~Buffer() = default;
};

}
