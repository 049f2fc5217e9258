#include "Kernels/OpenNetK/Packet.h"
#include "Tools/OpenNet_Bench/Check.h"
#include "Tools/OpenNet_Bench/Folder.h"
#include "Tools/OpenNet_Bench/Process.h"
#include "Tools/OpenNet_Bench/Traffic.h"
#include "Tools/OpenNet_Bench/Workloads.h"

#include <nlohmann/json.hpp>
#include <pcap/pcap.h>

#include <arpa/inet.h>
#include <unistd.h>

namespace OpenNet::Bench
{

namespace
{

/// The capture of the settings under many addresses, with the copies' packets interleaved.
class ManyClients
{
public:
    explicit ManyClients(const Settings& settings) : mCopies(settings.captureSize_MB)
    {
        std::array<char, PCAP_ERRBUF_SIZE> error{};
        const std::unique_ptr<pcap_t, void (*)(pcap_t*)> input(
            pcap_open_offline(settings.demoCapture.c_str(), error.data()), pcap_close);
        if (input == nullptr)
            throw std::runtime_error(error.data());
        const std::unique_ptr<pcap_dumper_t, void (*)(pcap_dumper_t*)> output(pcap_dump_open(input.get(), path.c_str()),
                                                                              pcap_dump_close);
        pcap_pkthdr* header = nullptr;
        for (const u_char* bytes = nullptr; output != nullptr && pcap_next_ex(input.get(), &header, &bytes) == 1;)
            AddCopies(*output, *header, {bytes, bytes + header->caplen});
        if (output == nullptr || pcap_dump_flush(output.get()) != 0)
            throw std::system_error(errno, std::generic_category(), "Cannot write " + path);
    }

    /// Throws unless the flow log's records add up to the capture.
    void CheckRecords(const std::string& log) const
    {
        std::uint64_t packets = 0;
        std::ifstream file(log);
        for (std::string line; std::getline(file, line);)
        {
            const auto flow = nlohmann::json::parse(line).at("flow");
            packets += flow.at("pkts_toserver").get<std::uint64_t>() + flow.at("pkts_toclient").get<std::uint64_t>();
        }
        Expect(packets, ipPackets, "the number of packets in flow records");
    }

    Folder folder;
    const std::string path = folder / "in.pcap";
    std::uint64_t ipPackets = 0;

private:
    void AddCopies(pcap_dumper_t& output, const pcap_pkthdr& header, Frame frame)
    {
        const OpenNet_PacketInfo info{0, 0, header.caplen, DLT_EN10MB, 0, 0};
        const OpenNet_Layers layers = Packet_Parse(frame.data(), &info);
        const unsigned version = layers.mIpVersion;
        ipPackets += version != 0 ? mCopies : 0;
        for (unsigned copy = 0; copy < mCopies; ++copy)
        {
            for (unsigned end = 0; version != 0 && end < 2; ++end)
                MoveOn(&frame[layers.mNetworkOffset_byte + (version == 4 ? 12 + 4 * end : 8 + 16 * end)], version);
            pcap_dump(reinterpret_cast<u_char*>(&output), &header, frame.data());
        }
    }

    /// One 16-bit word of a host's address rises and the next falls, which leaves every checksum right.
    static void MoveOn(std::uint8_t* address, unsigned version)
    {
        if (address[0] == 0 || address[0] >= (version == 4 ? 224 : 255))
            return;
        address += version == 4 ? 0 : 4;
        std::array<std::uint16_t, 2> words{};
        std::memcpy(words.data(), address, sizeof(words));
        words = {htons(ntohs(words[0]) + 1), htons(ntohs(words[1]) != 0 ? ntohs(words[1]) - 1 : 0xfffe)};
        std::memcpy(address, words.data(), sizeof(words));
    }

    unsigned mCopies;
};

/// A socket on loopback that takes a peer's records, and never reads them.
class Collector
{
public:
    Collector()
    {
        socklen_t size = sizeof(mAddress);
        auto* const address = reinterpret_cast<sockaddr*>(&mAddress);
        if (bind(mSocket, address, size) != 0 || getsockname(mSocket, address, &size) != 0)
            throw std::system_error(errno, std::generic_category(), "Cannot listen on loopback");
    }

    Collector(const Collector&) = delete;
    Collector& operator=(const Collector&) = delete;
    ~Collector() { close(mSocket); }

    [[nodiscard]] std::string Address() const { return fmt::format("127.0.0.1:{}", ntohs(mAddress.sin_port)); }

private:
    int mSocket = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    sockaddr_in mAddress{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
};

/// The tool and its peer take turns on the same one core. The first round fills the caches.
Row RaceToRecords(const Settings& settings, const ManyClients& capture, std::vector<std::string> flags,
                  const std::vector<std::string>& peer)
{
    const std::string log = capture.folder / "flows.jsonl";
    flags.insert(flags.end(), {"-r", capture.path, "--flow-log", log});
    std::vector<double> rates;
    PeerSamples peerRates;
    for (int round = 0; round <= 5; ++round)
    {
        std::filesystem::remove(log);
        const double seconds = MustRun(OnOneCore(ToolRun(settings, flags)));
        const std::optional<double> peerSeconds = SecondsOf(OnOneCore(peer));
        if (round == 0)
            continue;
        rates.push_back(capture.ipPackets / seconds / 1e6);
        peerRates.Add(peerSeconds ? std::optional(capture.ipPackets / *peerSeconds / 1e6) : std::nullopt);
    }
    capture.CheckRecords(log);
    return {.workload = "",
            .what = "",
            .unit = "Mpps",
            .value = Median(rates),
            .peer = peer.front(),
            .peerValue = peerRates.Middle(),
            .port = "read",
            .verified = capture.ipPackets};
}

}

std::vector<Row> RunC6(const Settings& settings)
{
    const ManyClients capture(settings);
    const Collector collector;
    Row row = RaceToRecords(settings, capture, {"--no-names"},
                            {"softflowd", "-d", "-6", "-v", "10", "-m", "1048576", "-c", "none", "-n",
                             collector.Address(), "-r", capture.path});
    row.workload = "C6";
    row.what = "A capture to flow records, whole process";
    row.target = 2;
    return {row};
}

std::vector<Row> RunC7(const Settings& settings)
{
    const ManyClients capture(settings);
    Row row = RaceToRecords(settings, capture, {"-m", settings.shippedModel},
                            {"ndpiReader", "-q", "-C", capture.folder / "flows.csv", "-i", capture.path});
    row.workload = "C7";
    row.what = "The same with each flow's application and name";
    row.target = 5;
    return {row};
}

std::vector<Row> RunFlowMemory(const Settings& settings)
{
    constexpr unsigned FlowQty = 1'000'000;
    const std::string capture = Pcap(RandomFrames({64}, FlowQty));
    const Folder folder;
    const auto residentWith = [&](std::vector<std::string> flags) {
        flags.insert(flags.end(), {"-r", "-", "--stats", folder / "stats"});
        Process tool(ToolRun(settings, flags));
        tool.Write(capture);
        const std::optional<double> resident = tool.ResidentMB();
        tool.MustFinish();
        return resident.value();
    };
    const double without = residentWith({});
    const double with = residentWith({"--flows"});
    Expect(nlohmann::json::parse(std::ifstream(folder / "stats")).at("flows").at("counters").at("flows_started"),
           FlowQty, "the number of flows");
    return {{.workload = "flows",
             .what = "Memory that a million flows add",
             .unit = "MB",
             .value = with - without,
             .target = 300,
             .lessIsBetter = true,
             .port = "read",
             .verified = FlowQty}};
}

}
