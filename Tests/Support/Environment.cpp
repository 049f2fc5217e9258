#include "Tests/Support/Environment.h"

#include "Tools/Common/ChildProcess.h"

#include <fmt/core.h>

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace OpenNet::Test
{

namespace fs = std::filesystem;

fs::path TestData(const std::string& path)
{
    const char* root = std::getenv("OPENNET_TEST_DATA");
    return fs::path(root == nullptr ? "" : root) / path;
}

boost::unit_test::precondition NeedsData()
{
    return Needs("test -d \"$OPENNET_TEST_DATA\"");
}

boost::unit_test::precondition Needs(const std::string& command)
{
    return boost::unit_test::precondition([command](boost::unit_test::test_unit_id) {
        boost::test_tools::assertion_result result(Shell(command).status == 0);
        result.message() << "needs: " << command;
        return result;
    });
}

std::string ReadFile(const std::string& path)
{
    const std::ifstream file(path, std::ios::binary);
    if (!file)
        throw std::runtime_error("Cannot open " + path);
    std::ostringstream content;
    content << file.rdbuf();
    return content.str();
}

Outcome Shell(const std::string& command)
{
    const Folder folder;
    const int status =
        ChildProcess(
            {"sh", "-c", fmt::format("({}\n) </dev/null >'{}' 2>'{}'", command, folder / "out", folder / "err")},
            {-1, -1, -1})
            .Wait();
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, ReadFile(folder / "out"), ReadFile(folder / "err")};
}

std::string Program(const std::string& name)
{
    return fs::read_symlink("/proc/self/exe").replace_filename(name);
}

}
