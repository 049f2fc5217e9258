#include "Python/Native/Calls.h"

#include <OpenNet/Processor.h>

#include <pybind11/pybind11.h>

namespace OpenNet::Python
{

Machine::Machine(const std::string& device) : system(Check(System::Create()))
{
    for (unsigned index = 0; (processor = system->Processor_Get(index)) != nullptr; ++index)
    {
        Processor::Info info{};
        Check(processor->GetInfo(&info));
        if (device.empty() || device == (info.mFlags.mGpu ? "gpu" : "cpu"))
            return;
    }
    throw LibraryError("There is no OpenCL device" + (device.empty() ? "" : " '" + device + "'") +
                       ". Install your GPU's OpenCL driver or, for the CPU, PoCL (apt install pocl-opencl-icd).");
}

void CheckSignals()
{
    const pybind11::gil_scoped_acquire lock;
    if (PyErr_CheckSignals() != 0)
        throw pybind11::error_already_set();
}

}
