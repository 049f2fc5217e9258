#pragma once

#include "Tests/Support/Environment.h"

#include <boost/test/unit_test.hpp>

#include <map>

namespace OpenNet::Test
{

constexpr const char* Demo = "Tools/DemoCapture/traffic.pcap";

/// Runs OpenNet_Tool in a shell.
Outcome Tool(const std::string& arguments);

/// Passes if it ended with that status, and said those words on standard error.
boost::test_tools::assertion_result Ends(const Outcome& outcome, int status, const std::string& words = "");

/// The captures in a folder of the test data, sorted.
std::vector<std::string> Captures(const std::string& folder);

/// A row of a corpus's labels.
struct Labelled
{
    std::string label;
    unsigned payloadOffset;
    unsigned payloadSize;
};

/// By a capture's path, then by the frame's number from 1.
std::map<std::string, std::map<unsigned, Labelled>> ReadLabels(const std::string& folder);

}

#define REQUIRE_SUCCESS(outcome) BOOST_REQUIRE(OpenNet::Test::Ends((outcome), 0))
