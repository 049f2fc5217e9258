#include "Tests/Support/Packets.h"
#include "Tests/Support/Tool.h"

#include <fmt/core.h>

#include <sys/stat.h>

using namespace OpenNet::Test;
namespace fs = std::filesystem;

namespace
{

struct Cache
{
    std::string Command(const std::string& output, const std::string& cache) const
    {
        return fmt::format("OPENNET_CACHE_DIR={} '{}' run -r {} -k {} -w {}", cache, Program("OpenNet_Tool"), input,
                           kernel, folder / output);
    }

    /// The VLAN that the kernel pushed.
    std::string Run(const std::string& cache = "") const
    {
        REQUIRE_SUCCESS(Shell(Command("out", cache.empty() ? folder / "cache" : cache)));
        return ReadPcap(folder / "out").at(0).bytes.substr(14, 2);
    }

    /// A file that is written again gets a new inode.
    std::map<fs::path, ino_t> Entries() const
    {
        std::map<fs::path, ino_t> entries;
        for (const auto& entry : fs::directory_iterator(folder / "cache"))
            if (struct stat status = {}; stat(entry.path().c_str(), &status) == 0)
                entries[entry.path()] = status.st_ino;
        return entries;
    }

    Folder folder;
    std::string input = WritePcap(folder / "in", AsPackets(NumberedFrames(1)));
    std::string included = folder.Write("vlan.h", "#define VLAN 300\n");
    std::string kernel = folder.Write("k.cl", "#include \"vlan.h\"\n" + ReadFile("Kernels/Examples/vlan_push.cl"));
};

}

// From PoCL 4 on, a CPU's programs are left to PoCL's own cache.
BOOST_FIXTURE_TEST_CASE(TheCacheIsSharedFollowsIncludesAndSurvivesDamage, Cache,
                        *Needs(Program("OpenNet_Tool") + " devices | sed -n 2p | grep -E 'GPU|driver 3'"))
{
    // A CPU's programs are stored at their second build.
    BOOST_TEST(Run() == BigEndian16(300));
    REQUIRE_SUCCESS(
        Shell(fmt::format("{} & {} && wait $!", Command("one", folder / "cache"), Command("other", folder / "cache"))));
    const auto built = Entries();
    BOOST_TEST(!built.empty());
    BOOST_TEST(Run() == BigEndian16(300));
    BOOST_TEST((Entries() == built));

    for (const auto& [path, inode] : built)
        fs::resize_file(path, fs::file_size(path) - 100);
    BOOST_TEST(Run() == BigEndian16(300));
    for (const auto& [path, inode] : Entries())
        BOOST_TEST(inode != built.at(path));
    BOOST_TEST(Run("/proc/nowhere") == BigEndian16(300));

    folder.Write("vlan.h", "#define VLAN 301\n");
    BOOST_TEST(Run() == BigEndian16(301));
}
