#include "OpenNet/Stages/Parse/ParseStage.h"

#include "OpenNet/Stages/Parse/Tunnels.h"

namespace OpenNet::Internal
{

namespace
{

/// Does what Kernels/Stages/parse.cl does, with the same parser, and can also look into tunnels.
class HostParser final : public HostRunner
{
public:
    explicit HostParser(const ParseSettings& settings) : mSettings(settings) {}

    void Run(Batch& batch) override
    {
        const auto* const base = reinterpret_cast<const unsigned char*>(batch.base);
        OpenNet_Layers* const column = batch.Layers();
        Tunnels* const tunnelColumn = batch.TunnelColumn();
        OpenNet_Layers spare;
        for (unsigned i = 0; i < batch.count; ++i)
        {
            // A large batch's frames have left the cache by now.
            __builtin_prefetch(base + batch.infos[std::min(i + 24, batch.count - 1)].mOffset_byte);
            OpenNet_Layers& layers = column != nullptr ? column[i] : spare;
            layers = batch.IsOpen(i) ? Packet_Parse(base, &batch.infos[i]) : OpenNet_Layers{};
            if (mSettings.entersTunnels)
                if (const Tunnels tunnels = EnterTunnels(base + batch.infos[i].mOffset_byte, layers);
                    tunnelColumn != nullptr)
                    tunnelColumn[i] = tunnels;
            if (layers.mUnparsed && !mSettings.leavesUnparsed)
                batch.MarkUnparsed(i, mSettings.dropsUnparsed);
        }
    }

private:
    ParseSettings mSettings;
};

class ParseStage final : public Stage
{
public:
    explicit ParseStage(const ParseSettings& settings) : mSettings(settings) {}

    std::string Name() const override { return "the parser"; }

    StageNeeds Needs(const Device& /*device*/) const override
    {
        return {.place = mSettings.entersTunnels ? Place::Host : Place::Either,
                .writes = Columns().set(OPEN_NET_COLUMN_LAYERS).set(OPEN_NET_COLUMN_TUNNELS, mSettings.entersTunnels)};
    }

    void AddTo(Legend& legend) const override { legend.entersTunnels = mSettings.entersTunnels; }

    std::unique_ptr<HostRunner> MakeHostRunner(const RunnerContext& /*context*/) const override
    {
        return std::make_unique<HostParser>(mSettings);
    }

    std::unique_ptr<DeviceRunner> MakeDeviceRunner(const RunnerContext& context) const override
    {
        cl::Kernel kernel = context.device->LibraryKernel("Stages/parse.cl", "Parse");
        SetArguments(kernel, context.arena, cl_uint{mSettings.dropsUnparsed});
        return std::make_unique<SingleKernelRunner>(kernel, "parsing packets");
    }

private:
    ParseSettings mSettings;
};

}

std::shared_ptr<const Stage> MakeParseStage(const ParseSettings& settings)
{
    return std::make_shared<ParseStage>(settings);
}

}
