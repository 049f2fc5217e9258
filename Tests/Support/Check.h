#pragma once

#include <OpenNet/Status.h>

#include <boost/test/unit_test.hpp>

#include <string>

namespace OpenNet::Test
{

/// Passes if the call gave `expected`, with a last message that holds `words`.
inline boost::test_tools::assertion_result Gives(Status actual, Status expected, const std::string& words = "")
{
    const std::string message = actual == STATUS_OK ? "" : Status_GetLastMessage();
    boost::test_tools::assertion_result result(actual == expected && message.find(words) != std::string::npos);
    result.message() << Status_GetName(actual) << ' ' << message;
    return result;
}

}

#define REQUIRE_OK(call) BOOST_REQUIRE(OpenNet::Test::Gives((call), OpenNet::STATUS_OK))
/// CHECK_STATUS(call, status) or CHECK_STATUS(call, status, "words in the message")
#define CHECK_STATUS(...) BOOST_CHECK(OpenNet::Test::Gives(__VA_ARGS__))
