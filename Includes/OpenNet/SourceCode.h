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

    /// Copies exactly `size_byte` bytes. STATUS_EMPTY_CODE for none; STATUS_CODE_ALREADY_SET until ResetCode.
    virtual Status SetCode(const char* code, unsigned int size_byte);
    /// The file's `#include "..."` lines are looked up beside it, and build errors carry its name.
    virtual Status SetCode(const char* fileName);
    /// With or without earlier code. STATUS_EMPTY_CODE for nothing.
    virtual Status AppendCode(const char* code, unsigned int size_byte);
    Status AppendCode(const char* fileName);
    /// Without earlier code, it also takes the other's count of arguments.
    Status AppendCode(const SourceCode& code);
    /// STATUS_CODE_NOT_SET when there is none.
    virtual Status ResetCode();

    /// Null without code. Valid until the next edit.
    const char* GetCode() const;
    /// In bytes; 0 without code.
    unsigned int GetCodeSize() const;

    /// Messages and statistics use it for code that has no file.
    Status SetName(const char* name);
    /// Empty at first. Valid until SetName.
    const char* GetName() const;

    /// Optional: the built kernel has the last word.
    virtual Status SetArgumentCount(unsigned int count);

    /// Counts the matches from left to right, without overlap. 0 for null or empty text.
    unsigned int Edit_Search(const char* text) const;
    /// Returns how many matches it replaced. Inserted text is not searched again, and a null `by` removes.
    virtual unsigned int Edit_Replace(const char* text, const char* by);
    /// Returns how many matches it removed.
    virtual unsigned int Edit_Remove(const char* text);

    virtual Status Display(FILE* out) const;

private:
    friend Internal::Access;
    struct State;
    std::unique_ptr<State> mState;
};

}
