#include "Control/Common/Files.h"
#include "Control/Console/Session.h"
#include "Control/Console/Swaps.h"
#include "Control/Reports/Report.h"

#include <filesystem>

namespace OpenNet::Console
{

namespace
{

/// An adapter cannot be closed, so one that Start would refuse must not be opened.
void CheckAdapterFile(Request& request, const std::string& path, bool written)
{
    if (!request.session.remote && (path == "-" || path.starts_with("/dev/fd/") || path == "/dev/stdout"))
        return;
    if (written)
        RequireWritable(path);
    if (std::error_code missing; std::filesystem::is_other(path, missing))
        return;
    if (written)
        request.instance.RefuseUsedFile(path);
    for (const Adapter* adapter : request.instance.Adapters())
        if (const std::string other = adapter->GetName();
            other.starts_with("write:") && IsSameFile(FileOfAdapter(other), path))
            throw Failure("{} is the output of {}. Name another file.", path, other);
}

void OpenAdapter(Request& request)
{
    Instance& instance = request.instance;
    if (instance.IsRunning())
        throw Failure("An adapter cannot be added while packets flow. Stop, open it, and Start again.");
    if (constexpr unsigned Most = 30; instance.system.Adapter_GetCount() >= Most)
        throw Failure("There are already {} adapters, which is the limit.", Most);

    std::string description = request.arguments[0];
    if (const std::string typed = FileOfAdapter(description); !typed.empty())
    {
        const std::string path = request.session.Path(typed);
        CheckAdapterFile(request, path, description.starts_with("write:"));
        description.replace(description.size() - typed.size(), typed.size(), path);
    }
    Adapter* adapter = nullptr;
    const std::string file = FileOfAdapter(description);
    std::error_code missing;
    Check(description.starts_with("read:") && std::filesystem::is_directory(file, missing)
              ? instance.system.Adapter_OpenCaptures(std::array{file.c_str()}.data(), 1, &adapter)
              : instance.system.Adapter_Open(description.c_str(), &adapter));
    Check(instance.system.Adapter_Connect(adapter));
    request.session.selected.adapter = adapter;
    request.Note("Adapter {} is {}.", Get(*adapter, &Adapter::GetAdapterNo), OneLine(description));
}

void ListAdapters(Request& request)
{
    for (const Adapter* adapter : request.instance.Adapters())
    {
        unsigned number = 0;
        request.ListItem(adapter == request.session.selected.adapter,
                         fmt::format("{} {}",
                                     adapter->GetAdapterNo(&number) == STATUS_OK ? std::to_string(number) : "-",
                                     adapter->GetName()));
    }
}

void PrintAdapterConfig(Request& request)
{
    const Adapter::Config config = Get(request.session.SelectedAdapter(), &Adapter::GetConfig);
    const auto number = [](unsigned value) { return value == 0 ? "default" : std::to_string(value); };
    const auto flag = [](unsigned value) { return value != 0 ? "yes" : "no"; };
    Words cores;
    while (cores.size() < config.mCoreQty)
        cores.push_back(std::to_string(config.mCores[cores.size()]));
    for (const auto& [name, value] : std::initializer_list<std::pair<const char*, std::string>>{
             {"Batches in flight", number(config.mBufferQty)},
             {"Batch size", number(config.mBatchSize)},
             {"Largest frame", number(config.mPacketSize_byte)},
             {"Queues", number(config.mQueueQty)},
             {"Threads", number(config.mThreadQty)},
             {"Cores", cores.empty() ? "any" : Joined(cores, ",")},
             {"Busy polling", flag(config.mFlags.mBusyPoll)},
             {"Link follows", flag(config.mFlags.mLinkFollow)},
             {"Staged", flag(config.mFlags.mStaged)},
             {"On failure", std::array{"stop", "drop", "pass"}.at(config.mOnFailure)},
             {"Launch limit, ms", number(config.mLaunchLimit_ms)},
             {"File size, MB", number(config.mFileSize_MB)},
             {"Files", number(config.mFileQty)}})
        request.Print("{:<18} {}", name, value);
}

void PrintAdapterState(Request& request)
{
    const Adapter& adapter = request.session.SelectedAdapter();
    const Adapter::State state = Get(adapter, &Adapter::GetState);
    request.Print("Number  {}\nLink    {}\nSpeed   {}\nQueues  {}\nFailure {}", state.mAdapterNo,
                  state.mFlags.mLinkUp ? "up" : "down",
                  state.mSpeed_Mb_s == 0 ? "unknown" : fmt::format("{} Mb/s", state.mSpeed_Mb_s), state.mQueueQty,
                  adapter.GetFailure() == STATUS_OK ? "none" : Status_GetLastMessage());
}

void PrintAdapterCounters(Request& request)
{
    for (const Reading& counter : ReadCounters(request.session.SelectedAdapter()))
        request.Print("{:<24} {:>14}", counter.name, counter.value);
}

void SetAdapterFilter(Request& request)
{
    Session& session = request.session;
    SetFilter(request.instance, session.SelectedAdapter(), *session.FindKernel(request.arguments[0]).kernel,
              session.SelectedProcessor());
}

}

std::vector<Command> AdapterCommands()
{
    return {
        {"Adapter Open", "DESCRIPTION",
         "Opens and selects read:FILE, write:FILE, replay:FILE, interface:NAME, dpdk:DEVARGS or memory:NAME",
         "read:traffic.pcap", Holds::Building, OpenAdapter},
        {"Adapter List", "", "Lists the adapters by number", "", Holds::Nothing, ListAdapters},
        {"Adapter Select", "ADAPTER", "Selects one by its number", "1", Holds::Nothing,
         [](Request& r) { r.session.selected.adapter = &r.session.FindAdapter(r.arguments[0]); }},
        {"Adapter Display", "", "Describes the selected one and its stages", "", Holds::Reading,
         [](Request& r) { r.screen.Print(AdapterText(r.session.SelectedAdapter())); }},
        {"Adapter Get Config", "", "Shows its configuration", "", Holds::Nothing, PrintAdapterConfig},
        {"Adapter Get State", "", "Shows its link, its queues and any failure", "", Holds::Nothing, PrintAdapterState},
        {"Adapter Get Stats", "", "Shows all its counters", "", Holds::Nothing, PrintAdapterCounters},
        {"Adapter SetInputFilter", "KERNEL", "Builds that kernel and makes it the filter, also while packets flow",
         "firewall", Holds::Building, SetAdapterFilter},
        {"Adapter AppendInputFilter", "KERNEL", "Adds that kernel to the end of its chain, also while packets flow",
         "limit", Holds::Building,
         [](Request& r) {
             AppendFilter(r.instance, r.session.SelectedAdapter(), *r.session.FindKernel(r.arguments[0]).kernel);
         }},
        {"Adapter SetModel", "FILE", "Runs that model on this adapter's packets, ahead of its filter", "protocols.onnx",
         Holds::Building, [](Request& r) { SwapModel(r.instance, {&r.session.SelectedAdapter()}, r.Path()); }},
    };
}

}
