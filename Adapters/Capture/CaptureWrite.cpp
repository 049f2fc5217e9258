#include "Adapters/Capture/Encoder.h"
#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/OutputFile.h"

#include <OpenNet/FileWriter.h>

namespace OpenNet
{

using namespace Internal;

Status Capture_Write(const char* fileName, const Adapter::TracedPacket* packets, const char* const* comments,
                     unsigned int count)
{
    return Guard([&] {
        Encoder encoder(NotNull(fileName), {.nanoseconds = true});
        std::vector<std::byte> bytes;
        for (unsigned i = 0; i < count; ++i)
        {
            const Adapter::TracedPacket& packet = NotNull(packets)[i];
            encoder.Add({{static_cast<const std::byte*>(packet.mPacket.mData), packet.mPacket.mSize_byte},
                         packet.mWireSize_byte,
                         packet.mPacket.mTimestamp_ns,
                         static_cast<std::uint16_t>(packet.mLinkType),
                         CaptureInfoIn(packet)},
                        bytes, comments != nullptr ? comments[i] : "");
        }
        encoder.Complete(bytes);
        OutputFile file(fileName);
        file.Write(bytes);
        file.Complete();
    });
}

}
