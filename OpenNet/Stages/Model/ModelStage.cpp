#include "OpenNet/Stages/Model/ModelStage.h"

#include <cmath>
#include <numeric>
#include <set>

namespace OpenNet::Internal
{

namespace
{

/// The work-items in a group of the wide gather, and the packets that they share.
constexpr std::size_t WideGroup = 256;
constexpr std::size_t WidePackets = 32;
/// This many groups about fill a PCIe 5 link. More would only keep the multiplies of other batches off the device.
constexpr std::size_t MostWideGroups = 32;
/// Neighbouring packets often have one class, and would wait for each other if they added to the same number.
constexpr unsigned TallyWays = 4;

std::string ClassCounterName(const std::string& label)
{
    return "class_" + label;
}

class ModelRunner final : public DeviceRunner
{
public:
    ModelRunner(const ModelSnapshot& model, bool keepsInputs, const RunnerContext& context)
        : mNetwork(model.function->MakeRunner(context.device, context.capacity)), mInput(mNetwork->Input()),
          mWidth(model.function->InputSize()),
          mWide(context.device->IsGpu() && mInput.offset % 16 == 0 && mInput.stride % 16 == 0 &&
                context.device->Handle().getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>() >= WideGroup),
          mSizes(context.device->Allocate(context.capacity * sizeof(cl_uint))),
          mKeptInputs(keepsInputs ? context.capacity * mInput.stride : 0), mTally((model.labels.size() + 1) * TallyWays)
    {
        Device& device = *context.device;
        mGather = device.LibraryKernel("Stages/gather.cl", "Gather",
                                       (mWide ? fmt::format("-DWIDE={} -DPACKETS={}", WideGroup, WidePackets) : "") +
                                           (context.columns[OPEN_NET_COLUMN_LAYERS] ? " -DHAS_LAYERS" : ""));
        SetArguments(mGather, context.arena, cl_uint{model.inputFrom}, mWidth, mInput.buffer, cl_ulong{mInput.offset},
                     cl_ulong{mInput.stride}, mSizes);

        const Rows output = mNetwork->Output();
        const RowElement element = mNetwork->OutputElement();
        mClassify = device.LibraryKernel("Stages/classify.cl", "Classify", fmt::format("-DELEMENT={}", element.type));
        SetArguments(mClassify, context.arena, mSizes, output.buffer, cl_ulong{output.offset}, cl_ulong{output.stride},
                     element.scale, element.zeroPoint, model.Boundary().value_or(NAN));
        for (const std::string& label : model.labels)
            mClassTotals.push_back(&context.counters[ClassCounterName(label)]);
    }

    void Prepare(const BatchLaunch& launch) override { EnqueueRows(launch, {}); }

    void Begin(Batch& batch, OpenNet_Batch& /*row*/) override
    {
        if (batch.selectedQty != batch.count)
            std::fill_n(batch.Results(), batch.count, OpenNet_Result{-1, 0});
        batch.inputs = {mKeptInputs.empty() ? nullptr : mKeptInputs.data(), mInput.stride, mWidth};
    }

    void Enqueue(const Batch& batch, const BatchLaunch& launch) override
    {
        EnqueueRows({launch.queue, launch.row, batch.selectedQty, launch.done}, batch.joinedInputs);
    }

    void Count(Batch& batch, unsigned /*decidedEarly*/) override
    {
        const OpenNet_Result* const results = batch.Results();
        const std::size_t classQty = mClassTotals.size();
        unsigned* const tally = mTally.data();
        for (unsigned i = 0, count = classQty != 0 ? batch.count : 0; i < count; ++i)
            ++tally[std::min(static_cast<std::size_t>(results[i].mClass), classQty) * TallyWays + i % TallyWays];
        for (std::size_t i = 0; i < classQty; ++i)
            *mClassTotals[i] += std::reduce(tally + i * TallyWays, tally + (i + 1) * TallyWays);
        std::ranges::fill(mTally, 0);
    }

private:
    void EnqueueRows(const BatchLaunch& launch, std::span<const JoinedInput> joined)
    {
        const std::size_t groups = std::min(DivideUp(launch.count, WidePackets), MostWideGroups);
        Check(mWide
                  ? launch.queue.enqueueNDRangeKernel(mGather, {0, launch.row}, {groups * WideGroup, 1}, {WideGroup, 1})
                  : launch.Enqueue(mGather),
              "gathering payloads");
        WriteJoinedInputs(launch.queue, joined);
        if (!mKeptInputs.empty() && !launch.OnlyPrepares())
            Check(launch.queue.enqueueReadBuffer(mInput.buffer, CL_FALSE, mInput.offset,
                                                 (launch.count - 1) * mInput.stride + mWidth, mKeptInputs.data()),
                  "reading a model's input");
        mNetwork->Enqueue(launch.queue, launch.OnlyPrepares() ? 1 : launch.count);
        Check(launch.Enqueue(mClassify, launch.done), "classifying packets");
    }

    /// Neighbouring rows take one write.
    void WriteJoinedInputs(const cl::CommandQueue& queue, std::span<const JoinedInput> joined)
    {
        mJoinedRows.resize(joined.size() * mInput.stride);
        for (std::size_t first = 0, i = 0; i < joined.size(); ++i)
        {
            joined[i].bytes.copy(&mJoinedRows[i * mInput.stride], mWidth);
            if (i + 1 < joined.size() && joined[i + 1].place == joined[i].place + 1)
                continue;
            Check(queue.enqueueWriteBuffer(mInput.buffer, CL_FALSE, mInput.offset + joined[first].place * mInput.stride,
                                           (i - first) * mInput.stride + mWidth, &mJoinedRows[first * mInput.stride]),
                  "writing a model's input");
            first = i + 1;
        }
    }

    std::unique_ptr<RowRunner> mNetwork;
    Rows mInput;
    unsigned mWidth;
    /// Whether the gather is the one for a device that reads packets over PCIe.
    bool mWide;
    /// The bytes that each row took from its packet.
    cl::Buffer mSizes;
    cl::Kernel mGather;
    cl::Kernel mClassify;
    std::string mJoinedRows;
    std::vector<std::byte> mKeptInputs;
    /// By class: one batch's packets, with those that have none last, and the adapter's total.
    std::vector<unsigned> mTally;
    std::vector<Counter*> mClassTotals;
};

class ModelStage final : public Stage
{
public:
    ModelStage(ModelSnapshot model, bool keepsInputs) : mModel(std::move(model)), mKeepsInputs(keepsInputs) {}

    std::string Name() const override { return mModel.origin.name; }

    StageNeeds Needs(const Device& device) const override
    {
        return {.reads = Columns()
                             .set(OPEN_NET_COLUMN_SELECTION)
                             .set(OPEN_NET_COLUMN_LAYERS, mModel.inputFrom != Model::INPUT_FROM_FRAME),
                .writes = Columns().set(OPEN_NET_COLUMN_RESULTS).set(OPEN_NET_COLUMN_OUTPUTS),
                .readsAfterwards = Columns().set(OPEN_NET_COLUMN_RESULTS),
                .outputQty = mModel.function->OutputSize(),
                .maxBatchSize = mModel.function->MaxRows(device),
                .payloadReach = mModel.function->InputSize()};
    }

    std::vector<CounterDescription> Counters() const override
    {
        std::vector<CounterDescription> counters;
        std::set<std::string_view> seen;
        for (const std::string& label : mModel.labels)
            if (seen.insert(label).second)
                counters.push_back({ClassCounterName(label), "", 1});
        return counters;
    }

    void AddTo(Legend& legend) const override { legend.labels = mModel.labels; }

    std::unique_ptr<DeviceRunner> MakeDeviceRunner(const RunnerContext& context) const override
    {
        return std::make_unique<ModelRunner>(mModel, mKeepsInputs, context);
    }

private:
    ModelSnapshot mModel;
    bool mKeepsInputs;
};

class RowsOnly final : public RowFunction
{
public:
    explicit RowsOnly(unsigned size) : mSize(size) {}

    unsigned InputSize() const override { return mSize; }
    unsigned OutputSize() const override { return 0; }
    unsigned MaxRows(const Device& /*device*/) const override { return std::max((16U << 20) / mSize, 1U); }

    std::unique_ptr<RowRunner> MakeRunner(const std::shared_ptr<Device>& device, unsigned maxRows) const override
    {
        const std::size_t stride = RoundUp(mSize, 16);
        return std::make_unique<Gatherer>(Rows{device->Allocate(maxRows * stride), 0, stride});
    }

private:
    struct Gatherer final : RowRunner
    {
        explicit Gatherer(Rows made) : rows(std::move(made)) {}

        Rows Input() const override { return rows; }
        Rows Output() const override { return rows; }
        RowElement OutputElement() const override { return {}; }
        void Enqueue(const cl::CommandQueue& /*queue*/, unsigned /*rowQty*/) override {}

        Rows rows;
    };

    unsigned mSize;
};

}

std::shared_ptr<const Stage> MakeModelStage(ModelSnapshot model, bool keepsInputs)
{
    return std::make_shared<ModelStage>(std::move(model), keepsInputs);
}

ModelSnapshot RowsWithoutModel(unsigned size, Model::InputFrom from)
{
    return {std::make_shared<RowsOnly>(size), from, {}};
}

}
