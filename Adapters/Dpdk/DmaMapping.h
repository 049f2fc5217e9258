#pragma once

#include "OpenNet/Port/Port.h"

struct rte_device;

namespace OpenNet::Internal::Dpdk
{

/// Maps part of an arena for DMA by a device, using its virtual addresses as I/O addresses.
class DmaMapping
{
public:
    DmaMapping(rte_device* device, PortMemory memory, const std::string& portName);
    DmaMapping(const DmaMapping&) = delete;
    DmaMapping& operator=(const DmaMapping&) = delete;
    ~DmaMapping();

private:
    rte_device* mDevice;
    PortMemory mMemory;
};

}
