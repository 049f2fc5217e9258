#pragma once

#include <OpenNet/Status.h>

namespace OpenNet
{

/// Memory on a Processor, for a kernel's arguments or a model's rows.
///
/// The caller owns it and ends it with Delete, before or after the System; a kernel that still has it keeps the memory.
/// Any thread may use it while traffic runs, but a running kernel can see part of a write: to change a table whole,
/// fill another buffer and switch with Kernel::SetStaticUserArgument.
class OPEN_NET_PUBLIC UserBuffer
{
public:
    UserBuffer(const UserBuffer&) = delete;
    UserBuffer& operator=(const UserBuffer&) = delete;

    /// In bytes.
    unsigned int GetSize() const;
    /// Fills it with zeros.
    Status Clear();
    /// It waits for the copy. STATUS_INVALID_OFFSET or STATUS_INVALID_SIZE for a range that is empty or not inside.
    Status Read(unsigned int offset_byte, void* out, unsigned int size_byte);
    /// As Read.
    Status Write(unsigned int offset_byte, const void* in, unsigned int size_byte);
    Status Display(FILE* out) const;
    /// No other thread may be using this handle.
    void Delete();

private:
    friend Internal::UserBufferImpl;
    UserBuffer() = default;
    ~UserBuffer() = default;
};

}
