#include "Tests/Sanitizers/Sanitizers.h"
#include "Tests/Support/Process.h"
#include "Tests/Support/Tool.h"

#include <fmt/core.h>

#include <sstream>

using namespace OpenNet::Test;

namespace
{

constexpr const char* Compiler = "export CXX='" OPENNET_CXX "' CXXFLAGS='" OPENNET_CXX_FLAGS "'";

std::string BuildFolder()
{
    return std::filesystem::path(Program("OpenNet_Tool")).parent_path().parent_path();
}

std::string OutputOf(const std::string& command)
{
    const Outcome outcome = Shell(command);
    REQUIRE_SUCCESS(outcome);
    return outcome.output;
}

struct MovedTree
{
    MovedTree()
    {
        OutputOf(fmt::format("cmake --install '{}' --prefix {}", BuildFolder(), folder / "here"));
        std::filesystem::rename(folder / "here", tree);
    }

    void CheckEmbed(const std::string& program) const
    {
        BOOST_TEST(OutputOf(fmt::format("{} {}/Kernels/Examples/search.cl", program, data)) ==
                   "hello\ngoodbye\n1 dropped\n");
    }

    /// What bash offers for the last of the words, with a space after each.
    [[nodiscard]] std::string Complete(const std::string& words) const
    {
        const std::string script = folder.Write("complete", R"(
            . "$1/share/bash-completion/completions/OpenNet_Tool"
            compopt() { printf 'files '; }
            COMP_WORDS=("$1/bin/OpenNet_Tool" "${@:2}")
            COMP_CWORD=$(($# - 1))
            _OpenNet_Tool "${COMP_WORDS[0]}" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
            for word in "${COMPREPLY[@]}"; do printf '%s ' "$word"; done)");
        return OutputOf(fmt::format("bash {} {} {}", script, tree, words));
    }

    Folder folder;
    std::string tree = folder / "moved";
    std::string lib = tree + "/" OPENNET_LIBDIR;
    std::string data = tree + "/share/OpenNet";
};

}

BOOST_FIXTURE_TEST_SUITE(Installed, MovedTree,
                         *Needs(fmt::format("test -f '{}/Packaging/cmake_install.cmake'", BuildFolder())))

BOOST_AUTO_TEST_CASE(TheToolRunsTheMainJob)
{
    BOOST_TEST(OutputOf(tree + "/bin/OpenNet_Tool --version") == "OpenNet_Tool " OPENNET_VERSION "\n");
    BOOST_TEST(Ends(Shell(fmt::format("{0}/bin/OpenNet_Tool run -r {1}/traffic.pcap -m {1}/Models/protocols.onnx "
                                      "-k {1}/Kernels/Examples/policy.cl",
                                      tree, data)),
                    0, "  ssh "));
    BOOST_TEST(OutputOf(fmt::format("ldd {}/bin/OpenNet_Tool | grep 'libOpenNet.so.1 '", tree)).find(tree) !=
               std::string::npos);
}

BOOST_AUTO_TEST_CASE(TheManualsLinksHold)
{
    BOOST_TEST(OutputOf("cd " + tree + R"(/share/doc/OpenNet && for page in *.md Docs/*.md; do
        grep -oP '\]\(\K(?!https?:)[A-Za-z./][^)# ]*\.\w+' "$page" | while read -r link; do
            test -e "$(dirname "$page")/$link" || echo "$page: $link"; done; done)") == "");
}

BOOST_AUTO_TEST_CASE(AnEditorsFlagsCompileTheExamples, *Needs("command -v clang"))
{
    BOOST_TEST(Ends(Shell("cd " + data + "/Kernels && clang @compile_flags.txt -fsyntax-only Examples/*.cl"), 0));
}

BOOST_AUTO_TEST_CASE(FindPackageBuildsTheExamples)
{
    const std::string build = folder / "build";
    OutputOf(fmt::format("{0}; cmake -S Tests/Outside -B {1} -G Ninja -DCMAKE_PREFIX_PATH={2} >&2 && "
                         "cmake --build {1} >&2",
                         Compiler, build, tree));
    CheckEmbed(build + "/embed");

    const std::string socket = folder / "socket";
    Process appliance(
        fmt::format("nice {}/controlled {} {}/Kernels/Examples/search.cl {} 0", build, Demo, data, socket));
    appliance.AwaitWords("Metrics on port");
    BOOST_TEST(Ends(Tool(fmt::format("attach {} -c 'Kernel Load Kernels/Examples/mac_swap.cl'", socket)), 0,
                    "The kernel is now"));
    BOOST_TEST(OutputOf(fmt::format("{}/bin/opennet-dump-stats {} -c 1", tree, socket)).find("/mac_swap.cl,") !=
               std::string::npos);
    REQUIRE_SUCCESS(appliance.End());
}

BOOST_AUTO_TEST_CASE(PkgConfigBuildsTheExamples)
{
    for (const auto& [example, package] : {std::pair{"Embed", "opennet"}, {"Controlled", "opennet-control"}})
        OutputOf(fmt::format("{0}; export PKG_CONFIG_PATH={1}/pkgconfig; $CXX $CXXFLAGS -std=c++20 Examples/{2}.cpp "
                             "$(pkg-config --cflags --libs {3}) -Wl,-rpath,{1} -o {4}",
                             Compiler, lib, example, package, folder / example));
    CheckEmbed(folder / "Embed");
    BOOST_TEST(Ends(Shell(folder / "Controlled"), 2, "Usage"));
}

// UBSan adds type information to what a library exports.
BOOST_AUTO_TEST_CASE(OnlyTheApiIsExported, *NeedsNoSanitizer())
{
    const std::string list = "nm -DC --defined-only " + lib;
    BOOST_TEST(Shell(list + "/libOpenNetControl.so | grep -v ' OpenNet::Control::'").output == "");

    const std::string exported = OutputOf(list + "/libOpenNet.so | cut -c20-");
    BOOST_TEST(exported.find("OpenNet::System::Create()") != std::string::npos);
    BOOST_TEST(Shell(fmt::format("grep -vE '^([a-z -]+ (for|to) )?OpenNet::' {0}; grep -E '^[^(]*Internal' {0}",
                                 folder.Write("symbols", exported)))
                   .output == "");
}

BOOST_AUTO_TEST_CASE(BashCompletesCommandsFlagsAndValues)
{
    BOOST_TEST(Complete("''") == "--help --version run attach script check devices ");
    BOOST_TEST(Complete("run --ver") == "--verdicts --verdicts-only ");
    BOOST_TEST(Complete("attach -") == "-c --help ");
    BOOST_TEST(Complete("run --on-failure ''") == "stop drop pass ");
    BOOST_TEST(Complete("check --device ''") == "cpu gpu ");
    BOOST_TEST(Complete("run -i lo").starts_with("lo "));
    BOOST_TEST(Complete("run -r ''") == "files ");
    BOOST_TEST(Complete("check ''") == "files ");
    BOOST_TEST(Complete("run --queues ''") == "");
    BOOST_TEST(Complete("nonsense -") == "");
}

BOOST_AUTO_TEST_CASE(TheManPageAndTheCompletionHaveEveryFlag)
{
    const std::string page = OutputOf(fmt::format(R"(sed 's/\\-/-/g; s/$/ /' {}/share/man/man1/OpenNet_Tool.1)", tree));
    BOOST_TEST(page.find(".SH DEVICES") != std::string::npos);
    for (const std::string command : {"run", "attach", "check"})
    {
        const std::string offered = " " + Complete(command + " -");
        std::istringstream flags(Tool(command + " --help | grep -oE '^ {1,3}-[^ ]+' | grep -vx ' *-h'").output);
        unsigned count = 0;
        for (std::string flag; flags >> flag; ++count)
        {
            BOOST_TEST(page.find("\n.B " + flag + " ") != std::string::npos, flag << " in the man page");
            BOOST_TEST(offered.find(" " + flag + " ") != std::string::npos, flag << " in the completion");
        }
        BOOST_TEST(count > 0U);
    }
}

BOOST_AUTO_TEST_SUITE_END()
