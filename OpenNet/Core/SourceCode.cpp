#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/File.h"
#include "OpenNet/Core/SourceText.h"

namespace OpenNet
{

using namespace Internal;

SourceCode::SourceCode() : mState(std::make_unique<State>()) {}

SourceCode::~SourceCode() = default;

Status SourceCode::SetCode(const char* code, unsigned int size_byte)
{
    return Guard([&] {
        NotNull(code);
        Require(size_byte != 0, STATUS_EMPTY_CODE);
        Require(GetCodeSize() == 0, STATUS_CODE_ALREADY_SET);
        mState->text.Append({code, size_byte}, "");
    });
}

Status SourceCode::SetCode(const char* fileName)
{
    const Status status = Guard([&] {
        NotNull(fileName);
        Require(GetCodeSize() == 0, STATUS_CODE_ALREADY_SET);
    });
    return status == STATUS_OK ? AppendCode(fileName) : status;
}

Status SourceCode::AppendCode(const char* code, unsigned int size_byte)
{
    return Guard([&] {
        NotNull(code);
        Require(size_byte != 0, STATUS_EMPTY_CODE);
        mState->text.Append({code, size_byte}, "");
    });
}

Status SourceCode::AppendCode(const char* fileName)
{
    return Guard([&] {
        const std::string text = ReadWholeFile(NotNull(fileName), MaxSourceSize);
        if (text.empty())
            throw Error(STATUS_EMPTY_INPUT_FILE, "{} is empty. It should hold OpenCL C code.", fileName);
        mState->text.Append(text, fileName);
    });
}

Status SourceCode::AppendCode(const SourceCode& code)
{
    return Guard([&] {
        Require(code.GetCodeSize() != 0, STATUS_EMPTY_CODE);
        if (GetCodeSize() == 0)
            mState->argumentCount = code.mState->argumentCount;
        mState->text.Append(code.mState->text);
    });
}

Status SourceCode::ResetCode()
{
    return Guard([&] {
        Require(GetCodeSize() != 0, STATUS_CODE_NOT_SET);
        mState->text.Clear();
    });
}

const char* SourceCode::GetCode() const
{
    return GetCodeSize() == 0 ? nullptr : mState->text.Get().c_str();
}

unsigned int SourceCode::GetCodeSize() const
{
    return static_cast<unsigned int>(mState->text.Get().size());
}

Status SourceCode::SetName(const char* name)
{
    return Guard([&] { mState->name = NotNull(name); });
}

const char* SourceCode::GetName() const
{
    return mState->name.c_str();
}

Status SourceCode::SetArgumentCount(unsigned int count)
{
    return Guard([&] {
        Require(count != 0, STATUS_INVALID_ARGUMENT_COUNT);
        mState->argumentCount = count;
    });
}

unsigned int SourceCode::Edit_Search(const char* text) const
{
    return text == nullptr ? 0 : mState->text.Count(text);
}

unsigned int SourceCode::Edit_Replace(const char* text, const char* by)
{
    unsigned int count = 0;
    Guard([&] { count = mState->text.Replace(NotNull(text), by == nullptr ? "" : by); });
    return count;
}

unsigned int SourceCode::Edit_Remove(const char* text)
{
    return SourceCode::Edit_Replace(text, "");
}

Status SourceCode::Display(FILE* out) const
{
    return Guard([&] {
        fmt::print(NotNull(out), "Name: {}\nArguments: {}\nCode: {} bytes\n{}\n", mState->name, mState->argumentCount,
                   GetCodeSize(), mState->text.Get());
    });
}

}
