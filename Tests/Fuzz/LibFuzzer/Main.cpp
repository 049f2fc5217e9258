// OpenNet_Fuzz --TARGET FOLDER [libFuzzer's flags] puts the target's seeds and earlier findings into FOLDER, and fuzzes
// from there. With a file in place of the folder, it runs that input. Alone, it lists the targets.

#include "Tests/Fuzz/LibFuzzer/ModelMutator.h"
#include "Tests/Fuzz/Targets/Targets.h"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>

using namespace OpenNet::Fuzz;

namespace
{

const Target* chosen = nullptr;

void Plant(const std::string& folder, const std::string& name, const Inputs& inputs)
{
    for (std::size_t i = 0; i < inputs.size(); ++i)
        std::ofstream(fmt::format("{}/{}-{}", folder, name, i), std::ios::binary) << inputs[i];
}

}

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv)
{
    const std::vector<std::string> arguments(*argv + 1, *argv + *argc);
    for (const Target& target : AllTargets())
        if (arguments.size() < 2)
            fmt::print("{}\n", target.name);
        else if (arguments[0] == fmt::format("--{}", target.name))
            chosen = &target;
    if (chosen == nullptr)
        std::exit(arguments.empty() ? EXIT_SUCCESS : EXIT_FAILURE);

    Isolate();
    if (std::filesystem::is_directory(arguments[1]))
    {
        Plant(arguments[1], "seed", chosen->seeds());
        Plant(arguments[1], "finding", ReadFolder(fmt::format("Tests/Fuzz/Findings/{}", chosen->name)));
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    chosen->run({reinterpret_cast<const char*>(data), size});
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize, unsigned seed)
{
    return chosen->run == RunModel ? MutateModel(data, size, maxSize, seed) : LLVMFuzzerMutate(data, size, maxSize);
}
