#pragma once

#include "Control/Common/Instance.h"
#include "Control/Server/Sockets.h"

namespace OpenNet::Console
{

struct MetricsAddress
{
    /// From `[HOST:]PORT`, where an IPv6 host is in brackets.
    explicit MetricsAddress(const std::string& text);

    std::string host = "127.0.0.1";
    unsigned port;
};

/// Answers `GET /metrics` for as long as the result lives.
std::unique_ptr<Listener> ServeMetrics(Instance& instance, const MetricsAddress& address);

}
