#include "OpenNet/Stages/Parse/ParseStage.h"

namespace OpenNet::Internal
{

namespace
{

/// Does what Kernels/Stages/parse.cl does, with the same parser.
class HostParser final : public HostRunner
{
public:
    explicit HostParser(bool dropsUnparsed) : mDropsUnparsed(dropsUnparsed) {}

    void Run(Batch& batch) override
    {
        OpenNet_Layers* const column = batch.Layers();
        for (unsigned i = 0; i < batch.count; ++i)
        {
            if (!batch.IsOpen(i))
                continue;
            const OpenNet_Layers layers =
                Packet_Parse(reinterpret_cast<const unsigned char*>(batch.base), &batch.infos[i]);
            if (column != nullptr)
                column[i] = layers;
            if (layers.mUnparsed)
                batch.infos[i].mEvents |= OPEN_NET_UNPARSED_MARK;
            if (layers.mUnparsed && mDropsUnparsed)
                batch.Decide(i, OPEN_NET_REASON_UNPARSED);
        }
    }

private:
    bool mDropsUnparsed;
};

class ParseStage final : public Stage
{
public:
    explicit ParseStage(bool dropsUnparsed) : mDropsUnparsed(dropsUnparsed) {}

    std::string Name() const override { return "the parser"; }

    StageNeeds Needs(const Device& /*device*/) const override
    {
        return {.place = Place::Either, .writes = Columns().set(OPEN_NET_COLUMN_LAYERS)};
    }

    std::unique_ptr<HostRunner> MakeHostRunner(const RunnerContext& /*context*/) const override
    {
        return std::make_unique<HostParser>(mDropsUnparsed);
    }

    std::unique_ptr<DeviceRunner> MakeDeviceRunner(const RunnerContext& context) const override
    {
        cl::Kernel kernel = context.device->LibraryKernel("Stages/parse.cl", "Parse");
        SetArguments(kernel, context.arena, cl_uint{mDropsUnparsed});
        return std::make_unique<SingleKernelRunner>(kernel, "parsing packets");
    }

private:
    bool mDropsUnparsed;
};

}

std::shared_ptr<const Stage> MakeParseStage(bool dropsUnparsed)
{
    return std::make_shared<ParseStage>(dropsUnparsed);
}

}
