#pragma once

#include "Adapters/Dpdk/Pool.h"

#include <optional>

struct rte_device;

namespace OpenNet::Internal::Dpdk
{

constexpr unsigned MaxDescriptors = 4096;

/// One of DPDK's ports, from being plugged in to being taken out, with one queue each way.
class EthernetDevice
{
public:
    explicit EthernetDevice(const std::string& arguments);
    EthernetDevice(const EthernetDevice&) = delete;
    EthernetDevice& operator=(const EthernetDevice&) = delete;
    ~EthernetDevice();

    [[nodiscard]] std::uint16_t Id() const { return mId; }
    [[nodiscard]] LinkState State() const;
    [[nodiscard]] bool IsStarted() const { return mStarted; }

    /// Receives into `pool`, which lies in `arena` if that is given. It does nothing if already started.
    void Start(const Pool& pool, const PortMemory* arena);
    void Stop() noexcept;

private:
    void MapForDma(const PortMemory& arena);
    void Unmap() noexcept;

    std::string mName;
    std::uint16_t mId = 0;
    rte_device* mDevice = nullptr;
    bool mStarted = false;
    /// A stopped port may still hold buffers of it.
    Pool mPool;
    std::optional<PortMemory> mMapped;
};

/// Whether the name before any comma is not a PCI address.
bool IsVirtual(const std::string& arguments);

}
