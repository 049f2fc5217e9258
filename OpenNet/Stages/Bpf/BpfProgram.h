// From a tcpdump expression to classic BPF, by libpcap, and from there to OpenCL C.
#pragma once

#include <pcap/pcap.h>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace OpenNet::Internal
{

/// An expression's code for one link type.
class BpfProgram
{
public:
    /// Matches nothing.
    BpfProgram() = default;
    /// Throws what libpcap refuses, in its words.
    BpfProgram(const std::string& expression, std::uint16_t linkType);

    /// Returns the OpenCL C function `Matches`, which `Stages/match.cl` declares.
    [[nodiscard]] std::string Translate() const;

    /// Decides as the translation does, in libpcap's interpreter.
    [[nodiscard]] bool Matches(std::span<const std::byte> frame, std::uint32_t wireSize) const
    {
        const auto* bytes = reinterpret_cast<const unsigned char*>(frame.data());
        const Code& code = !mBigEndian.compiled.empty() && !frame.empty() && bytes[0] == 0 ? mBigEndian : mCode;
        return !code.unrolled.empty() && bpf_filter(code.unrolled.data(), bytes, wireSize, frame.size()) != 0;
    }

private:
    struct Code
    {
        std::vector<bpf_insn> compiled;
        std::vector<bpf_insn> unrolled;
    };

    Code mCode;
    /// BSD loopback is in the byte order of whichever host captured it, so it has a second program.
    Code mBigEndian;
};

/// Returns the same program for libpcap's interpreter, except that it gives up a loop where the translation does.
std::vector<bpf_insn> WithoutLoops(std::span<const bpf_insn> program);

}
