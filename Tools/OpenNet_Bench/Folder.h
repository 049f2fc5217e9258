#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace OpenNet::Bench
{

/// A new folder under TMPDIR, removed with the object. The tests use it too.
class Folder
{
public:
    Folder()
    {
        if (mkdtemp(mPath.data()) == nullptr)
            throw std::system_error(errno, std::generic_category(), mPath);
    }

    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;

    ~Folder()
    {
        std::error_code ignored;
        std::filesystem::remove_all(mPath, ignored);
    }

    std::string operator/(const std::string& name) const { return std::filesystem::path(mPath) / name; }

    /// Makes the folders in `name`, and returns the file's path.
    std::string Write(const std::string& name, std::string_view content) const
    {
        std::filesystem::create_directories(std::filesystem::path(*this / name).parent_path());
        if (!(std::ofstream(*this / name) << content << std::flush))
            throw std::system_error(errno, std::generic_category(), *this / name);
        return *this / name;
    }

private:
    std::string mPath = std::filesystem::temp_directory_path() / "opennet-XXXXXX";
};

}
