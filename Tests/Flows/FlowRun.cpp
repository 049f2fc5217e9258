#include "Tests/Flows/FlowRun.h"

#include "Tests/Support/Process.h"

#include <OpenNet/NameList.h>
#include <OpenNet/PatternSet.h>

namespace OpenNet::Test
{

namespace
{

std::vector<Packet> FromNoon(const Frames& frames)
{
    std::vector<Packet> packets;
    for (const std::string& frame : frames)
        packets.push_back({frame, Noon + 1000 * packets.size(), static_cast<std::uint32_t>(frame.size())});
    return packets;
}

void SetChain(Adapter& adapter, const std::vector<Kernel*>& kernels)
{
    for (Kernel* kernel : kernels)
        REQUIRE_OK(adapter.GetInputFilterCount() == 0 ? adapter.SetInputFilter(kernel)
                                                      : adapter.AppendInputFilter(kernel));
}

Kernel& Forwarder(Rig& rig)
{
    Kernel& kernel = rig.Load(Obedient);
    REQUIRE_OK(kernel.ResetCode());
    REQUIRE_OK(kernel.SetCodeToForward());
    return kernel;
}

FlowTable& TrackedBy(System& system, const FlowTable::Config& config)
{
    REQUIRE_OK(system.TrackFlows(config));
    return *system.GetFlowTable();
}

}

FlowRun::FlowRun(const Frames& frames, const Setup& setup) : FlowRun(FromNoon(frames), setup) {}

FlowRun::FlowRun(const std::vector<Packet>& packets, const Setup& setup)
{
    VerdictLog verdictLog;
    FlowLog flowLog;
    AlertLog alertLog;
    RowExport rows;
    Rig rig;
    FlowTable& table = TrackedBy(*rig.system, setup.flows);
    rig.config = setup.adapter;
    Adapter& input = rig.Add("read:" + WritePcap(rig.folder / "in.pcap", packets));
    rig.Add("write:" + rig.folder / "out.pcap");
    Adapter* mirror = nullptr;
    REQUIRE_OK(rig.system->Adapter_Open(("write:" + rig.folder / "mirror.pcap").c_str(), &mirror));
    REQUIRE_OK(input.SetMirror(mirror));
    REQUIRE_OK(input.SetTunnelParsing(setup.tunnels));
    REQUIRE_OK(verdictLog.Open((rig.folder / "verdicts.jsonl").c_str()));
    REQUIRE_OK(flowLog.Open((rig.folder / "flows.jsonl").c_str()));
    REQUIRE_OK(rows.Open((rig.folder / "rows.npy").c_str(), 32));
    REQUIRE_OK(alertLog.Open((rig.folder / "alerts.jsonl").c_str()));
    REQUIRE_OK(input.AddObserver(&verdictLog));
    REQUIRE_OK(input.AddObserver(&alertLog));
    REQUIRE_OK(input.AddObserver(&rows));
    REQUIRE_OK(table.AddObserver(&flowLog));
    if (NameList list; setup.names != nullptr)
    {
        REQUIRE_OK(list.Load(rig.folder.Write("names", setup.names).c_str()));
        REQUIRE_OK(input.SetNameList(&list));
    }
    if (PatternSet set; setup.patterns != nullptr)
    {
        REQUIRE_OK(set.Load(rig.folder.Write("patterns", setup.patterns).c_str()));
        REQUIRE_OK(input.SetPatterns(&set));
        REQUIRE_OK(input.SetPatternPolicy(setup.patternPolicy));
    }
    if (Model model; setup.dropped != nullptr)
    {
        REQUIRE_OK(model.Load(Classifier));
        REQUIRE_OK(input.SetModel(&model));
        REQUIRE_OK(input.KeepInputs(32));
        REQUIRE_OK(
            input.SetClassPolicy(*setup.dropped != '\0' ? setup.dropped : nullptr, Adapter::CLASS_POLICY_DROP, 0));
    }
    std::vector<Kernel*> kernels;
    for (const std::string& path : setup.kernels)
        kernels.push_back(&rig.Load(path));
    SetChain(input, kernels.empty() ? std::vector{&Forwarder(rig)} : kernels);

    rig.Drain();
    CheckAccounted(input);
    REQUIRE_OK(verdictLog.Close());
    REQUIRE_OK(flowLog.Close());
    REQUIRE_OK(alertLog.Close());
    REQUIRE_OK(rows.Close());
    for (const char* name :
         {"out.pcap", "mirror.pcap", "verdicts.jsonl", "flows.jsonl", "alerts.jsonl", "rows.npy", "rows.packets.npy"})
        files[name] = ReadFile(rig.folder / name);
    for (StatisticsProvider* provider : std::initializer_list<StatisticsProvider*>{&input, &table})
        for (const StatisticsDescription& counter :
             std::span(provider->GetStatisticsDescriptions(), provider->GetStatisticsQty()))
            counters[counter.mName] = Count(*provider, counter.mName);
    counters.erase("pipeline_us");
    counters.erase("pattern_host_searches");
    verdicts = ParseJsonLines(files["verdicts.jsonl"]);
    records = ParseJsonLines(files["flows.jsonl"]);
}

MemoryBridge::MemoryBridge(const FlowTable::Config& flows)
    : table(TrackedBy(*system, flows)), sent{&AddSink(), &AddSink()}, adapters{system->Adapter_Get(0),
                                                                               system->Adapter_Get(1)}
{
}

void MemoryBridge::Start(const std::vector<Kernel*>& kernels)
{
    for (Adapter* adapter : adapters)
        SetChain(*adapter, kernels.empty() ? std::vector{&Forwarder(*this)} : kernels);
    REQUIRE_OK(system->Start());
}

bool MemoryBridge::Send(bool up, const std::string& frame)
{
    Adapter& adapter = *adapters.at(up ? 0 : 1);
    const std::uint64_t received = Count(adapter, "rx_packets");
    const std::uint64_t forwarded = Count(adapter, "forwarded");
    Submit(adapter, {frame});
    BOOST_REQUIRE(Eventually([&] { return Count(adapter, "rx_packets") != received; }));
    return Count(adapter, "forwarded") != forwarded;
}

void MemoryBridge::Connect(const Conversation& conversation)
{
    const Frames frames = conversation.Handshake();
    for (std::size_t i = 0; i < frames.size(); ++i)
        BOOST_TEST(Send(i != 1, frames[i]));
}

}
