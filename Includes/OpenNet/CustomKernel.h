#pragma once

#include <OpenNet/Operation.h>

namespace OpenNet
{

/// An OpenCL kernel of yours that takes its parameters in order, each tensor stepped by the window.
/// For anything else, derive from Operation.
class OPEN_NET_PUBLIC CustomKernel : public Operation
{
public:
    /// `code` may `#include <Tensor/helpers.h>`. There is at least one tensor, and each has its shape.
    Status Configure(const SourceCode& code, const std::string& kernelName, const std::string& options,
                     const std::vector<Parameter>& parameters, const Window& window)
    {
        return ConfigureKernel(code, kernelName, options, parameters, window);
    }
};

}
