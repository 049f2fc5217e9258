#pragma once

#include "Tools/OpenNet_Bench/Check.h"
#include "Tools/OpenNet_Bench/Settings.h"

#include <OpenNet/Processor.h>
#include <OpenNet/System.h>

#include <memory>

namespace OpenNet::Bench
{

template <typename T>
using Owned = std::unique_ptr<T, Console::CallDelete>;

/// A new system, and its processor that the settings name.
struct ChosenDevice
{
    explicit ChosenDevice(const Settings& settings)
        : system(System::Create()), processor(system != nullptr ? system->Processor_Get(settings.device) : nullptr)
    {
        if (processor == nullptr)
            throw std::runtime_error(fmt::format("There is no OpenCL device {}.", settings.device));
        Check(processor->GetInfo(&info));
    }

    Owned<System> system;
    Processor* processor;
    Processor::Info info{};
};

}
