#pragma once

#include "OpenNet/Device/Discovery.h"
#include "OpenNet/Device/ProcessorImpl.h"

#include <boost/test/unit_test.hpp>

namespace OpenNet::Test
{

/// Deletes the processor after the last test, while OpenCL's driver is still whole.
struct TestProcessorOwner
{
    ~TestProcessorOwner() { processor.reset(); }

    static inline std::unique_ptr<Internal::ProcessorImpl> processor;
};

BOOST_TEST_GLOBAL_FIXTURE(TestProcessorOwner);

/// The best device, without a System: for the suites of the layers below it.
inline Processor* TestProcessor()
{
    std::unique_ptr<Internal::ProcessorImpl>& processor = TestProcessorOwner::processor;
    if (processor == nullptr)
    {
        processor = std::make_unique<Internal::ProcessorImpl>(Internal::FindDevices().at(0));
        fmt::print("device: {}\n", processor->GetName());
    }
    return processor.get();
}

}
