#pragma once

#include <OpenNet/Status.h>

#include <memory>

namespace OpenNet
{

/// OpenCL C text, at most 16 MiB. The caller owns the object, and uses it from one thread at a time.
/// An adapter builds the text as it stands when the filter is set or replaced.
class OPEN_NET_PUBLIC SourceCode
{
public:
    SourceCode();
    SourceCode(const SourceCode&) = delete;
    SourceCode& operator=(const SourceCode&) = delete;
    virtual ~SourceCode();

    /// Copies exactly `size_byte` bytes.
    virtual Status SetCode(const char* code, unsigned int size_byte);
    /// The file's `#include "..."` lines are looked up beside it, and build errors carry its name.
    virtual Status SetCode(const char* fileName);
    virtual Status AppendCode(const char* code, unsigned int size_byte);
    Status AppendCode(const char* fileName);
    Status AppendCode(const SourceCode& code);
    virtual Status ResetCode();

    /// Null without code. Valid until the next edit.
    const char* GetCode() const;
    unsigned int GetCodeSize() const;

    Status SetName(const char* name);
    const char* GetName() const;

    /// Optional: the built kernel has the last word.
    virtual Status SetArgumentCount(unsigned int count);

    /// These count matches from left to right, without overlap. Inserted text is not searched again.
    unsigned int Edit_Search(const char* text) const;
    virtual unsigned int Edit_Replace(const char* text, const char* by);
    virtual unsigned int Edit_Remove(const char* text);

    virtual Status Display(FILE* out) const;

private:
    friend Internal::Access;
    struct State;
    std::unique_ptr<State> mState;
};

}
