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

    unsigned int GetSize() const;
    Status Clear();
    Status Read(unsigned int offset_byte, void* out, unsigned int size_byte);
    Status Write(unsigned int offset_byte, const void* in, unsigned int size_byte);
    Status Display(FILE* out) const;
    void Delete();

protected:
    UserBuffer() = default;
    ~UserBuffer() = default;
};

}
