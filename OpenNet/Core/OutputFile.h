#pragma once

#include "OpenNet/Core/File.h"

namespace OpenNet::Internal
{

/// A file that is known to be writable, and is left as it was until Begin. `-` is standard output.
class OutputFile
{
public:
    explicit OutputFile(std::string path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    /// Empties the file, the first time.
    void Begin();
    /// Begins, if need be.
    void Write(std::span<const std::byte> bytes);
    /// Throws what closing the file would report: a network file system tells of a full disk only then.
    void Confirm() const;

private:
    [[noreturn]] void ThrowWriteError() const;

    std::string mPath;
    Descriptor mFile;
    bool mCreated = false;
    bool mBegun = false;
};

}
