#pragma once

#include "Tools/OpenNet_Bench/Folder.h"

#include <boost/test/unit_test.hpp>

#include <filesystem>
#include <string>

namespace OpenNet::Test
{

/// A path under the folder that OPENNET_TEST_DATA names.
std::filesystem::path TestData(const std::string& path);

/// Decorators that skip a test: without OPENNET_TEST_DATA; unless a shell command succeeds.
boost::unit_test::precondition NeedsData();
boost::unit_test::precondition Needs(const std::string& command);

using Bench::Folder;

std::string ReadFile(const std::string& path);

struct Outcome
{
    int status;
    std::string output;
    std::string errors;
};

Outcome Shell(const std::string& command);

/// A program that was built beside this one.
std::string Program(const std::string& name);

}
