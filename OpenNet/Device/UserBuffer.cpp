#include "OpenNet/Device/ProcessorImpl.h"

namespace OpenNet
{

using namespace Internal;

namespace
{
void CheckRange(const UserBufferImpl& self, std::size_t offset, std::size_t size)
{
    if (offset >= self.size)
        throw Error(STATUS_INVALID_OFFSET, "Offset {} is past the end of a user buffer of {} bytes.", offset,
                    self.size);
    if (size == 0 || size > self.size - offset)
        throw Error(STATUS_INVALID_SIZE, "{} bytes at offset {} is not a part of a user buffer of {} bytes.", size,
                    offset, self.size);
}
}

unsigned int UserBuffer::GetSize() const
{
    return ImplOf(this).size;
}

Status UserBuffer::Clear()
{
    return Guard([&] {
        const UserBufferImpl& self = ImplOf(this);
        Check(self.queue.enqueueFillBuffer(self.buffer, cl_uchar{0}, 0, self.size), "clearing a user buffer");
        Finish(self.queue);
    });
}

Status UserBuffer::Read(unsigned int offset_byte, void* out, unsigned int size_byte)
{
    return Guard([&] {
        const UserBufferImpl& self = ImplOf(this);
        NotNull(out);
        CheckRange(self, offset_byte, size_byte);
        ReadBuffer(self.queue, self.buffer, offset_byte, size_byte, out);
    });
}

Status UserBuffer::Write(unsigned int offset_byte, const void* in, unsigned int size_byte)
{
    return Guard([&] {
        const UserBufferImpl& self = ImplOf(this);
        NotNull(in);
        CheckRange(self, offset_byte, size_byte);
        WriteBuffer(self.queue, self.buffer, offset_byte, size_byte, in);
        // A blocking write only promises that `in` has been read (OpenCL 1.2, 5.2.2); kernels use other queues.
        Finish(self.queue);
    });
}

Status UserBuffer::Display(FILE* out) const
{
    return Guard([&] {
        fmt::print(NotNull(out), "User buffer of {} bytes on {}\n", ImplOf(this).size, ImplOf(this).device->Name());
    });
}

void UserBuffer::Delete()
{
    delete &ImplOf(this);
}

}
