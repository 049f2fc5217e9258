#pragma once

#include "OpenNet/Core/File.h"
#include "OpenNet/Core/FileName.h"

#include <memory>

struct archive;

namespace OpenNet::Internal
{

/// Whether an output of that name goes to the process's standard output.
bool IsStandardOutput(const std::string& path);
/// The descriptor that such outputs write to, which Process_ReserveStandardOutput moves.
int StandardOutput();

/// A file that is known to be writable, and is left as it was until Begin. `-` is standard output.
/// It is compressed if its name has a compression suffix.
class OutputFile
{
public:
    enum class Mode
    {
        Replace,
        /// What the file has stays.
        Append,
    };

    explicit OutputFile(std::string path, Mode mode = Mode::Replace);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    /// Empties the file, the first time.
    void Begin();
    /// Calls Begin, if need be.
    void Write(std::span<const std::byte> bytes);
    /// Makes the file whole as it stands, and throws what closing it would report, since a network file system tells of
    /// a full disk only then. A later Write starts another compressed stream, which decompressors join to the first.
    void Complete();

private:
    void StartCompressor();
    /// Returns false, with `errno` set, on failure.
    [[nodiscard]] bool WriteAll(std::span<const std::byte> bytes) const;
    [[noreturn]] void ThrowWriteError(int number) const;
    void CheckCompressor(bool succeeded) const;

    std::string mPath;
    Descriptor mFile;
    bool mCreated = false;
    bool mBegun = false;
    /// The `errno` of a write that failed inside libarchive.
    int mWriteError = 0;
    std::unique_ptr<archive, int (*)(archive*)> mCompressor;
};

}
