#include "Tests/Support/Rig.h"

#include <fmt/core.h>

#include <mutex>

namespace OpenNet::Test
{

std::uint64_t Count(StatisticsProvider& provider, const char* name)
{
    std::uint64_t value = 0;
    if (provider.GetCounter(name, &value) != STATUS_OK)
        throw std::runtime_error(Status_GetLastMessage());
    return value;
}

void CheckAccounted(Adapter& adapter)
{
    std::uint64_t settled = Count(adapter, "forwarded");
    for (unsigned i = 0; i < adapter.GetStatisticsQty(); ++i)
        if (const std::string name = adapter.GetStatisticsDescriptions()[i].mName; name.starts_with("drop_"))
            settled += Count(adapter, name.c_str());
    BOOST_TEST(settled == Count(adapter, "rx_packets"));
}

std::string Displayed(const std::function<Status(FILE*)>& display)
{
    CHECK_STATUS(display(nullptr), STATUS_NOT_ALLOWED_NULL_ARGUMENT);
    const Folder folder;
    FILE* file = std::fopen((folder / "text").c_str(), "w");
    CHECK_STATUS(display(file), STATUS_OK);
    std::fclose(file);
    return ReadFile(folder / "text");
}

Rig::Rig() : system(System::Create())
{
    BOOST_REQUIRE(system != nullptr);
    processor = system->Processor_Get(0);
    BOOST_REQUIRE(processor != nullptr);
    static std::once_flag named;
    std::call_once(named, [this] { fmt::print("device: {}\n", processor->GetName()); });
}

Rig::~Rig()
{
    system.reset();
}

Adapter& Rig::Add(const std::string& description)
{
    Adapter* adapter = nullptr;
    REQUIRE_OK(system->Adapter_Open(description.c_str(), &adapter));
    REQUIRE_OK(system->Adapter_Connect(adapter));
    REQUIRE_OK(adapter->SetProcessor(processor));
    REQUIRE_OK(adapter->SetConfig(config));
    return *adapter;
}

Frames& Rig::AddSink()
{
    const auto collect = [](void* frames, const Adapter::Packet* packets, unsigned count) {
        for (unsigned i = 0; i < count; ++i)
            static_cast<Frames*>(frames)->emplace_back(static_cast<const char*>(packets[i].mData),
                                                       packets[i].mSize_byte);
    };
    REQUIRE_OK(Add("memory:sink").Packet_RegisterCallback(collect, &mSinks.emplace_back()));
    return mSinks.back();
}

Kernel& Rig::Load(const std::string& path)
{
    REQUIRE_OK(mKernels.emplace_back().SetCode(path.c_str()));
    return mKernels.back();
}

Owned<UserBuffer> Rig::Upload(const std::string& content)
{
    Owned<UserBuffer> buffer(processor->AllocateUserBuffer(content.size()));
    BOOST_REQUIRE(buffer != nullptr);
    REQUIRE_OK(buffer->Write(0, content.data(), content.size()));
    return buffer;
}

void Rig::Submit(Adapter& adapter, const Frames& frames)
{
    std::vector<Adapter::Packet> packets;
    for (const std::string& frame : frames)
        packets.push_back({frame.data(), static_cast<unsigned>(frame.size()), 0});
    if (adapter.Packet_Submit(packets.data(), packets.size()) != STATUS_OK)
        throw std::runtime_error(Status_GetLastMessage());
}

void Rig::Pass(Adapter& adapter, const Frames& frames)
{
    REQUIRE_OK(system->Start());
    Submit(adapter, frames);
    REQUIRE_OK(system->Stop());
    CheckAccounted(adapter);
}

void Rig::Drain()
{
    REQUIRE_OK(system->Start());
    REQUIRE_OK(system->Wait(120'000));
    REQUIRE_OK(system->Stop());
    for (unsigned i = 0; i < system->Adapter_GetCount(); ++i)
        CheckAccounted(*system->Adapter_Get(i));
}

Adapter::Config Batches(unsigned count, unsigned size)
{
    Adapter::Config config{};
    config.mBufferQty = count;
    config.mBatchSize = size;
    return config;
}

std::vector<Adapter::Config> EveryPath()
{
    std::vector<Adapter::Config> configs(4);
    for (std::size_t i = 0; i < configs.size(); ++i)
    {
        configs[i].mFlags.mStaged = i % 2;
        configs[i].mBufferQty = i < 2 ? 1 : 3;
        configs[i].mBatchSize = i < 2 ? 0 : 37;
    }
    return configs;
}

}
