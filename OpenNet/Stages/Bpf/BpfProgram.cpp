#include "OpenNet/Stages/Bpf/BpfProgram.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Port/Batch.h"

#include <pcap/pcap.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <memory>

namespace OpenNet::Internal
{

namespace
{

constexpr std::size_t LongestExpression = 16384;
/// The time that libpcap takes grows with about the cube of their number.
constexpr std::size_t MostTerms = 512;
/// `protochain` jumps backwards for each header. libpcap 1.10 takes an authentication header's length for the place of
/// the next, so a packet could keep it going for ever. Past this many jumps, the packet does not match.
constexpr unsigned MostRepeats = 256;

bool JumpsBack(const bpf_insn& instruction)
{
    return instruction.code == (BPF_JMP | BPF_JA) && static_cast<std::int32_t>(instruction.k) < 0;
}

void RequireShort(std::string_view expression)
{
    const auto require = [](std::size_t amount, std::size_t limit, const char* what) {
        if (amount > limit)
            throw Error(STATUS_INVALID_ARGUMENT,
                        "The filter's {} {} are past the limit of {}. Give a kernel the list, in a user buffer.",
                        amount, what, limit);
    };
    require(expression.size(), LongestExpression, "bytes");

    std::size_t terms = 1;
    while (!expression.empty())
    {
        const auto isInName = [](unsigned char c) { return std::isalnum(c) != 0; };
        const std::size_t length = std::ranges::find_if_not(expression, isInName) - expression.begin();
        const std::string_view token = expression.substr(0, length != 0 ? length : 2);
        terms += token == "and" || token == "or" || token == "&&" || token == "||";
        expression.remove_prefix(std::max<std::size_t>(length, 1));
    }
    require(terms, MostTerms, "terms");
}

/// libpcap compiles for a capture file, and only such a one takes a file's link type and every system's address
/// families. So it is shown the header of one.
std::vector<bpf_insn> Compile(const std::string& expression, std::uint16_t linkType, bool swapped)
{
    RequireShort(expression);
    const auto word = [&](std::uint32_t value) { return swapped ? __builtin_bswap32(value) : value; };
    const auto half = [&](std::uint16_t value) { return swapped ? __builtin_bswap16(value) : value; };
    pcap_file_header header{word(0xa1b2c3d4), half(2), half(4), 0, 0, word(MaxPacketSize), word(linkType)};

    std::array<char, PCAP_ERRBUF_SIZE> message{};
    FILE* file = fmemopen(&header, sizeof(header), "r");
    const std::unique_ptr<pcap_t, decltype(&pcap_close)> capture(pcap_fopen_offline(file, message.data()), pcap_close);
    if (capture == nullptr)
        throw std::bad_alloc();

    bpf_program program{};
    const bool refused = pcap_compile(capture.get(), &program, expression.c_str(), 1, 0) != 0;
    if (refused && std::strstr(pcap_geterr(capture.get()), "savefile") != nullptr)
        throw Error(
            STATUS_INVALID_ARGUMENT,
            "The filter '{}' asks for a packet's direction or interface, which {} frames do not hold. Leave that "
            "term out.",
            expression, pcap_datalink_val_to_description_or_dlt(pcap_datalink(capture.get())));
    if (refused)
        throw Error(STATUS_INVALID_ARGUMENT, "The filter '{}' does not compile for {} packets: {}. See pcap-filter(7).",
                    expression, pcap_datalink_val_to_description_or_dlt(pcap_datalink(capture.get())),
                    pcap_geterr(capture.get()));
    const std::unique_ptr<bpf_program, decltype(&pcap_freecode)> owner(&program, pcap_freecode);
    return {program.bf_insns, program.bf_insns + program.bf_len};
}

std::string Load(const bpf_insn& instruction, char into)
{
    const unsigned width = BPF_SIZE(instruction.code) == BPF_W ? 4 : BPF_SIZE(instruction.code) == BPF_H ? 2 : 1;
    switch (BPF_MODE(instruction.code))
    {
    case BPF_ABS:
        return fmt::format("LOAD({}, {}ul, {})", into, instruction.k, width);
    case BPF_IND:
        return fmt::format("LOAD({}, x + {}ul, {})", into, instruction.k, width);
    case BPF_MSH:
        return fmt::format("LOAD(x, {}ul, 1); x = (x & 15) * 4", instruction.k);
    case BPF_MEM:
        return fmt::format("{} = m[{}]", into, instruction.k);
    case BPF_LEN:
        return fmt::format("{} = wireSize", into);
    default:
        return fmt::format("{} = {}u", into, instruction.k);
    }
}

std::string Statement(const bpf_insn& instruction, std::uint32_t next)
{
    // Both by the operation's field, bpf(4).
    constexpr std::array Arithmetic = {"a += {}", "a -= {}",       "a *= {}",       "DIVIDE(/, {})",
                                       "a |= {}", "a &= {}",       "SHIFT(<<, {})", "SHIFT(>>, {})",
                                       "a = -a",  "DIVIDE(%, {})", "a ^= {}"};
    constexpr std::array Comparisons = {"", "==", ">", ">=", "&"};
    const std::string operand = BPF_SRC(instruction.code) == BPF_X ? "x" : fmt::format("{}u", instruction.k);
    const unsigned operation = BPF_OP(instruction.code) >> 4;

    switch (BPF_CLASS(instruction.code))
    {
    case BPF_LD:
        return Load(instruction, 'a');
    case BPF_LDX:
        return Load(instruction, 'x');
    case BPF_ST:
        return fmt::format("m[{}] = a", instruction.k);
    case BPF_STX:
        return fmt::format("m[{}] = x", instruction.k);
    case BPF_ALU:
        return fmt::format(fmt::runtime(Arithmetic.at(operation)), operand);
    case BPF_JMP:
        if (JumpsBack(instruction))
            return fmt::format("if (++repeats > {}) return false; goto at{}", MostRepeats, next + instruction.k);
        if (BPF_OP(instruction.code) == BPF_JA)
            return fmt::format("goto at{}", next + instruction.k);
        return fmt::format("if (a {} {}) goto at{}; else goto at{}", Comparisons.at(operation), operand,
                           next + instruction.jt, next + instruction.jf);
    case BPF_RET:
        return BPF_RVAL(instruction.code) == BPF_A ? "return a != 0" : fmt::format("return {}", instruction.k != 0);
    default:
        return BPF_MISCOP(instruction.code) == BPF_TAX ? "x = a" : "a = x";
    }
}

std::string TranslateFunction(const char* name, const std::vector<bpf_insn>& program)
{
    std::string code = fmt::format("PROGRAM_BEGIN({}) uint repeats = 0;\n", name);
    for (std::uint32_t i = 0; i < program.size(); ++i)
        code += fmt::format("at{}: {};\n", i, Statement(program[i], i + 1));
    return code + "PROGRAM_END\n";
}

}

std::vector<bpf_insn> WithoutLoops(std::span<const bpf_insn> program)
{
    // Each jump backwards goes to the same place in the next copy, and in the last copy it rejects.
    const unsigned copies = std::ranges::any_of(program, JumpsBack) ? MostRepeats + 1 : 1;
    std::vector<bpf_insn> unrolled;
    for (unsigned copy = 1; copy <= copies; ++copy)
        for (bpf_insn instruction : program)
        {
            if (JumpsBack(instruction) && copy == copies)
                instruction = {BPF_RET | BPF_K, 0, 0, 0};
            else if (JumpsBack(instruction))
                instruction.k += program.size();
            unrolled.push_back(instruction);
        }
    return unrolled;
}

BpfProgram::BpfProgram(const std::string& expression, std::uint16_t linkType)
{
    mCode.compiled = Compile(expression, linkType, false);
    if (linkType == DLT_NULL)
        mBigEndian.compiled = Compile(expression, linkType, true);
    for (Code* code : {&mCode, &mBigEndian})
        code->unrolled = WithoutLoops(code->compiled);
}

std::string BpfProgram::Translate() const
{
    if (mCode.compiled.empty())
        return "PROGRAM_BEGIN(Matches) return false; PROGRAM_END";
    if (mBigEndian.compiled.empty())
        return TranslateFunction("Matches", mCode.compiled);
    return TranslateFunction("LittleEndian", mCode.compiled) + TranslateFunction("BigEndian", mBigEndian.compiled) +
           "PROGRAM_BY_BYTE_ORDER\n";
}

}
