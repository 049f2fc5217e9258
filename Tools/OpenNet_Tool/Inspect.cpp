#include "Control/Text.h"
#include "OpenNet/Pipeline/Private.h"
#include "Tools/OpenNet_Tool/Commands.h"
#include "Tools/OpenNet_Tool/Failure.h"
#include "Tools/OpenNet_Tool/Loading.h"

#include <OpenNet/Processor.h>

#include <fmt/core.h>

#include <filesystem>

namespace OpenNet::Tool
{

namespace
{

void CheckKernel(const KernelOptions& options, System& system, Processor& processor)
{
    Instance instance(system);
    Kernel& kernel = LoadKernel(instance, options, processor);
    // A kernel's own counters follow those that every kernel has.
    const unsigned common = kernel.GetStatisticsQty();
    Adapter* adapter = nullptr;
    Check(system.Adapter_Open("memory:check", &adapter));
    Check(system.Adapter_Connect(adapter));
    Check(adapter->SetProcessor(&processor));
    Check(adapter->SetInputFilter(&kernel));

    fmt::print(stderr, "{}", Printable(kernel.GetBuildLog()));
    fmt::print("{} builds on {}\n", Printable(*options.file), processor.GetName());
    std::vector<std::string> arguments;
    Check(Private::GetArguments(adapter, arguments));
    for (std::size_t i = 0; i < arguments.size(); ++i)
        fmt::print("  Argument {}: {}\n", i + 1, arguments[i]);
    for (unsigned i = common; i < kernel.GetStatisticsQty(); ++i)
        fmt::print("  Counter: {}\n", kernel.GetStatisticsDescriptions()[i].mName);
}

void CheckModel(const ModelOptions& options, Processor& processor)
{
    Model model;
    LoadModel(model, options);
    const std::vector<std::uint8_t> input(model.GetInputSize());
    std::vector<float> output(model.GetOutputSize());
    Check(model.Run(&processor, input.data(), 1, output.data()));
    fmt::print("{} runs on {}\n", Printable(*options.file), processor.GetName());
    Check(model.Display(stdout));
}

}

void CheckCommand(const Arguments& arguments)
{
    std::optional<CheckOptions> options = ParseCheck(arguments);
    if (!options)
        return;
    const SystemPointer system = MakeSystem();
    Processor& processor = ChooseProcessor(*system, options->device);
    if (const auto& file = options->kernel.file;
        file && std::filesystem::is_regular_file(*file) && Model().Load(file->c_str()) == STATUS_OK)
        options->model.file = file;
    if (options->model.file)
        CheckModel(options->model, processor);
    else
        CheckKernel(options->kernel, *system, processor);
}

void DevicesCommand(const Arguments& arguments)
{
    if (arguments == Arguments{"--help"} || arguments == Arguments{"-h"})
        return fmt::print(
            "Usage: OpenNet_Tool devices\nLists the processors by their numbers for --device, the default first.\n");
    if (!arguments.empty())
        throw WrongCall("devices takes no arguments.");
    const SystemPointer system = MakeSystem();
    for (unsigned index = 0; const Processor* processor = system->Processor_Get(index); ++index)
    {
        fmt::print("{}: ", index);
        Check(processor->Display(stdout));
    }
}

}
