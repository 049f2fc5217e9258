#include "Control/Console/Session.h"
#include "Control/Reports/Report.h"

namespace OpenNet::Console
{

namespace
{

using Clock = std::chrono::steady_clock;

/// False if it was interrupted first.
bool SleepUntil(Screen& screen, Clock::time_point end)
{
    while (Clock::now() < end)
        if (screen.IsInterrupted(std::chrono::ceil<std::chrono::milliseconds>(end - Clock::now())))
            return false;
    return true;
}

void WatchRates(Request& request)
{
    const std::chrono::duration<double> interval(request.arguments.empty() ? 1 : request.Number(0, 0.1, 3600.0));
    std::uint64_t left = request.arguments.size() > 1 ? request.Number(1, std::uint64_t{1}) : UINT64_MAX;
    for (Report earlier(request.instance);
         left != 0 && SleepUntil(request.screen, earlier.taken + std::chrono::ceil<Clock::duration>(interval)); --left)
    {
        Report now(request.instance);
        request.screen.Frame(now.Rates(earlier));
        earlier = std::move(now);
    }
}

Trace::Options ReadWish(const Request& request)
{
    Trace::Options options;
    options.count = request.Number(0, 1U, Trace::MostPackets);
    Words words(request.arguments.begin() + 1, request.arguments.end());
    if (!words.empty() && Lower(words.back()) == "to")
        throw Failure("Trace needs a file's name after 'to'.");
    if (words.size() >= 2 && Lower(words[words.size() - 2]) == "to")
    {
        options.file = request.session.Path(words.back());
        words.resize(words.size() - 2);
    }
    options.onlyDropped = !words.empty() && Lower(words.front()) == "dropped";
    options.expression = Joined({words.begin() + options.onlyDropped, words.end()});
    return options;
}

void TracePackets(Request& request)
{
    auto trace = std::make_unique<Trace>(request.instance, ReadWish(request));
    if (!request.instance.IsRunning())
    {
        request.session.armedTrace = std::move(trace);
        return request.Note("The trace begins at Start. Wait or Stop shows it.");
    }
    const auto end = Clock::now() + std::chrono::seconds(10);
    while (!trace->Show(request.screen) && Clock::now() < end && request.instance.IsRunning() &&
           !request.screen.IsInterrupted(std::chrono::milliseconds(20)))
        continue;
    trace->Finish(request.screen);
}

}

std::vector<Command> StatsCommands()
{
    return {
        {"Stats", "", "Shows the counters that are not zero", "", Holds::Nothing,
         [](Request& r) { r.screen.Print(Report(r.instance).Summary()); }},
        {"Stats json", "", "Prints every counter as JSON", "", Holds::Nothing,
         [](Request& r) { r.screen.Print(Report(r.instance).Json()); }},
        {"Stats csv", "", "Prints every counter as a row of CSV", "", Holds::Nothing,
         [](Request& r) { r.screen.Print(Report(r.instance).Csv()); }},
        {"Stats reset", "", "Counts from zero again; Prometheus's totals go on", "", Holds::Nothing,
         [](Request& r) { ResetStatistics(r.instance); }},
        {"Stats watch", "[SECONDS] [COUNT]",
         "Redraws rates, drops and classes at that interval, until Ctrl-C or COUNT times", "0.5", Holds::Nothing,
         WatchRates},
        {"Trace", "N [dropped] [EXPRESSION...] [to FILE]",
         "Shows the next N packets that match a tcpdump filter, and their fate; gives up after 10 s or Ctrl-C",
         "5 dropped tcp port 443 to why.pcapng", Holds::Nothing, TracePackets},
    };
}

}
