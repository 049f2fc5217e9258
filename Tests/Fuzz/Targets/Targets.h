#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace OpenNet::Fuzz
{

using Inputs = std::vector<std::string>;

struct Target
{
    /// Also its folder under Tests/Fuzz/Findings.
    std::string_view name;
    /// False if the input was refused, as it may be. Whatever it throws is a finding.
    bool (*run)(std::string_view input);
    /// Made from the project's own files, in the repository's root.
    Inputs (*seeds)();
};

std::span<const Target> AllTargets();

/// Keeps the process from name servers and from OpenCL devices. Call it before any target.
void Isolate();

/// For what must hold whatever the input.
inline void Expect(bool holds, const char* what)
{
    if (!holds)
        throw std::logic_error(std::string("It does not hold that ") + what);
}

/// The files in a folder, and below, whose names end so, in the order of their names. None if there is no such folder.
Inputs ReadFolder(const std::string& folder, std::string_view ending = "");
/// A frame of each shape in the demo's capture.
Inputs DemoFrames();

bool RunCapture(std::string_view input);
Inputs CaptureSeeds();
bool RunModel(std::string_view input);
Inputs ModelSeeds();
bool RunPacket(std::string_view input);
Inputs PacketSeeds();
bool RunFlows(std::string_view input);
Inputs FlowsSeeds();
bool RunNames(std::string_view input);
Inputs NamesSeeds();
bool RunLists(std::string_view input);
Inputs ListsSeeds();
bool RunBpf(std::string_view input);
Inputs BpfSeeds();
bool RunConsole(std::string_view input);
Inputs ConsoleSeeds();

}
