#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <utility>

namespace OpenNet::Internal
{

/// Owns a file descriptor.
class Descriptor
{
public:
    explicit Descriptor(int descriptor = -1) noexcept : mDescriptor(descriptor) {}
    Descriptor(Descriptor&& other) noexcept : mDescriptor(other.Release()) {}
    Descriptor& operator=(Descriptor&& other) noexcept
    {
        std::swap(mDescriptor, other.mDescriptor);
        return *this;
    }
    ~Descriptor();

    [[nodiscard]] int Get() const noexcept { return mDescriptor; }
    [[nodiscard]] int Release() noexcept { return std::exchange(mDescriptor, -1); }
    explicit operator bool() const noexcept { return mDescriptor >= 0; }

private:
    int mDescriptor;
};

Descriptor OpenForReading(const std::string& path);

/// One `read`: 0 only at the end of the file.
std::size_t ReadSome(const Descriptor& file, const std::string& path, std::span<std::byte> into);

/// Hands the file to `take` piece by piece. These two refuse a file of more than `limit` bytes.
void ReadInChunks(const std::string& path, std::size_t limit, const std::function<void(std::string_view)>& take);
std::string ReadWholeFile(const std::string& path, std::size_t limit);

}
