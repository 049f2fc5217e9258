#include "OpenNet/Pipeline/Private.h"

#include "OpenNet/Core/OutputFile.h"
#include "OpenNet/Device/Includes.h"
#include "OpenNet/Pipeline/Bpf.h"
#include "OpenNet/Pipeline/Changes.h"

#include <filesystem>

namespace OpenNet::Private
{

using namespace Internal;

namespace
{

/// Stands in for a model, so that rows are gathered and nothing is computed from them.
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
        return std::make_unique<Runner>(Rows{device->Allocate(maxRows * stride), 0, stride});
    }

private:
    struct Runner final : RowRunner
    {
        explicit Runner(Rows made) : rows(std::move(made)) {}

        Rows Input() const override { return rows; }
        Rows Output() const override { return rows; }
        RowElement OutputElement() const override { return {}; }
        void Enqueue(const cl::CommandQueue& /*queue*/, unsigned /*rowQty*/) override {}

        Rows rows;
    };

    unsigned mSize;
};

}

Status Watch(Adapter* adapter, const Watcher& watcher)
{
    return Change(adapter, [&](AdapterImpl& self) { self.ChangeWatcher(watcher); });
}

Status SetClassPolicy(Adapter* adapter, const std::vector<std::string>& labels, bool keep, float threshold)
{
    return ChangeSteps(adapter, [&](AdapterImpl&, Steps& steps) { steps.policy = {labels, keep, threshold}; });
}

Status ExportRows(Adapter* adapter, unsigned size, Model::InputFrom from)
{
    return ChangeSteps(adapter, [&](AdapterImpl&, Steps& steps) {
        steps.exportRows = true;
        if (steps.model.function != nullptr)
            return;
        RequirePacketSize(size, 1, MaxPacketSize);
        steps.model = {std::make_shared<RowsOnly>(size), from, {}};
    });
}

Status SetMirror(Adapter* adapter, Adapter* mirror)
{
    return Change(adapter, [&](AdapterImpl& self) {
        Require(self.GetReception() == nullptr, STATUS_ADAPTER_RUNNING);
        self.mirror = &AdapterImpl::Of(NotNull(mirror));
    });
}

Status CheckMatch(const std::string& expression, std::uint16_t linkType)
{
    return Guard([&] { TranslateExpression(expression, linkType); });
}

Status CheckFiles(System* system, const std::vector<std::string>& read, const std::vector<std::string>& written)
{
    return Guard([&] { SystemImpl::Of(NotNull(system)).CheckFiles(read, written); });
}

}
