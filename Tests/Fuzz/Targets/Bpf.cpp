// The input is a link type, in two bytes with the high one first, then a tcpdump expression, a line feed and a frame.
// The translation is interpreted on that frame: it must end, and agree with libpcap.

#include "OpenNet/Stages/Bpf/BpfProgram.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/Text.h"
#include "OpenNet/Port/Batch.h"
#include "Tests/Fuzz/Targets/Targets.h"

#include <pcap/pcap.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

namespace OpenNet::Fuzz
{

namespace
{

/// Runs the first function of a translation, with the meanings that Kernels/Stages/match.cl gives to its macros.
class Machine
{
public:
    Machine(const std::string& code, std::string_view frame) : mFrame(frame)
    {
        for (const std::string& line : Internal::Split(code.substr(0, code.find("PROGRAM_END")), '\n'))
            if (line.starts_with(fmt::format("at{}: ", mLines.size())))
                mLines.push_back(line.substr(line.find(' ') + 1));
    }

    bool Run()
    {
        for (std::size_t steps = 0; !mVerdict; ++steps)
        {
            Expect(steps < 1000 * mLines.size(), "the filter ends");
            mText = mLines.at(mNext++);
            Statement();
        }
        return *mVerdict;
    }

private:
    bool Take(std::string_view word)
    {
        const bool there = mText.starts_with(word);
        mText.remove_prefix(there ? word.size() : 0);
        return there;
    }

    std::string_view Until(char end)
    {
        const std::string_view word = mText.substr(0, mText.find(end));
        mText.remove_prefix(word.size() + 1);
        return word;
    }

    std::uint32_t& Place()
    {
        return Take("a") ? mA : Take("x") ? mX : mMemory.at(std::stoul(std::string(Until(']').substr(2))));
    }

    std::uint32_t Value()
    {
        if (Take("wireSize"))
            return mFrame.size();
        if (Take("-"))
            return -Value();
        return mText.find_first_of("axm") == 0 ? Place() : std::stoul(std::string(mText));
    }

    static std::uint32_t Apply(std::string_view sign, std::uint32_t a, std::uint32_t b)
    {
        const std::array<std::pair<std::string_view, std::uint32_t>, 14> results = {{{"+", a + b},
                                                                                     {"-", a - b},
                                                                                     {"*", a * b},
                                                                                     {"/", a / std::max(b, 1U)},
                                                                                     {"%", a % std::max(b, 1U)},
                                                                                     {"|", a | b},
                                                                                     {"&", a & b},
                                                                                     {"^", a ^ b},
                                                                                     {"<<", b < 32 ? a << b : 0},
                                                                                     {">>", b < 32 ? a >> b : 0},
                                                                                     {"==", a == b},
                                                                                     {">", a > b},
                                                                                     {">=", a >= b},
                                                                                     {"", b}}};
        return results.at(std::ranges::find(results, sign, &decltype(results)::value_type::first) - results.begin())
            .second;
    }

    void Load()
    {
        std::uint32_t& into = Place();
        const std::uint64_t base = Take(", x + ") ? mX : (Take(", "), 0);
        const std::uint64_t offset = base + std::stoull(std::string(Until(' ')));
        const std::uint64_t width = std::stoul(std::string(Until(')')));
        if (offset + width > mFrame.size())
        {
            mVerdict = false;
            return;
        }
        into = 0;
        for (const unsigned char byte : mFrame.substr(offset, width))
            into = into << 8 | byte;
        if (Take("; x = (x & 15) * 4"))
            mX = (mX & 15) * 4;
    }

    void Statement()
    {
        if (Take("LOAD("))
            Load();
        else if (Take("return "))
            mVerdict = Take("true") || (Take("a != 0") && mA != 0);
        else if (Take("goto at"))
            mNext = Value();
        else if (Take("if (++repeats > "))
        {
            const bool givesUp = ++mRepeats > Value();
            mText.remove_prefix(mText.find(givesUp ? "return" : "goto"));
            Statement();
        }
        else if (Take("if (a "))
        {
            const std::string_view sign = Until(' ');
            const bool holds = Apply(sign, mA, Value()) != 0;
            mText.remove_prefix(holds ? mText.find("goto") : mText.rfind("goto"));
            Statement();
        }
        else if (const bool divides = Take("DIVIDE("); divides || Take("SHIFT("))
        {
            const std::string_view sign = Until(',');
            Take(" ");
            const std::uint32_t by = Value();
            mA = Apply(sign, mA, by);
            if (divides && by == 0)
                mVerdict = false;
        }
        else
        {
            std::uint32_t& into = Place();
            const std::string_view sign = Until('=').substr(1);
            Take(" ");
            into = Apply(sign, into, Value());
        }
    }

    std::string_view mFrame;
    std::vector<std::string> mLines;
    std::size_t mNext = 0;
    /// What is left of the current line.
    std::string_view mText;
    std::uint32_t mA = 0;
    std::uint32_t mX = 0;
    std::array<std::uint32_t, BPF_MEMWORDS> mMemory{};
    std::size_t mRepeats = 0;
    std::optional<bool> mVerdict;
};

bool LibpcapKeeps(const std::string& expression, std::uint16_t linkType, std::string_view frame)
{
    pcap_file_header header{0xa1b2c3d4, 2, 4, 0, 0, Internal::MaxPacketSize, linkType};
    std::array<char, PCAP_ERRBUF_SIZE> message{};
    const std::unique_ptr<pcap_t, decltype(&pcap_close)> capture(
        pcap_fopen_offline(fmemopen(&header, sizeof(header), "r"), message.data()), pcap_close);
    bpf_program program{};
    Expect(pcap_compile(capture.get(), &program, expression.c_str(), 1, 0) == 0, "libpcap takes what was translated");
    const std::unique_ptr<bpf_program, decltype(&pcap_freecode)> owner(&program, pcap_freecode);
    const auto size = static_cast<std::uint32_t>(frame.size());
    return bpf_filter(Internal::WithoutLoops({program.bf_insns, program.bf_len}).data(),
                      reinterpret_cast<const u_char*>(frame.data()), size, size) != 0;
}

}

bool RunBpf(std::string_view input)
{
    const std::size_t end = input.find('\n', 2);
    if (end == std::string_view::npos)
        return false;
    const std::uint16_t linkType = static_cast<std::uint8_t>(input[0]) << 8 | static_cast<std::uint8_t>(input[1]);
    const std::string expression(input.substr(2, end - 2));
    const std::string_view frame = input.substr(end + 1);

    std::string code;
    try
    {
        code = Internal::BpfProgram(expression, linkType).Translate();
    }
    catch (const Internal::Error&)
    {
        return false;
    }
    Expect(Machine(code, frame).Run() == LibpcapKeeps(expression, linkType, frame),
           "the translation agrees with libpcap");
    return true;
}

Inputs BpfSeeds()
{
    using namespace std::string_literals;
    const Inputs frames = DemoFrames();
    Inputs seeds;
    // The expressions that are compared with tcpdump stand one to a line.
    for (const std::string& line : Internal::Split(ReadFolder("Tests/Kernels", "MatchTest.cpp").at(0), '\n'))
        if (line.starts_with('"') && line.ends_with("\","))
            for (const std::string& linkType : {"\0\1"s, "\0\0"s, "\0\x65"s})
                seeds.push_back(linkType + line.substr(1, line.size() - 3) + '\n' +
                                frames[seeds.size() % frames.size()].substr(0, 100));
    return seeds;
}

}
