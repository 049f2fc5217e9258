#include "Tests/Support/Rig.h"

#include <boost/algorithm/string/replace.hpp>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{
/// The body is on line 6.
std::string KernelWith(const std::string& top, const std::string& body)
{
    return "#include <OpenNetK/Kernel.h>\n" + top + "\nOPEN_NET_KERNEL_DECLARE\n{\n    OPEN_NET_KERNEL_BEGIN\n" + body +
           "\n    OPEN_NET_KERNEL_END\n}";
}
}

BOOST_AUTO_TEST_CASE(AnErrorNamesTheUsersFileAndLine)
{
    Wire wire;
    Kernel& kernel = wire.Load(wire.folder.Write("my kernel.cl", KernelWith("", "mistake;")));
    CHECK_STATUS(wire.input.SetInputFilter(&kernel), STATUS_OPEN_CL_ERROR, "my kernel.cl:6:");
    BOOST_TEST(std::string(kernel.GetBuildLog()).find("mistake") != std::string::npos);

    const std::string skipping = KernelWith("#ifdef NEVER\n#include <OpenNetK/Packet.h>\n#endif", "mistake;");
    CHECK_STATUS(wire.input.SetInputFilter(&wire.Load(wire.folder.Write("skip.cl", skipping))), STATUS_OPEN_CL_ERROR,
                 "skip.cl:8:");

    wire.folder.Write("part.h", "\n\nmistake;\n");
    CHECK_STATUS(
        wire.input.SetInputFilter(&wire.Load(wire.folder.Write("whole.cl", KernelWith("#include \"part.h\"", "")))),
        STATUS_OPEN_CL_ERROR, "part.h:3:");
}

BOOST_AUTO_TEST_CASE(WhatCannotBeAPacketKernelIsRefused)
{
    Wire wire;
    const auto build = [&](const std::string& code) {
        return wire.input.SetInputFilter(&wire.Load(wire.folder.Write("k.cl", code)));
    };
    CHECK_STATUS(build(KernelWith("", "barrier(CLK_LOCAL_MEM_FENCE);")), STATUS_OPEN_CL_ERROR, "may_not_call_barrier");
    CHECK_STATUS(build(KernelWith("OPEN_NET_COUNTER(packets)", "")), STATUS_OPEN_CL_ERROR,
                 "already has a counter 'packets'");
    CHECK_STATUS(build("kernel void Other(void) {}"), STATUS_OPEN_CL_ERROR, "OPEN_NET_KERNEL_DECLARE");
    CHECK_STATUS(build(Hex("fffe 2300 6900")), STATUS_OPEN_CL_ERROR, "UTF-16");

    Kernel kernel;
    SourceCode plain;
    CHECK_STATUS(wire.input.SetInputFilter(&kernel), STATUS_CODE_NOT_SET);
    CHECK_STATUS(wire.input.SetInputFilter(&plain), STATUS_INVALID_ARGUMENT);
    CHECK_STATUS(kernel.Define("A B", "1"), STATUS_INVALID_ARGUMENT);
    CHECK_STATUS(kernel.Define("A", "1\n2"), STATUS_INVALID_ARGUMENT);
}

BOOST_AUTO_TEST_CASE(AKernelSavedOnWindowsBuildsAndFollowsItsIncludes)
{
    Wire wire;
    const std::string code =
        KernelWith("#include \"sub folder/value.h\"",
                   "lBase[lPacketInfo->mOffset_byte] = VALUE + EXTRA;\n"
                   "lPacketInfo->mSendTo = OPEN_NET_PACKET_PROCESSED | \\\n OPEN_NET_OTHER_ADAPTERS;");
    Kernel& kernel =
        wire.Load(wire.folder.Write("two words/k.cl", "\xEF\xBB\xBF" + boost::replace_all_copy(code, "\n", "\r\n")));
    REQUIRE_OK(kernel.Define("EXTRA", "sizeof(\"a b\") * 10"));
    for (const int value : {1, 2})
    {
        wire.folder.Write("two words/sub folder/value.h",
                          "\xEF\xBB\xBF#pragma once\r\n#define VALUE " + std::to_string(value));
        REQUIRE_OK(wire.input.SetInputFilter(&kernel));
        wire.Pass(wire.input, NumberedFrames(1));
        BOOST_TEST(wire.sent.back()[0] == 40 + value);
        REQUIRE_OK(wire.input.ResetInputFilter());
    }
}
