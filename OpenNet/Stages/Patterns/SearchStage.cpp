#include "OpenNet/Stages/Patterns/SearchStage.h"

#include <cstdlib>

namespace OpenNet::Internal
{

namespace
{

/// This many work-groups fill a PCIe 5 link.
constexpr std::size_t MostSearchGroups = 256;
/// The column of matches is wide, and the host should find it in its cache.
constexpr unsigned LargestSearchBatch = 8192;

class SearchRunner final : public DeviceRunner
{
public:
    explicit SearchRunner(cl::Kernel kernel) : mKernel(std::move(kernel)) {}

    void Prepare(const BatchLaunch& launch) override { Launch(launch); }
    void Enqueue(const Batch& /*batch*/, const BatchLaunch& launch) override { Launch(launch); }

private:
    void Launch(const BatchLaunch& launch) const
    {
        const std::size_t groups = std::min<std::size_t>(DivideUp(launch.count, SEARCH_PACKETS), MostSearchGroups);
        Check(launch.queue.enqueueNDRangeKernel(mKernel, {0, launch.row}, {groups * SEARCH_GROUP, 1}, {SEARCH_GROUP, 1},
                                                nullptr, launch.done),
              "searching for strings");
    }

    cl::Kernel mKernel;
};

class SearchStage final : public Stage
{
public:
    SearchStage(std::shared_ptr<const CompiledPatterns> patterns, Device& device)
        : mPatterns(std::move(patterns)), mTable(mPatterns->strings.value()),
          mFilter(device.Upload(std::as_bytes(std::span(mTable.filter)))),
          mBuckets(device.Upload(std::as_bytes(std::span(mTable.buckets)))),
          mEntries(device.Upload(std::as_bytes(std::span(mTable.entries)))),
          mTexts(device.Upload(std::as_bytes(std::span(mTable.texts))))
    {
    }

    std::string Name() const override { return "the string search"; }

    StageNeeds Needs(const Device& /*device*/) const override
    {
        return {.reads = Columns().set(OPEN_NET_COLUMN_LAYERS),
                .writes = Columns().set(OPEN_NET_COLUMN_MATCH_QTYS).set(OPEN_NET_COLUMN_MATCHES),
                .maxBatchSize = LargestSearchBatch};
    }

    std::unique_ptr<DeviceRunner> MakeDeviceRunner(const RunnerContext& context) const override
    {
        cl::Kernel kernel = context.device->LibraryKernel("Stages/search.cl", "SearchStrings");
        SetArguments(kernel, context.arena, mFilter, cl_uint{mTable.keySizes}, mBuckets, cl_uint{mTable.bucketBits},
                     mEntries, mTexts);
        return std::make_unique<SearchRunner>(kernel);
    }

private:
    std::shared_ptr<const CompiledPatterns> mPatterns;
    const StringTable& mTable;
    cl::Buffer mFilter;
    cl::Buffer mBuckets;
    cl::Buffer mEntries;
    cl::Buffer mTexts;
};

}

bool SearchesOnDevice(const CompiledPatterns& patterns, const Device& device)
{
    constexpr std::size_t LocalMemoryNeeded = 48 << 10;
    const char* const variable = std::getenv("OPENNET_PATTERN_SEARCH");
    const std::string_view choice = variable != nullptr ? variable : "";
    return patterns.strings && (choice == "device" || (choice != "host" && device.IsGpu())) &&
           device.Handle().getInfo<CL_DEVICE_LOCAL_MEM_SIZE>() >= LocalMemoryNeeded &&
           device.Handle().getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>() >= SEARCH_GROUP;
}

std::shared_ptr<const Stage> MakeSearchStage(std::shared_ptr<const CompiledPatterns> patterns, Device& device)
{
    return std::make_shared<SearchStage>(std::move(patterns), device);
}

}
