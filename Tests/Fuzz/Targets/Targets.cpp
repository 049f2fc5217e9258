#include "Tests/Fuzz/Targets/Targets.h"

#include "OpenNet/Core/File.h"

#include <nss.h>

#include <array>
#include <filesystem>
#include <set>

namespace OpenNet::Fuzz
{

std::span<const Target> AllTargets()
{
    static constexpr std::array<Target, 8> Table = {{{"Capture", RunCapture, CaptureSeeds},
                                                     {"Model", RunModel, ModelSeeds},
                                                     {"Packet", RunPacket, PacketSeeds},
                                                     {"Flows", RunFlows, FlowsSeeds},
                                                     {"Names", RunNames, NamesSeeds},
                                                     {"Lists", RunLists, ListsSeeds},
                                                     {"Bpf", RunBpf, BpfSeeds},
                                                     {"Console", RunConsole, ConsoleSeeds}}};
    return Table;
}

void Isolate()
{
    // libpcap looks up the names in an expression.
    for (const char* database : {"hosts", "networks", "ethers", "protocols", "services"})
        Expect(__nss_configure_lookup(database, "files") == 0, "names are looked up in local files alone");
    setenv("OCL_ICD_VENDORS", "/dev/null", 1);
    unsetenv("OPENNET_ADAPTERS");
}

Inputs ReadFolder(const std::string& folder, std::string_view ending)
{
    std::set<std::string> paths;
    std::error_code missing;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, missing))
        if (entry.is_regular_file() && entry.path().string().ends_with(ending))
            paths.insert(entry.path());
    Inputs contents;
    for (const std::string& path : paths)
        contents.push_back(Internal::ReadWholeFile(path, 1 << 20));
    return contents;
}

}
