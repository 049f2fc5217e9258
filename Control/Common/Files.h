#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace OpenNet::Console
{

/// A file that is known to be writable, and is left as it was until all its new content is on the disk.
class Replacement
{
public:
    explicit Replacement(const std::string& path);
    Replacement(const Replacement&) = delete;
    Replacement& operator=(const Replacement&) = delete;
    ~Replacement();

    /// The file that Commit moves into place, for a caller that writes it by name.
    [[nodiscard]] const std::string& Draft() const { return mDraft; }
    /// Writes `content`, if there is any, and replaces the file.
    void Commit(std::string_view content = {});

private:
    [[noreturn]] void ThrowWriteError() const;

    std::string mPath;
    std::string mDraft;
    int mDescriptor;
};

/// It need not exist yet.
bool IsSameFile(const std::string& one, const std::string& other);
/// Throws unless the file can be written or made. It touches nothing.
void RequireWritable(const std::string& path);
/// This process's descriptors on that file.
std::vector<int> DescriptorsOn(const std::string& path);

}
