#pragma once

#include <boost/test/unit_test.hpp>

#include <string_view>

namespace OpenNet::Test
{

/// What a program needs that links the libraries of this build.
#if defined(__SANITIZE_ADDRESS__)
constexpr std::string_view SanitizerFlag = "-fsanitize=address,undefined";
#elif defined(__SANITIZE_THREAD__)
constexpr std::string_view SanitizerFlag = "-fsanitize=thread";
#else
constexpr std::string_view SanitizerFlag;
#endif
constexpr bool Sanitized = !SanitizerFlag.empty();

/// Skips a test that measures or caps memory: a sanitizer has its own allocator, and reserves terabytes of addresses.
inline boost::unit_test::precondition NeedsNoSanitizer()
{
    return boost::unit_test::precondition([](boost::unit_test::test_unit_id) {
        boost::test_tools::assertion_result result(!Sanitized);
        result.message() << "needs a build without sanitizers";
        return result;
    });
}

}
