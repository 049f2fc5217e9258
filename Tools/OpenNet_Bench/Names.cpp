#include "Texts.h"
#include "Tools/OpenNet_Bench/Folder.h"
#include "Tools/OpenNet_Bench/Process.h"
#include "Tools/OpenNet_Bench/Replays.h"
#include "Tools/OpenNet_Bench/Workloads.h"

#include <OpenNet/NameList.h>

#include <sstream>

namespace OpenNet::Bench
{

namespace
{

constexpr unsigned LargeListSize = 5'000'000;

/// Names of two and three labels, of 20 bytes on average. Each number gives another.
std::string NumberedName(unsigned number)
{
    const std::uint64_t mixed = number * 0x9e37'79b9'7f4a'7c15;
    return fmt::format("{}{:x}-{}.{}", std::array{"", "", "ads.", "cdn."}.at(mixed >> 62), mixed >> (24 + mixed % 24),
                       number, std::array{"com", "net", "org"}.at(number % 3));
}

std::string WriteNames(const Folder& folder, unsigned count)
{
    std::string text;
    for (unsigned number = 0; number < count; ++number)
        (text += NumberedName(number)) += '\n';
    return folder.Write(fmt::format("{}.txt", count), text);
}

/// One client asks for names that are on no list, as most are. There are too many for their lookups to stay in a cache.
std::vector<Frame> Queries()
{
    std::vector<Frame> frames;
    for (unsigned number = LargeListSize; frames.size() < 500'000; ++number)
    {
        std::string query("\0\0\1\0\0\1\0\0\0\0\0\0", 12);
        std::istringstream name("www." + NumberedName(number));
        for (std::string label; std::getline(name, label, '.');)
            (query += static_cast<char>(label.size())) += label;
        frames.push_back(UdpFrame(53, query.append("\0\0\1\0\1", 5)));
    }
    return frames;
}

double NanosecondsForQuery(const Settings& settings, const NameList& list, std::span<const Frame> queries)
{
    Replays replays(settings, ForwardText);
    Check(replays.GetSystem().TrackFlows());
    Check(replays.Add(queries).SetNameList(&list));
    replays.Start();
    replays.Interval();
    const double rate = replays.Rate();
    replays.Stop();
    Expect(Count(*replays.GetSystem().GetFlowTable(), "names_found"), replays.Total("rx_packets"),
           "the number of names");
    return 1000 / rate;
}

/// The tool has loaded its list by the time that it has read more than a pipe holds.
double ResidentWithList(const Settings& settings, const std::string& path)
{
    Process tool(ToolRun(settings, {"-r", "-", "--drop-names", path}));
    tool.Write(Pcap(RandomFrames({1514}, 20'000)));
    const std::optional<double> resident = tool.ResidentMB();
    tool.MustFinish();
    return resident.value();
}

}

std::vector<Row> RunNames(const Settings& settings)
{
    const Folder folder;
    const std::string smallFile = WriteNames(folder, 1000);
    const std::string largeFile = WriteNames(folder, LargeListSize);
    NameList small;
    NameList large;
    Check(small.Load(smallFile.c_str()));
    const Stopwatch loading;
    Check(large.Load(largeFile.c_str()));
    const double seconds = loading.Seconds();
    unsigned covered = 0;
    for (unsigned number = 0; number < LargeListSize; ++number)
        covered += large.Covers(NumberedName(number).c_str());
    Expect(covered, LargeListSize, "the number of names on the list");

    const std::vector<Frame> queries = Queries();
    const auto row = [](const char* what, const char* unit, double value, double target) {
        return Row{.workload = "names",
                   .what = what,
                   .unit = unit,
                   .value = value,
                   .target = target,
                   .lessIsBetter = true,
                   .verified = LargeListSize};
    };
    Row query =
        row("A DNS query through the pipeline, against them", "ns", NanosecondsForQuery(settings, large, queries), 2);
    query.peer = "a thousand names";
    query.peerValue = NanosecondsForQuery(settings, small, queries);
    query.port = "replay";
    return {row("Loading five million names", "s", seconds, 5),
            row("The memory that they add", "MB",
                ResidentWithList(settings, largeFile) - ResidentWithList(settings, smallFile), 400),
            query};
}

}
