#pragma once

#include "OpenNet/Stages/Flow/FlowSequence.h"
#include "OpenNet/Stages/Flow/StreamHead.h"
#include "OpenNet/Stages/Names/Dns.h"
#include "OpenNet/Stages/Names/Http.h"
#include "OpenNet/Stages/Names/Tls.h"

#include <variant>

namespace OpenNet::Internal
{

/// How far the reading of a flow's name has come.
struct NameReading
{
    /// The last is QUIC's.
    std::variant<TlsReader, HttpReader, DnsStreamReader, ClientHelloReader> reader;
    std::string name;
    /// The end whose stream is read, and the offset of the next byte for the reader.
    unsigned sender = 0;
    std::uint32_t next = 0;
    /// For QUIC: see QuicInitialReader::Read.
    std::string connectionId;
};

/// What only some flows need, and most of them not for long.
struct FlowDetails
{
    FlowDetails(MemoryPool& streams, MemoryPool& matches) : readingMemory(streams), matchedIdsMemory(matches) {}

    /// Its first name, or empty.
    std::string name;
    /// These three are null while nothing needs them.
    std::unique_ptr<FlowSequence> sequence;
    std::unique_ptr<StreamHead> head;
    std::unique_ptr<NameReading> reading;
    PoolShare readingMemory;
    /// The ids of the patterns that it has matched, in rising order.
    std::vector<std::uint32_t> matchedIds;
    PoolShare matchedIdsMemory;
};

}
