#include "Tools/OpenNet_Tool/Loading.h"

#include "Tools/OpenNet_Tool/Failure.h"
#include "Tools/OpenNet_Tool/Text.h"

#include <OpenNet/Processor.h>
#include <OpenNet/UserBuffer.h>

#include <fmt/format.h>

#include <cstdlib>

namespace OpenNet::Tool
{

namespace
{

void BindBuffer(Kernel& kernel, unsigned index, const std::string& sizeOrFile, Processor& processor)
{
    const std::string content = IsNumber(sizeOrFile) ? "" : ReadInput(sizeOrFile, std::size_t{2} << 30);
    const unsigned size = IsNumber(sizeOrFile) ? std::stoul(sizeOrFile) : content.size();
    if (size == 0)
        throw std::runtime_error(fmt::format("{} is empty, and a buffer has at least one byte.", sizeOrFile));
    const std::unique_ptr<UserBuffer, CallDelete> buffer(Check(processor.AllocateUserBuffer(size)));
    if (!content.empty())
        Check(buffer->Write(0, content.data(), size));
    Check(kernel.SetStaticUserArgument(index, buffer.get()));
}

void LoadLabels(Model& model, const std::string& path)
{
    std::string text = ReadInput(path, 16 << 20);
    if (text.starts_with("\xEF\xBB\xBF"))
        text.erase(0, 3);
    if (text.find('\0') != std::string::npos)
        throw std::runtime_error(
            fmt::format("{} is not a list of labels: it holds NUL bytes. If it is UTF-16, save it as UTF-8.", path));
    if (model.SetLabels(fmt::format("{}", fmt::join(SplitList(text), ",")).c_str()) != STATUS_OK)
        throw std::runtime_error(fmt::format("{}: {}", path, Status_GetLastMessage()));
}

}

SystemPointer MakeSystem()
{
    // The tool has the adapters that its flags name, and no others.
    unsetenv("OPENNET_ADAPTERS");
    SystemPointer system(Check(System::Create()));
    if (system->Processor_GetCount() == 0)
        throw std::runtime_error("There is no OpenCL device. Install your GPU's OpenCL driver or, for the CPU, PoCL "
                                 "(apt install pocl-opencl-icd), and check OCL_ICD_VENDORS if it is set.");
    return system;
}

Processor& ChooseProcessor(System& system, const std::string& choice)
{
    for (unsigned index = 0; Processor* processor = system.Processor_Get(index); ++index)
    {
        Processor::Info info{};
        Check(processor->GetInfo(&info));
        if (IsNumber(choice) ? std::stoul(choice) == index : choice == (info.mFlags.mGpu ? "gpu" : "cpu"))
            return *processor;
    }
    throw std::runtime_error(fmt::format(
        "There is no OpenCL device '{}'. OpenNet_Tool devices lists those whose drivers are installed.", choice));
}

void LoadKernel(Kernel& kernel, const KernelOptions& options, Processor& processor)
{
    constexpr std::string_view Forward = "#include <Pipeline/forward.cl>\n";
    Check(kernel.SetName(options.file.value_or("forward").c_str()));
    Check(options.file ? kernel.SetCode(options.file->c_str()) : kernel.SetCode(Forward.data(), Forward.size()));
    if (!options.file)
        Check(kernel.Define("DESTINATIONS", "OPEN_NET_OTHER_ADAPTERS"));
    for (const auto& [name, value] : options.definitions)
        if (kernel.Define(name.c_str(), value.c_str()) != STATUS_OK)
            throw WrongCall(Status_GetLastMessage());
    for (const auto& [index, content] : options.buffers)
        BindBuffer(kernel, index, content, processor);
}

void LoadModel(Model& model, const ModelOptions& options)
{
    Check(model.Load(options.file->c_str()));
    Model::Config config{};
    Check(model.GetConfig(&config));
    config.mInputFrom = options.inputFrom;
    config.mInputScale = options.inputScale.value_or(config.mInputScale);
    Check(model.SetConfig(config));
    if (options.labels)
        LoadLabels(model, *options.labels);
}

}
