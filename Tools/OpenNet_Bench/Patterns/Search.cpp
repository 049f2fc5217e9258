#include "Texts.h"
#include "Tools/OpenNet_Bench/Folder.h"
#include "Tools/OpenNet_Bench/Patterns/BareHyperscan.h"
#include "Tools/OpenNet_Bench/Replays.h"
#include "Tools/OpenNet_Bench/Workloads.h"

#include <OpenNet/Model.h>
#include <OpenNet/NameList.h>
#include <OpenNet/PatternSet.h>

#include <netinet/tcp.h>

#include <map>
#include <utility>

namespace OpenNet::Bench
{

namespace
{

/// One set of patterns, compiled by OpenNet and by Hyperscan alone.
struct CompiledSet
{
    explicit CompiledSet(char setName) : name(setName), bare(maker.Set(name))
    {
        Check(ours.Load(Folder().Write("patterns.txt", PatternFileText(maker.Set(name))).c_str()));
    }

    char name;
    PatternMaker maker;
    BareHyperscan bare;
    PatternSet ours;
};

/// Compiling takes many seconds, so the workloads share the sets.
CompiledSet& SetNamed(char name)
{
    static std::map<char, CompiledSet> sets;
    return sets.try_emplace(name, name).first->second;
}

struct PayloadKind
{
    const char* name;
    unsigned frameSize;
    /// Of every five payloads of text, this many match. With 0 they are random bytes instead.
    unsigned matchesInFive;
};

constexpr PayloadKind RandomPayloads{"random", 1514, 0};
constexpr PayloadKind TextPayloads{"text", 320, 2};
constexpr PayloadKind MatchingPayloads{"text that all matches", 320, 5};

std::vector<std::string> MakePayloads(const CompiledSet& set, const PayloadKind& kind)
{
    PatternMaker maker = set.maker;
    std::vector<std::string> payloads;
    const std::size_t size = kind.frameSize - HeadersSize;
    while (payloads.size() < 2003)
    {
        const bool plants = payloads.size() % 5 < kind.matchesInFive;
        payloads.push_back(kind.matchesInFive != 0 ? maker.Text(size, plants) : maker.RandomBytes(size));
        if (kind.matchesInFive != 0 && set.bare.WhichMatch({&payloads.back(), 1}).front() != plants)
            payloads.pop_back();
    }
    return payloads;
}

/// How many of the first packets of a replay are among the marked ones.
std::uint64_t CountMarked(const std::vector<bool>& marks, std::uint64_t packets)
{
    return packets / marks.size() * std::count(marks.begin(), marks.end(), true) +
           std::count(marks.begin(), marks.begin() + packets % marks.size(), true);
}

/// Hyperscan gets as many threads as OpenNet.
Row RaceHyperscan(const Settings& settings, const char* workload, char setName, const PayloadKind& kind,
                  unsigned threads)
{
    CompiledSet& set = SetNamed(setName);
    const std::vector<std::string> payloads = MakePayloads(set, kind);
    set.bare.ChooseFor(payloads);
    std::vector<Frame> frames;
    std::ranges::transform(payloads, std::back_inserter(frames),
                           [](const std::string& payload) { return UdpFrame(9, payload); });
    Replays replays(settings, ForwardText);
    while (replays.inputs.size() < threads)
        Check(replays.Add(frames).SetPatterns(&set.ours));

    const std::vector<bool> matches = set.bare.WhichMatch(payloads);
    replays.Start();
    replays.Interval();
    const double rate = replays.Rate();
    replays.Stop();
    for (Adapter* input : replays.inputs)
        Expect(Count(*input, "pattern_matches"), CountMarked(matches, Count(*input, "rx_packets")),
               "the number that match");
    std::vector<double> peerRates(5);
    std::ranges::generate(peerRates, [&] { return set.bare.Rate(payloads, threads, settings.seconds); });
    return {.workload = workload,
            .what = fmt::format("Set {}, {} B {}, {}", setName, kind.frameSize, kind.name, replays.Threads()),
            .unit = "Gb/s",
            .value = rate * kind.frameSize * 8 / 1000,
            .peer = "Hyperscan",
            .peerValue = Median(peerRates) * kind.frameSize * 8 / 1000,
            .port = "replay",
            .verified = replays.Total("rx_packets")};
}

/// The target of such a row is for its rate.
Row SearchAlone(const Settings& settings, const char* workload, char setName, const PayloadKind& kind, unsigned threads,
                double target)
{
    Row row = RaceHyperscan(settings, workload, setName, kind, threads);
    row.what += fmt::format(" (Hyperscan {:.1f})", *std::exchange(row.peerValue, std::nullopt));
    row.peer.clear();
    row.target = target;
    return row;
}

std::string ClientHelloFor(const std::string& name, PatternMaker& maker)
{
    const auto sized = [](const std::string& bytes) {
        return std::string{static_cast<char>(bytes.size() >> 8), static_cast<char>(bytes.size())} + bytes;
    };
    using namespace std::string_literals;
    const std::string extensions =
        "\0\0"s + sized(sized('\0' + sized(name))) + "\0\x33"s + sized(maker.RandomBytes(380));
    return "\x16\3\1" + sized("\1\0"s + sized("\3\3" + maker.RandomBytes(32) + ' ' + maker.RandomBytes(32) +
                                              sized("\x13\1\x13\2\x13\3") + "\1\0"s + sized(extensions)));
}

/// One thread's share of the downloads. Whole ones would take 10 GB, so a replay holds their mix of packets instead:
/// those of long flows beyond their heads, and for each megabyte of them one connection's start and end.
struct Downloads
{
    Downloads(PatternMaker& maker, unsigned firstClient, unsigned flowQty)
    {
        constexpr unsigned SegmentSize = 1460;
        constexpr unsigned HeadSegments = 12;
        constexpr unsigned Megabytes = 24;
        const std::string pool = maker.RandomBytes(1 << 20);
        const auto data = [&] {
            return std::string_view(pool).substr(frames.size() * 4099 % (pool.size() - SegmentSize), SegmentSize);
        };
        const auto open = [&](const TcpConnection& connection) {
            frames.insert(frames.end(),
                          {connection.Segment(true, TH_SYN, 0), connection.Segment(false, TH_SYN | TH_ACK, 0),
                           connection.Segment(true, TH_ACK, 0)});
        };
        for (unsigned flow = 0; flow < flowQty; ++flow)
            open({firstClient + flow, 0});
        for (unsigned megabyte = 0, segment = 0; megabyte < Megabytes; ++megabyte)
        {
            // Each client comes twice with other sequence numbers, so that no SYN seems repeated.
            const TcpConnection connection{firstClient + flowQty + megabyte / 2, megabyte << 24};
            const std::string hello = ClientHelloFor(fmt::format("host{}.example.com", megabyte), maker);
            open(connection);
            hellos.push_back(frames.size());
            frames.push_back(connection.Segment(true, TH_ACK, 0, hello));
            for (unsigned i = 0; i < HeadSegments; ++i)
                frames.push_back(connection.Segment(false, TH_ACK, i * SegmentSize, data()));
            frames.push_back(connection.Segment(false, TH_FIN | TH_ACK, HeadSegments * SegmentSize));
            frames.push_back(connection.Segment(true, TH_FIN | TH_ACK, hello.size()));
            for (unsigned i = HeadSegments; i < 1'000'000 / SegmentSize; ++i, ++segment)
                frames.push_back(TcpConnection{firstClient + segment % flowQty, 0}.Segment(
                    false, TH_ACK, (HeadSegments + segment / flowQty) * SegmentSize, data()));
        }
    }

    std::vector<Frame> frames;
    /// The indexes of the frames that hold a ClientHello.
    std::vector<std::size_t> hellos;
};

}

std::vector<Row> RunC8(const Settings& settings)
{
    std::vector<Row> rows;
    for (const char set : {'A', 'B'})
        for (const PayloadKind& kind : {RandomPayloads, TextPayloads, MatchingPayloads})
            rows.emplace_back(RaceHyperscan(settings, "C8", set, kind, 1)).target = 0.85;
    return rows;
}

std::vector<Row> RunG9(const Settings& settings)
{
    const unsigned threads = ThreadQty(settings, 0.25);
    return {SearchAlone(settings, "G9", 'A', RandomPayloads, threads, 300),
            SearchAlone(settings, "G9", 'A', TextPayloads, threads, 150),
            SearchAlone(settings, "G9", 'A', MatchingPayloads, threads, 0)};
}

std::vector<Row> RunG10(const Settings& settings)
{
    const unsigned threads = ThreadQty(settings, 0.25);
    Row text = RaceHyperscan(settings, "G10", 'B', TextPayloads, threads);
    text.target = 1;
    return {SearchAlone(settings, "G10", 'B', RandomPayloads, threads, 250), text};
}

std::vector<Row> RunG11(const Settings& settings)
{
    const CompiledSet& set = SetNamed('B');
    const unsigned threads = ThreadQty(settings, 0.5);
    Model model;
    NameList names;
    Check(model.Load(settings.shippedModel.c_str()));
    Check(names.Load(Folder().Write("names.txt", "example.net\n").c_str()));
    Replays replays(settings, CountInFlowText);
    Check(replays.GetSystem().TrackFlows());
    PatternMaker maker = set.maker;
    std::vector<bool> isHello;
    double bytesOfFrame = 0;
    for (unsigned thread = 0; thread < threads; ++thread)
    {
        const Downloads downloads(maker, thread << 16, 10'000 / threads);
        Adapter& input = replays.Add(downloads.frames);
        Check(input.SetNameList(&names));
        Check(input.SetPatterns(&set.ours));
        Check(input.SetModel(&model));
        isHello.resize(downloads.frames.size());
        for (const std::size_t index : downloads.hellos)
            isHello[index] = true;
        for (const Frame& frame : downloads.frames)
            bytesOfFrame += static_cast<double>(frame.size()) / isHello.size() / threads;
    }

    replays.Start();
    replays.Interval();
    const double rate = replays.Rate();
    replays.Stop();
    std::uint64_t helloQty = 0;
    for (Adapter* input : replays.inputs)
        helloQty += CountMarked(isHello, Count(*input, "rx_packets"));
    Expect(Count(*replays.GetSystem().GetFlowTable(), "names_found"), helloQty, "the number of names");
    Expect(replays.Total("forwarded_bypassed"), 0, "the number bypassed");
    return {{.workload = "G11",
             .what = "Flows, names, set B, the classifier and a kernel, " + replays.Threads(),
             .unit = "Gb/s",
             .value = rate * bytesOfFrame * 8 / 1000,
             .target = 200,
             .port = "replay",
             .verified = replays.Total("rx_packets")}};
}

}
