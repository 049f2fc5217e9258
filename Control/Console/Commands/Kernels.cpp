#include "Control/Console/Session.h"
#include "Control/Console/Swaps.h"
#include "Control/Reports/Report.h"

#include <OpenNet/Kernel_Forward.h>

#include <algorithm>
#include <filesystem>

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
    for (const NamedKernel& named : request.instance.Kernels())
        if (dynamic_cast<Kind*>(named.kernel) != nullptr)
            request.ListItem(named.name == request.session.selected.kernel,
                             named.adapter == nullptr
                                 ? named.name
                                 : fmt::format("{}: {}", named.name, VersionText(*named.Running())));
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
        request.Display(*named.Running());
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

/// Whether the running kernels are loaded one by one, and not all from one file.
bool HasSeparateKernels(const Instance& instance)
{
    const auto hasChain = [](const Adapter* adapter) { return adapter->GetInputFilterCount() > 1; };
    return instance.hasStagesByAdapter || std::ranges::any_of(instance.Adapters(), hasChain);
}

/// Among separate kernels, the selected one if it runs.
std::optional<NamedKernel> SelectedIfSeparate(Request& request)
{
    if (!request.session.selected.kernel || !HasSeparateKernels(request.instance))
        return std::nullopt;
    const NamedKernel named = request.session.SelectedKernel();
    return named.adapter != nullptr ? std::optional(named) : std::nullopt;
}

/// The running kernels whose files have that name, in whatever folder.
std::vector<NamedKernel> KernelsFrom(Instance& instance, const std::filesystem::path& file)
{
    std::vector<NamedKernel> kernels = instance.Kernels();
    std::erase_if(kernels, [&](const NamedKernel& named) {
        return named.adapter == nullptr ||
               std::filesystem::path(named.Running()->GetName()).filename() != file.filename();
    });
    return kernels;
}

/// The kernel that Kernel Load is to replace, or none if the file is for all adapters.
std::optional<NamedKernel> KernelToReplace(Request& request)
{
    if (!HasSeparateKernels(request.instance))
        return std::nullopt;
    std::optional<NamedKernel> selected = SelectedIfSeparate(request);
    const std::vector<NamedKernel> namesakes = KernelsFrom(request.instance, request.Path());
    if (selected && !namesakes.empty() && std::ranges::count(namesakes, selected->name, &NamedKernel::name) == 0)
        throw Failure(
            "The kernel '{}' is selected, but '{}' runs a file of that name. Select that one, or rename the file.",
            selected->name, namesakes.front().name);
    if (!selected && namesakes.size() != 1)
        throw Failure("Several kernels run. Use Kernel Select with the one to replace: {}.",
                      Joined(KernelNames(request.instance), ", "));
    return selected ? selected : namesakes.front();
}

void LoadKernelFile(Request& request)
{
    Instance& instance = request.instance;
    const std::optional<NamedKernel> only = KernelToReplace(request);
    const bool changed =
        SwapKernel(instance, request.Path(), request.session.SelectedProcessor(), only ? only->kernel : nullptr);
    const SharedRevision revision = only ? only->Running() : FilterOf(*instance.Receivers().front());
    request.screen.Note(revision->GetKernel()->GetBuildLog());
    request.Note("{}", SwapText("kernel", changed, *revision));
}

void RestoreKernel(Request& request)
{
    const std::optional<NamedKernel> only = SelectedIfSeparate(request);
    request.Note("The kernel is again {}.",
                 VersionText(*RollBackKernel(request.instance, only ? only->kernel : nullptr)));
}

}

std::vector<Command> KernelCommands()
{
    constexpr Holds Edits = Holds::Building;
    return {
        {"Kernel Load", "FILE",
         "Builds it and swaps it in, for the selected kernel if several run; definitions, buffers and counters stay",
         "firewall.cl", Edits, LoadKernelFile},
        {"Kernel Rollback", "", "Goes back to the one before, as it was built", "", Edits, RestoreKernel},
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
