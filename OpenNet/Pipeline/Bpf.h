#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

struct bpf_insn;

namespace OpenNet::Internal
{

/// The OpenCL C function `Matches`, which `Pipeline/match.cl` declares, for a tcpdump expression on one link type.
/// What libpcap refuses is thrown in its words.
std::string TranslateExpression(const std::string& expression, std::uint16_t linkType);

bool Compiles(const std::string& expression, std::uint16_t linkType);

/// Throws a mistake now, and not among packets. In a merged capture, the expression may be meant for later packets.
void CheckExpression(const std::string& expression, std::uint16_t firstLinkType, bool mayMixLinkTypes);

/// For libpcap's interpreter: the same program, but it gives up a loop where the translation does.
std::vector<bpf_insn> WithoutLoops(std::span<const bpf_insn> program);

using HostMatch = std::function<bool(std::span<const std::byte> frame, std::uint32_t wireSize)>;

/// Decides as the translation does, in libpcap's interpreter. An expression that does not compile matches nothing.
HostMatch CompileForHost(const std::string& expression, std::uint16_t linkType);

}
