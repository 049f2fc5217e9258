#include "Tests/Support/Tool.h"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

namespace OpenNet::Test
{

Outcome Tool(const std::string& arguments)
{
    return Shell(fmt::format("'{}' {}", Program("OpenNet_Tool"), arguments));
}

boost::test_tools::assertion_result Ends(const Outcome& outcome, int status, const std::string& words)
{
    boost::test_tools::assertion_result result(outcome.status == status &&
                                               outcome.errors.find(words) != std::string::npos);
    result.message() << "status " << outcome.status << ": " << outcome.errors;
    return result;
}

std::vector<std::string> Captures(const std::string& folder)
{
    std::vector<std::string> paths;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(TestData(folder)))
        if (entry.path().filename().string().find(".pcap") != std::string::npos && entry.is_regular_file())
            paths.push_back(entry.path());
    std::ranges::sort(paths);
    return paths;
}

std::map<std::string, std::map<unsigned, Labelled>> ReadLabels(const std::string& folder)
{
    std::istringstream rows(Shell(fmt::format("zcat '{}' | tail -n +2 | cut -d, -f1-3,6,7 | tr , ' '",
                                              TestData(folder + "/labels.csv.gz").string()))
                                .output);
    std::map<std::string, std::map<unsigned, Labelled>> labels;
    std::string file;
    unsigned frame = 0;
    for (Labelled row; rows >> file >> frame >> row.label >> row.payloadOffset >> row.payloadSize;)
        labels[TestData(folder) / file][frame] = row;
    BOOST_REQUIRE(rows.eof() && !labels.empty());
    return labels;
}

}
