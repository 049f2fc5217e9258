#include "Tools/OpenNet_Tool/Loading.h"

#include "Control/Common/Text.h"
#include "Control/Console/Buffers.h"
#include "Control/Console/Session.h"
#include "Tools/OpenNet_Tool/Terminal.h"

#include <OpenNet/Process.h>
#include <OpenNet/Processor.h>

#include <fmt/format.h>

#include <cstdlib>

namespace OpenNet::Tool
{

SystemPointer MakeSystem()
{
    // The tool has the adapters that its flags name, and no others.
    unsetenv("OPENNET_ADAPTERS");
    SystemPointer system(Check(System::Create()));
    Check(Process_ExplainCrashes());
    if (system->Processor_GetCount() == 0)
        throw std::runtime_error("There is no OpenCL device. Install your GPU's OpenCL driver or, for the CPU, PoCL "
                                 "(apt install pocl-opencl-icd), and check OCL_ICD_VENDORS if it is set.");
    return system;
}

Processor& ChooseProcessor(System& system, const std::string& choice)
{
    for (unsigned index = 0; Processor* processor = system.Processor_Get(index); ++index)
    {
        const Processor::Info info = Get(*processor, &Processor::GetInfo);
        if (IsNumber(choice) ? std::stoul(choice) == index : choice == (info.mFlags.mGpu ? "gpu" : "cpu"))
            return *processor;
    }
    throw std::runtime_error(fmt::format(
        "There is no OpenCL device '{}'. OpenNet_Tool devices lists those whose drivers are installed.", choice));
}

Kernel& LoadKernel(Instance& instance, const KernelOptions& options, Processor& processor)
{
    const Words taken = KernelNames(instance);
    std::string name = options.file.value_or("forward");
    for (unsigned copy = 2; std::ranges::count(taken, name) != 0; ++copy)
        name = fmt::format("{}-{}", options.file.value_or("forward"), copy);
    Kernel& kernel = instance.AddKernel(std::make_unique<Kernel>(), name);
    Check(options.file ? kernel.SetCode(options.file->c_str()) : kernel.SetCodeToForward());
    for (const auto& [macro, value] : options.definitions)
        if (kernel.Define(macro.c_str(), value.c_str()) != STATUS_OK)
            throw UsageError(Status_GetLastMessage());

    const std::scoped_lock lock(instance.data);
    for (const auto& [index, content] : options.buffers)
    {
        const bool sized = IsNumber(content);
        NamedBuffer& buffer = CreateBuffer(instance, ArgumentName(taken.empty() ? "" : name, index), processor,
                                           sized ? std::stoul(content) : 0, sized ? "" : content);
        BindBuffer(instance, buffer, {kernel.GetName(), &kernel, nullptr}, index);
    }
    return kernel;
}

void LoadModel(Model& model, const ModelOptions& options)
{
    const auto configure = [&] {
        Model::Config config = Get(model, &Model::GetConfig);
        config.mInputFrom = options.inputFrom.value_or(config.mInputFrom);
        config.mInputScale = options.inputScale.value_or(config.mInputScale);
        Check(model.SetConfig(config));
    };
    // A flag counts as a choice where it differs from the default, and also where it differs from the file's metadata.
    configure();
    Check(model.SelectOutput(options.output ? options.output->c_str() : nullptr));
    Check(model.Load(options.file->c_str()));
    configure();
    if (options.labels)
        Check(model.LoadLabels(options.labels->c_str()));
}

}
