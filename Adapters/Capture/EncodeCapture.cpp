#include "Adapters/Capture/Encoder.h"
#include "OpenNet/Core/Error.h"
#include "OpenNet/Pipeline/Private.h"

namespace OpenNet::Private
{

Status EncodeCapture(const std::string& path, std::span<const CommentedPacket> packets, std::vector<std::byte>& bytes)
{
    return Internal::Guard([&] {
        Internal::Encoder encoder(path, {.nanoseconds = true});
        for (const CommentedPacket& packet : packets)
            encoder.Add({std::as_bytes(std::span(packet.frame)), packet.wireSize, packet.time_ns, packet.linkType},
                        bytes, packet.comment);
        encoder.Complete(bytes);
    });
}

}
