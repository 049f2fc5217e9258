#include "Control/Console/Session.h"
#include "Control/Reports/Report.h"

#include <OpenNet/Processor.h>

#include <algorithm>

namespace OpenNet::Console
{

namespace
{

void ShowArmedTrace(Request& request)
{
    if (const std::unique_ptr<Trace> trace = std::move(request.session.armedTrace))
        trace->Finish(request.screen);
}

void DisplayInstance(Request& request)
{
    const System::State state = Get(request.instance.system, &System::GetState);
    request.Print("{}, {:.1f} s in all", state.mFlags.mRunning ? "Running" : "Stopped",
                  static_cast<double>(state.mRunTime_ns) / 1e9);
    for (Adapter* adapter : request.instance.Adapters())
        request.screen.Print(AdapterText(*adapter));
}

void StartSystem(Request& request)
{
    Instance& instance = request.instance;
    Check(instance.system.Start());
    instance.pauses += instance.pauses % 2;
    if (std::ranges::none_of(instance.Kernels(), &NamedKernel::adapter))
        return request.Note("No adapter has a filter, so none receives. Stop, then Kernel Load gives them one.");
    for (const Adapter* adapter : instance.Adapters())
        if (Get(*adapter, &Adapter::GetInfo).mFlags.mCanReceive && FilterOf(*adapter)->GetName() == nullptr)
            request.Note("{} has no filter, so it does not receive. Stop, then Adapter SetInputFilter gives it one.",
                         OneLine(adapter->GetName()));
}

void StopSystem(Request& request)
{
    Instance& instance = request.instance;
    {
        const std::scoped_lock lock(instance.building);
        if (instance.IsRunning())
            instance.pauses |= 1;
        Check(instance.system.Stop());
    }
    ShowArmedTrace(request);
}

void WaitForInputs(Request& request)
{
    using namespace std::chrono;
    const duration<double> limit(request.arguments.empty() ? 1e9 : request.Number(0, 0.0, 1e9));
    const auto start = steady_clock::now();
    Status status = STATUS_TIMEOUT;
    while ((status = request.instance.system.Wait(20)) == STATUS_TIMEOUT && steady_clock::now() - start < limit &&
           !request.screen.IsInterrupted({}))
        if (request.session.armedTrace)
            request.session.armedTrace->Show(request.screen);
    Check(status == STATUS_TIMEOUT ? STATUS_OK : status);
    ShowArmedTrace(request);
}

void ListProcessors(Request& request)
{
    const Processor& selected = request.session.SelectedProcessor();
    for (unsigned index = 0; const Processor* processor = request.instance.system.Processor_Get(index); ++index)
        request.ListItem(processor == &selected, fmt::format("{} {}", index, processor->GetName()));
}

void SelectProcessor(Request& request)
{
    Processor* processor = request.instance.system.Processor_Get(request.Number(0, 0U));
    if (processor == nullptr)
        throw Failure("There is no processor {}. Processor List has the numbers.", request.arguments[0]);
    request.session.selected.processor = processor;
}

}

std::vector<Command> GeneralCommands()
{
    return {
        {"Help", "[COMMAND...]", "Lists the commands, or explains some", "Kernel Load", Holds::Nothing,
         [](Request& r) { r.screen.Print(HelpText(r.arguments)); }},
        {"Display", "", "Shows each adapter, with the kernel and the model that it runs", "", Holds::Reading,
         DisplayInstance},
        {"Exit", "", "Stops and leaves; under attach, it only detaches", "", Holds::Nothing,
         [](Request& r) { r.session.exited = true; }},
        {"Start", "", "Lets the packets flow", "", Holds::Building, StartSystem},
        {"Wait", "[SECONDS]", "Waits until the captures have been read, or for that long", "2.5", Holds::Nothing,
         WaitForInputs},
        {"Stop", "", "Finishes the packets in flight, and takes no more until Start", "", Holds::Nothing, StopSystem},
        {"ExecuteScript", "FILE", "Runs a file of commands, and stops at the first that fails", "setup.txt",
         Holds::Nothing, [](Request& r) { r.session.ExecuteScript(r.Path(), r.screen); }},

        {"Processor List", "", "Lists the OpenCL devices", "", Holds::Nothing, ListProcessors},
        {"Processor Select", "PROCESSOR", "Chooses the one for new buffers and for adapters without a filter", "1",
         Holds::Nothing, SelectProcessor},
        {"Processor Display", "", "Describes the selected one", "", Holds::Nothing,
         [](Request& r) { r.Display(r.session.SelectedProcessor()); }},
    };
}

}
