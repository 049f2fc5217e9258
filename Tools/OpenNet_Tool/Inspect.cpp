#include "Control/Common/Text.h"
#include "Control/Console/Buffers.h"
#include "Tools/OpenNet_Tool/Commands.h"
#include "Tools/OpenNet_Tool/Failure.h"
#include "Tools/OpenNet_Tool/Loading.h"
#include "Tools/OpenNet_Tool/Options/ParseOptions.h"
#include "Tools/OpenNet_Tool/Simulation.h"
#include "Tools/OpenNet_Tool/Terminal.h"

#include <OpenNet/NameList.h>
#include <OpenNet/PatternSet.h>
#include <OpenNet/Processor.h>

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace OpenNet::Tool
{

namespace
{

Adapter& OpenTrialAdapter(const CheckOptions& options, System& system, Processor& processor)
{
    Adapter* adapter = nullptr;
    Adapter::Config config{};
    config.mLaunchLimit_ms = options.launchLimit_ms;
    Check(system.Adapter_Open("memory:check", &adapter));
    Check(system.Adapter_Connect(adapter));
    Check(adapter->SetConfig(config));
    Check(adapter->SetProcessor(&processor));
    return *adapter;
}

/// Launches the adapter's code once without packets, as a start does.
void Launch(System& system)
{
    const Status status = system.Start();
    // A program can pass such an argument from its hook, so the kernel is not at fault.
    if (status == STATUS_INVALID_ARGUMENT && std::strstr(Status_GetLastMessage(), "cannot take a buffer") != nullptr)
        return PrintNotice(fmt::format("The kernel was not launched. {}", Status_GetLastMessage()));
    Check(status);
    Check(system.Stop());
}

void CheckKernel(const CheckOptions& options, Instance& instance, Processor& processor)
{
    Kernel& kernel = LoadKernel(instance, options.kernel, processor);
    // A kernel's own counters follow those that every kernel has.
    const unsigned common = kernel.GetStatisticsQty();
    Check(OpenTrialAdapter(options, instance.system, processor).SetInputFilter(&kernel));
    fmt::print(stderr, "{}", Printable(kernel.GetBuildLog()));

    constexpr unsigned UsualBufferSize = 1 << 20;
    std::string arguments;
    const std::unique_ptr<UserBuffer, CallDelete> zeros(Check(processor.AllocateUserBuffer(UsualBufferSize)));
    for (unsigned index = 1; index <= LastArgument; ++index)
    {
        const char* name = kernel.GetArgumentName(index);
        if (name != nullptr)
            arguments += fmt::format("  Argument {}: {}\n", index, name);
        if (name == nullptr || !options.kernel.buffers.contains(index))
            Check(kernel.SetStaticUserArgument(index, name != nullptr ? zeros.get() : nullptr));
    }
    Launch(instance.system);

    fmt::print(DataOutput(), "{} builds on {}\n{}", Printable(*options.kernel.file), processor.GetName(), arguments);
    for (unsigned i = common; i < kernel.GetStatisticsQty(); ++i)
        fmt::print(DataOutput(), "  Counter: {}\n", kernel.GetStatisticsDescriptions()[i].mName);
}

void CheckModel(const CheckOptions& options, Instance& instance, Processor& processor)
{
    Model model;
    LoadModel(model, options.model);
    const std::vector<std::uint8_t> input(model.GetInputSize());
    std::vector<float> output(model.GetOutputSize());
    Check(model.Run(&processor, input.data(), 1, output.data()));

    Adapter& adapter = OpenTrialAdapter(options, instance.system, processor);
    Check(adapter.SetModel(&model));
    Check(adapter.SetInputFilter(&LoadKernel(instance, {}, processor)));
    Launch(instance.system);
    fmt::print(DataOutput(), "{} runs on {}\n", Printable(*options.model.file), processor.GetName());
    Check(model.Display(DataOutput()));
}

/// Whether the first line that is no comment starts as `1001:/` does, after any byte order mark.
bool StartsWithPattern(std::string text)
{
    std::ranges::replace(text, '\r', '\n');
    std::istringstream lines(text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0));
    std::string line;
    while (std::getline(lines >> std::ws, line) && line.starts_with('#'))
        continue;
    std::erase_if(line, [](char letter) { return letter == ' ' || letter == '\t'; });
    const std::size_t idSize = line.find_first_not_of("0123456789");
    return idSize != 0 && idSize != std::string::npos && line.substr(idSize).starts_with(":/");
}

/// A file that is named for no kind is told by its content. No list of names has an `#include` or a kernel's macros,
/// and what comes through /dev/stdin is a kernel.
void RecogniseFile(CheckOptions& options)
{
    const std::string path = options.kernel.file.value_or("");
    if (std::error_code missing; !std::filesystem::is_regular_file(path, missing))
        return;
    if (Model().Load(path.c_str()) == STATUS_OK)
    {
        options.model.file = path;
        return;
    }
    std::string start(1 << 20, '\0');
    start.resize(std::ifstream(path).read(start.data(), std::ssize(start)).gcount());
    if (path.ends_with(".cl") || path.starts_with("/dev/"))
        return;
    if (StartsWithPattern(start))
        options.patterns = path;
    else if (start.find("#include") == std::string::npos && start.find("OPEN_NET_") == std::string::npos)
        options.nameFiles = {path};
}

void CheckList(const CheckOptions& options)
{
    NameList names;
    PatternSet patterns;
    Check(options.patterns ? patterns.Load(options.patterns->c_str())
                           : names.Load(AsPointers(options.nameFiles).data(), options.nameFiles.size()));
    fmt::print(
        DataOutput(), "{}",
        Printable(options.patterns.value_or(Joined(options.nameFiles, ", ")) + " loads\n" +
                  Displayed([&](FILE* out) { return options.patterns ? patterns.Display(out) : names.Display(out); })));
}

}

void CheckCommand(const Arguments& arguments)
{
    std::optional<CheckOptions> options = ParseCheck(arguments);
    if (!options)
        return;
    if (!options->captures.empty())
        return SimulateKernel(*options, arguments);
    ReserveDataOutput();
    RecogniseFile(*options);
    if (options->patterns || !options->nameFiles.empty())
        return CheckList(*options);
    const SystemPointer system = MakeSystem();
    Processor& processor = ChooseProcessor(*system, options->device);

    // The code may need flows, and a trial has none to keep.
    FlowTable::Config flows{};
    flows.mLimit = 1;
    Check(system->TrackFlows(flows));

    Instance instance(*system);
    Attempts attempts;
    attempts.Make([&] { (options->model.file ? CheckModel : CheckKernel)(*options, instance, processor); });
    attempts.Conclude();
}

void DevicesCommand(const Arguments& arguments)
{
    if (arguments == Arguments{"--help"} || arguments == Arguments{"-h"})
        return fmt::print(
            "Usage: OpenNet_Tool devices\nLists the processors by their numbers for --device, the default first.\n");
    if (!arguments.empty())
        throw UsageError("devices takes no arguments.");
    const SystemPointer system = MakeSystem();
    for (unsigned index = 0; const Processor* processor = system->Processor_Get(index); ++index)
    {
        fmt::print("{}: ", index);
        Check(processor->Display(stdout));
    }
}

}
