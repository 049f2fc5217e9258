// How Linux has bound a PCI card, which decides how DPDK can reach it.
#pragma once

#include <string>

namespace OpenNet::Internal::Dpdk
{

/// A PCI address has a colon, and a virtual port's name has none.
inline bool IsPciAddress(const std::string& name)
{
    return name.find(':') != std::string::npos;
}

/// DPDK probes a card only by its address in lower case and with its domain, which lspci leaves out. Other names stay.
std::string FullPortName(std::string name);

/// Whether the card is bound to a driver that puts no IOMMU in front of it.
bool NeedsPhysicalAddresses(const std::string& address);

/// Returns the likely remedy for a card that DPDK has failed to open, as sentences that start with a space.
std::string AdviceForCard(const std::string& address);

}
