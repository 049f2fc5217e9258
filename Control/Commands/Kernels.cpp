#include "Control/Report.h"
#include "Control/Session.h"
#include "Control/Swaps.h"

#include <OpenNet/Kernel_Forward.h>

namespace OpenNet::Console
{

namespace
{

Kernel& Edited(Request& request)
{
    return *request.session.SelectedKernel().kernel;
}

Kernel_Forward& Forwarder(Request& request)
{
    const NamedKernel named = request.session.SelectedKernel();
    auto* forwarder = dynamic_cast<Kernel_Forward*>(named.kernel);
    if (forwarder == nullptr)
        throw Failure("The kernel '{}' has no destinations. Select one made by Kernel Forward Create.", named.name);
    return *forwarder;
}

template <typename Kind>
void CreateKernel(Request& request)
{
    request.instance.AddKernel(std::make_unique<Kind>(), request.NewName());
    request.session.selected.kernel = request.arguments[0];
}

template <typename Kind>
void ListKernels(Request& request)
{
    for (const auto& [name, kernel, adapter] : request.instance.Kernels())
        if (dynamic_cast<Kind*>(kernel) != nullptr)
            request.ListItem(name == request.session.selected.kernel,
                             adapter == nullptr ? name : fmt::format("{}: {}", name, VersionText(*FilterOf(*adapter))));
}

void RemoveKernel(Request& request)
{
    const NamedKernel named = request.session.SelectedKernel();
    if (named.adapter != nullptr && request.instance.IsRunning())
        throw Failure("The kernel '{}' is running. Replace it, or Stop first.", named.name);
    request.instance.DeleteKernel(named);
    request.session.selected.kernel.reset();
}

void DisplayKernel(Request& request)
{
    const NamedKernel named = request.session.SelectedKernel();
    if (named.adapter != nullptr)
        request.Display(*FilterOf(*named.adapter));
    request.Display(*named.kernel);
}

void ReplaceText(Request& request)
{
    Kernel& kernel = Edited(request);
    const char* text = request.arguments[0].c_str();
    const unsigned found = kernel.Edit_Search(text);
    if (kernel.Edit_Replace(text, request.arguments.size() > 1 ? request.arguments[1].c_str() : "") != found)
        throw std::runtime_error(Status_GetLastMessage());
    request.Print("{}", found);
}

void SetProfiling(Request& request)
{
    const std::string word = Lower(request.arguments[0]);
    if (word != "on" && word != "off")
        throw Failure("Kernel Profiling takes on or off, not '{}'.", request.arguments[0]);
    if (Kernel& kernel = Edited(request); kernel.IsProfilingEnabled() != (word == "on"))
        Check(word == "on" ? kernel.EnableProfiling() : kernel.DisableProfiling());
}

void LoadKernelFile(Request& request)
{
    const bool changed = SwapKernel(request.instance, request.Path(), request.session.SelectedProcessor());
    const SharedRevision revision = FilterOf(*request.instance.Receivers().front());
    request.screen.Note(revision->GetKernel()->GetBuildLog());
    request.Note("{}", SwapText("kernel", changed, *revision));
}

void RollBackKernel(Request& request)
{
    const Adapter& adapter = RollBack(request.instance, request.instance.kernelHistory);
    request.Note("The kernel is again {}.", VersionText(*FilterOf(adapter)));
}

}

std::vector<Command> KernelCommands()
{
    constexpr Holds Edits = Holds::Building;
    return {
        {"Kernel Load", "FILE",
         "Builds it and swaps it in on every receiving adapter; definitions, buffers and counters stay", "firewall.cl",
         Edits, LoadKernelFile},
        {"Kernel Rollback", "", "Goes back to the one before, as it was built", "", Edits, RollBackKernel},
        {"Kernel Create", "NAME", "Makes and selects an empty kernel", "firewall", Edits, CreateKernel<Kernel>},
        {"Kernel Select", "KERNEL", "Selects one by its name", "firewall", Holds::Reading,
         [](Request& r) { r.session.selected.kernel = r.session.FindKernel(r.arguments[0]).name; }},
        {"Kernel List", "", "Lists the kernels, with the code that each runs", "", Holds::Reading, ListKernels<Kernel>},
        {"Kernel Delete", "", "Deletes the selected one", "", Edits, RemoveKernel},
        {"Kernel Display", "", "Shows its files, hash, definitions and code", "", Edits, DisplayKernel},
        {"Kernel SetCode", "FILE", "Gives it its code, for Adapter SetInputFilter to build", "firewall.cl", Edits,
         [](Request& r) { Check(Edited(r).SetCode(r.Path().c_str())); }},
        {"Kernel AppendCode", "FILE", "Adds to its code", "more.cl", Edits,
         [](Request& r) { Check(Edited(r).AppendCode(r.Path().c_str())); }},
        {"Kernel ResetCode", "", "Empties its code", "", Edits, [](Request& r) { Check(Edited(r).ResetCode()); }},
        {"Kernel GetCodeSize", "", "Prints its code's size in bytes", "", Edits,
         [](Request& r) { r.Print("{}", Edited(r).GetCodeSize()); }},
        {"Kernel Edit_Search", "TEXT", "Prints how often its code has that text", "\"#define PORT\"", Edits,
         [](Request& r) { r.Print("{}", Edited(r).Edit_Search(r.arguments[0].c_str())); }},
        {"Kernel Edit_Replace", "TEXT BY", "Replaces the text everywhere, and prints how often",
         "\"PORT 80\" \"PORT 443\"", Edits, ReplaceText},
        {"Kernel Edit_Remove", "TEXT", "Removes the text everywhere, and prints how often", "\"OPEN_NET_DROP(ssh)\"",
         Edits, ReplaceText},
        {"Kernel BuildLog", "", "Prints the compiler's words about its latest build", "", Edits,
         [](Request& r) { r.screen.Print(Edited(r).GetBuildLog()); }},
        {"Kernel Profiling", "on|off", "Times its launches, for the statistics", "on", Holds::Reading, SetProfiling},

        {"Kernel Forward Create", "NAME", "Makes and selects a kernel that sends every packet to its destinations",
         "bridge", Edits, CreateKernel<Kernel_Forward>},
        {"Kernel Forward List", "", "Lists those kernels", "", Holds::Reading, ListKernels<Kernel_Forward>},
        {"Kernel Forward AddDestination", "ADAPTER", "Adds one, from the next Adapter SetInputFilter on", "1", Edits,
         [](Request& r) { Check(Forwarder(r).AddDestination(&r.session.FindAdapter(r.arguments[0]))); }},
        {"Kernel Forward RemoveDestination", "ADAPTER", "Removes one", "1", Edits,
         [](Request& r) { Check(Forwarder(r).RemoveDestination(&r.session.FindAdapter(r.arguments[0]))); }},
        {"Kernel Forward ResetDestinations", "", "Removes them all", "", Edits,
         [](Request& r) { Check(Forwarder(r).ResetDestinations()); }},
    };
}

}
