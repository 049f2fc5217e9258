#pragma once

#include <OpenNet/SourceCode.h>

namespace OpenNet
{

/// A filter written as an OpenCL function, with OPEN_NET_FUNCTION_DECLARE. The library wraps it in a Kernel, which
/// System::Kernel_Get reaches for its build log and counters. Ownership and threads are as for Kernel.
class OPEN_NET_PUBLIC Function : public SourceCode
{
public:
    Function();
    ~Function() override;

    /// The name that the code declares, of at most 63 characters.
    Status SetFunctionName(const char* name);
    /// Empty at first. Valid until SetFunctionName.
    const char* GetFunctionName() const;

    Status Display(FILE* out) const override;

private:
    friend Internal::Access;
    std::unique_ptr<Internal::FunctionState> mFunctionState;
};

}
