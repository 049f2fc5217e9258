#include "Adapters/Dpdk/PciBinding.h"

#include <fmt/core.h>
#include <rte_eal.h>

#include <algorithm>
#include <filesystem>

namespace OpenNet::Internal::Dpdk
{

namespace
{

std::filesystem::path FolderOfCard(const std::string& address)
{
    return "/sys/bus/pci/devices/" + FullPortName(address);
}

/// Empty if there is no such link.
std::string TargetOfLink(const std::string& address, const char* link)
{
    std::error_code missing;
    return std::filesystem::read_symlink(FolderOfCard(address) / link, missing).filename();
}

}

std::string FullPortName(std::string name)
{
    if (!IsPciAddress(name) || name.find_first_not_of("0123456789abcdefABCDEF:.") != std::string::npos)
        return name;
    std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return std::ranges::count(name, ':') == 1 ? "0000:" + name : name;
}

bool NeedsPhysicalAddresses(const std::string& address)
{
    const std::string driver = TargetOfLink(address, "driver");
    std::error_code missing;
    return driver == "uio_pci_generic" || driver == "igb_uio" ||
           std::filesystem::exists("/dev/vfio/noiommu-" + TargetOfLink(address, "iommu_group"), missing);
}

std::string AdviceForCard(const std::string& address)
{
    const std::string driver = TargetOfLink(address, "driver");
    if (std::error_code missing; !std::filesystem::exists(FolderOfCard(address), missing))
        return " There is no such PCI device. dpdk-devbind.py --status lists them.";
    if (driver.starts_with("mlx") || driver == "mana")
        return fmt::format(" This card stays bound to {}. It needs rdma-core, DPDK's driver for it, and CAP_NET_RAW.",
                           driver);
    if (NeedsPhysicalAddresses(address) && rte_eal_iova_mode() != RTE_IOVA_PA)
        return " Without an IOMMU it needs hugepages and --iova-mode=pa, which DPDK gets if this port is opened first.";
    if (driver == "vfio-pci" || NeedsPhysicalAddresses(address))
        return " See that DPDK's driver for it is installed, and that no other program has it.";
    return fmt::format(" It is bound to {}. Bind it with: dpdk-devbind.py -b {} {}",
                       driver.empty() ? "no driver" : driver,
                       TargetOfLink(address, "iommu_group").empty() ? "uio_pci_generic" : "vfio-pci", address);
}

}
