#include "Tests/Support/Rig.h"

#include <OpenNet/Kernel_Forward.h>
#include <OpenNet/Model.h>
#include <OpenNet/PacketGenerator.h>

#include <array>
#include <atomic>
#include <csignal>
#include <thread>

using namespace OpenNet;
using namespace OpenNet::Test;

namespace
{
std::vector<sighandler_t> SignalHandlers()
{
    std::vector<sighandler_t> handlers;
    for (const int signal : {SIGINT, SIGTERM, SIGSEGV, SIGUSR1, SIGHUP})
    {
        struct sigaction action = {};
        sigaction(signal, nullptr, &action);
        handlers.push_back(action.sa_handler);
    }
    return handlers;
}

/// Before PoCL starts. A sanitizer has one for SIGSEGV.
const std::vector<sighandler_t> HandlersAtStart = SignalHandlers();

/// To adapter 1.
struct Forwarding : Wire
{
    Forwarding() { REQUIRE_OK(kernel.AddDestination(system->Adapter_Get(1))); }
    ~Forwarding() { system.reset(); }

    Kernel_Forward kernel;
};

template <typename Object>
void CheckReservedSpace(Object& object)
{
    typename Object::Config config{};
    std::ranges::fill(config.mReserved, 1);
    REQUIRE_OK(object.GetConfig(&config));
    REQUIRE_OK(object.SetConfig(config));
    if constexpr (requires { config.mFlags; })
    {
        auto flagged = config;
        flagged.mFlags.mReserved = 1;
        CHECK_STATUS(object.SetConfig(flagged), STATUS_INVALID_ARGUMENT, "reserved");
    }
    config.mReserved[sizeof(config.mReserved) - 1] = 1;
    CHECK_STATUS(object.SetConfig(config), STATUS_INVALID_ARGUMENT, "reserved");
}
}

BOOST_AUTO_TEST_CASE(ReservedSpaceIsReadAsZeroAndMustStaySo)
{
    Wire wire;
    Model model;
    CheckReservedSpace(*wire.system);
    CheckReservedSpace(*wire.processor);
    CheckReservedSpace(wire.input);
    CheckReservedSpace(model);
    CheckReservedSpace(*Owned<PacketGenerator>(PacketGenerator::Create()));
}

BOOST_AUTO_TEST_CASE(CallsOutOfOrderHaveTheirStatuses)
{
    Rig rig;
    System& system = *rig.system;
    CHECK_STATUS(system.Start(), STATUS_NO_ADAPTER_CONNECTED);
    CHECK_STATUS(system.Stop(), STATUS_SYSTEM_NOT_STARTED);
    CHECK_STATUS(system.Wait(0), STATUS_SYSTEM_NOT_STARTED);

    Adapter* adapter = nullptr;
    CHECK_STATUS(system.Adapter_Open("eth0", &adapter), STATUS_INVALID_ARGUMENT, "read:FILE");
    REQUIRE_OK(system.Adapter_Open("memory:one", &adapter));
    Kernel_Forward kernel;
    unsigned number = 0;
    CHECK_STATUS(adapter->GetAdapterNo(&number), STATUS_ADAPTER_NOT_CONNECTED);
    CHECK_STATUS(adapter->SetInputFilter(&kernel), STATUS_ADAPTER_NOT_CONNECTED);
    CHECK_STATUS(system.Adapter_Connect(nullptr), STATUS_NOT_ALLOWED_NULL_ARGUMENT);
    CHECK_STATUS(system.Adapter_Connect(reinterpret_cast<Adapter*>(8)), STATUS_INVALID_ADAPTER);
    CHECK_STATUS(Rig().system->Adapter_Connect(adapter), STATUS_INVALID_ADAPTER);
    REQUIRE_OK(system.Adapter_Connect(adapter));
    CHECK_STATUS(system.Adapter_Connect(adapter), STATUS_ADAPTER_ALREADY_CONNECTED);

    CHECK_STATUS(adapter->SetInputFilter(&kernel), STATUS_PROCESSOR_NOT_SET);
    CHECK_STATUS(adapter->ResetProcessor(), STATUS_PROCESSOR_NOT_SET);
    REQUIRE_OK(adapter->SetProcessor(rig.processor));
    CHECK_STATUS(adapter->SetProcessor(rig.processor), STATUS_PROCESSOR_ALREADY_SET);
    CHECK_STATUS(adapter->ResetInputFilter(), STATUS_FILTER_NOT_SET);
    REQUIRE_OK(adapter->SetInputFilter(&kernel));
    CHECK_STATUS(adapter->SetInputFilter(&kernel), STATUS_FILTER_ALREADY_SET);
    CHECK_STATUS(adapter->ResetProcessor(), STATUS_FILTER_SET);
    Model model;
    CHECK_STATUS(adapter->SetModel(&model), STATUS_MODEL_NOT_LOADED);
    CHECK_STATUS(adapter->SetMatch("tcp prot 80"), STATUS_INVALID_ARGUMENT, "syntax error");
    const Adapter::Packet packet{"x", 1, 0};
    CHECK_STATUS(adapter->Packet_Submit(&packet, 1), STATUS_SYSTEM_NOT_STARTED);

    REQUIRE_OK(system.Start(System::START_FLAG_LOOPBACK));
    CHECK_STATUS(system.Start(), STATUS_SYSTEM_ALREADY_STARTED);
    CHECK_STATUS(system.Wait(1), STATUS_TIMEOUT);
    CHECK_STATUS(adapter->ResetInputFilter(), STATUS_ADAPTER_RUNNING);
    CHECK_STATUS(adapter->ResetConfig(), STATUS_ADAPTER_RUNNING);
    BOOST_TEST(Displayed([&](FILE* out) { return system.Display(out); }).find("running") != std::string::npos);
    BOOST_TEST(Displayed([&](FILE* out) { return adapter->Display(out); }).find("Filter: Kernel_Forward") !=
               std::string::npos);
    REQUIRE_OK(system.Stop());
    REQUIRE_OK(adapter->ResetInputFilter());
    REQUIRE_OK(adapter->ResetProcessor());

    for (unsigned i = 1; i < 30; ++i)
        REQUIRE_OK(rig.Add("memory:more").GetAdapterNo(&number));
    BOOST_TEST(number == 29U);
    REQUIRE_OK(system.Adapter_Open("memory:last", &adapter));
    CHECK_STATUS(system.Adapter_Connect(adapter), STATUS_TOO_MANY_ADAPTERS);
    BOOST_TEST(
        (system.Adapter_Get(31) == nullptr && system.Kernel_Get(0) == nullptr && system.Processor_Get(99) == nullptr));
}

BOOST_AUTO_TEST_CASE(ConfigurationsAreChecked)
{
    Wire wire;
    System::Info info{};
    System::Config config{};
    REQUIRE_OK(wire.system->GetInfo(&info));
    REQUIRE_OK(wire.system->GetConfig(&config));
    BOOST_TEST((info.mSystemId != 0 && config.mPacketSize_byte == 262144));
    CHECK_STATUS(wire.system->SetConfig({63, 0, {}}), STATUS_PACKET_TOO_SMALL);
    CHECK_STATUS(wire.system->SetConfig({262145, 0, {}}), STATUS_PACKET_TOO_LARGE);
    REQUIRE_OK(wire.system->SetConfig({1500, 0, {}}));
    wire.config.mPacketSize_byte = 1501;
    CHECK_STATUS(wire.input.SetConfig(wire.config), STATUS_PACKET_TOO_LARGE);
    CHECK_STATUS(wire.input.SetConfig(Batches(65)), STATUS_INVALID_ARGUMENT);

    Adapter::State state{};
    REQUIRE_OK(wire.system->Adapter_Get(1)->GetState(&state));
    BOOST_TEST((state.mFlags.mLinkUp == 1 && state.mAdapterNo == 1));
    BOOST_TEST(
        Displayed([&](FILE* out) { return wire.processor->Display(out); }).starts_with(wire.processor->GetName()));
    BOOST_TEST(Displayed([](FILE* out) {
                   Processor::Info named{};
                   named.mName[0] = 'X';
                   return Processor::Display(named, out);
               }).starts_with("X\n"));
}

BOOST_AUTO_TEST_CASE(CreateOpensTheAdaptersInTheEnvironment)
{
    setenv("OPENNET_ADAPTERS", "memory:a; memory:b;", 1);
    const Owned<System> system(System::Create());
    setenv("OPENNET_ADAPTERS", "read:/nowhere.pcap", 1);
    BOOST_TEST(System::Create() == nullptr);
    unsetenv("OPENNET_ADAPTERS");
    BOOST_TEST(std::string(Status_GetLastMessage()).find("/nowhere.pcap") != std::string::npos);
    BOOST_TEST(system->Adapter_GetCount() == 2U);
    BOOST_TEST(system->Adapter_Get(1)->GetName() == "memory:b");
}

BOOST_AUTO_TEST_CASE(TheHostKeepsItsSignalHandlers)
{
    Forwarding wire;
    REQUIRE_OK(wire.input.SetInputFilter(&wire.kernel));
    wire.Pass(wire.input, NumberedFrames(1));
    BOOST_TEST((SignalHandlers() == HandlersAtStart));
}

BOOST_AUTO_TEST_CASE(ObjectsEndInAnyOrder)
{
    for (std::string order = "bks"; std::ranges::next_permutation(order).found;)
    {
        Wire wire;
        auto kernel = std::make_unique<Kernel>();
        auto buffer = wire.Upload("word");
        REQUIRE_OK(kernel->SetCode("Tests/Pipeline/stamp.cl"));
        REQUIRE_OK(kernel->SetStaticUserArgument(1, buffer.get()));
        REQUIRE_OK(kernel->SetStaticUserArgument(2, buffer.get()));
        REQUIRE_OK(wire.input.SetInputFilter(kernel.get()));
        wire.Pass(wire.input, NumberedFrames(5));
        for (const char next : order)
        {
            next == 'b' ? buffer.reset() : next == 'k' ? kernel.reset() : wire.system.reset();
            BOOST_TEST((kernel == nullptr || Count(*kernel, "stamped") == 5));
            BOOST_TEST((buffer == nullptr || buffer->Clear() == STATUS_OK));
            BOOST_TEST((wire.system == nullptr || wire.system->Kernel_GetCount() == (kernel != nullptr)));
        }
    }
}

BOOST_AUTO_TEST_CASE(AUserBufferChecksItsRanges)
{
    const Rig rig;
    BOOST_TEST(rig.processor->AllocateUserBuffer(0) == nullptr);
    const Owned<UserBuffer> buffer(rig.processor->AllocateUserBuffer(8));
    std::string content(8, 'x');
    REQUIRE_OK(buffer->Write(5, "abc", 3));
    REQUIRE_OK(buffer->Read(0, content.data(), 8));
    BOOST_TEST(content == Hex("0000000000 616263"));
    CHECK_STATUS(buffer->Read(8, content.data(), 1), STATUS_INVALID_OFFSET);
    CHECK_STATUS(buffer->Write(1, content.data(), 0xffffffff), STATUS_INVALID_SIZE);
    CHECK_STATUS(buffer->Read(0, nullptr, 1), STATUS_NOT_ALLOWED_NULL_ARGUMENT);
    REQUIRE_OK(buffer->Clear());
    REQUIRE_OK(buffer->Read(0, content.data(), 8));
    BOOST_TEST(content == std::string(8, '\0'));
}

BOOST_AUTO_TEST_CASE(ReadingWithResetLosesNoCount)
{
    Forwarding wire;
    REQUIRE_OK(wire.input.SetInputFilter(&wire.kernel));
    REQUIRE_OK(wire.system->Start());
    std::atomic<bool> done = false;
    const std::jthread feeder([&] {
        for (int i = 0; i < 200; ++i)
            Rig::Submit(wire.input, NumberedFrames(100));
        wire.system->Stop();
        done = true;
    });

    std::array<unsigned, 2> values{};
    unsigned written = 0;
    unsigned received = 0;
    for (bool last = false; !last; received += values[0])
    {
        last = done;
        REQUIRE_OK(wire.input.GetStatistics(values.data(), 7, &written, true));
    }
    BOOST_TEST((received == 20000 && written == 4 && values[1] == 0));
    BOOST_TEST(Count(wire.input, "forwarded") == 0U);

    std::uint64_t value = 0;
    CHECK_STATUS(wire.input.GetCounter("rx_pakets", &value), STATUS_UNKNOWN_COUNTER, "rx_packets");
    values = {0, 9};
    BOOST_TEST(Displayed([&](FILE* out) { return wire.input.DisplayStatistics(values.data(), 8, out); }) ==
               "  rx_bytes                          9 bytes\n");
    BOOST_TEST(Displayed([&](FILE* out) { return wire.input.DisplayStatistics(values.data(), 8, out, 3); }).empty());
}

BOOST_AUTO_TEST_CASE(ACaptureGoesOnWhereItWasAfterEachLimit)
{
    for (const Adapter::Config& path : EveryPath())
    {
        Rig rig;
        const auto packets = AsPackets(NumberedFrames(1000));
        Adapter& input = rig.Add("read:" + WritePcap(rig.folder / "in", packets));
        Kernel_Forward kernel;
        REQUIRE_OK(kernel.AddDestination(&rig.Add("write:" + rig.folder / "out")));
        REQUIRE_OK(input.SetInputFilter(&kernel));
        REQUIRE_OK(rig.system->SetConfig({262144, 301, {}}));
        for (const long expected : {301, 602, 903, 1000, 1000})
        {
            rig.Drain();
            BOOST_TEST((ReadPcap(rig.folder / "out") == std::vector(packets.begin(), packets.begin() + expected)));
            REQUIRE_OK(input.SetConfig(path));
        }
    }
}
