#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/Text.h"
#include "OpenNet/Stages/Kernel/KernelState.h"

namespace OpenNet
{

using namespace Internal;

Function::Function() : mFunctionState(std::make_unique<FunctionState>()) {}

Function::~Function() = default;

Status Function::SetFunctionName(const char* name)
{
    return Guard([&] {
        const std::string_view text = NotNull(name);
        Require(!text.empty(), STATUS_NAME_TOO_SHORT);
        Require(text.size() <= 63, STATUS_NAME_TOO_LONG);
        if (!IsIdentifier(text))
            throw Error(STATUS_INVALID_ARGUMENT, "'{}' cannot name a function: use letters, digits and '_'.", text);
        mFunctionState->name = text;
    });
}

const char* Function::GetFunctionName() const
{
    return mFunctionState->name.c_str();
}

Status Function::Display(FILE* out) const
{
    const Status status = Guard([&] { fmt::print(NotNull(out), "Function {}\n", mFunctionState->name); });
    return status == STATUS_OK ? SourceCode::Display(out) : status;
}

}
