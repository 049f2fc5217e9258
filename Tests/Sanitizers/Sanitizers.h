#pragma once

#include <boost/test/unit_test.hpp>

#include <dlfcn.h>

namespace OpenNet::Test
{

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool Sanitized = true;
#else
constexpr bool Sanitized = false;
#endif

/// Skips a test in a sanitized build, which has its own allocator and reserves terabytes of addresses.
inline boost::unit_test::precondition NeedsNoSanitizer()
{
    return boost::unit_test::precondition([canRun = !Sanitized](boost::unit_test::test_unit_id) {
        boost::test_tools::assertion_result result(canRun);
        result.message() << "needs a build without sanitizers";
        return result;
    });
}

/// The fixture of a test whose OpenCL objects are never released, by design. The ledger leaves them out.
class KeepsOpenClObjects
{
public:
    KeepsOpenClObjects() { Pause(true); }
    KeepsOpenClObjects(const KeepsOpenClObjects&) = delete;
    KeepsOpenClObjects& operator=(const KeepsOpenClObjects&) = delete;
    ~KeepsOpenClObjects() { Pause(false); }

private:
    static void Pause(bool isPaused)
    {
        if (void* const pause = dlsym(RTLD_DEFAULT, "PauseLedger"))
            reinterpret_cast<void (*)(bool)>(pause)(isPaused);
    }
};

}
