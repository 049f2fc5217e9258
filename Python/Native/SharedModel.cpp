#include "Python/Native/SharedModel.h"

#include <OpenNet/Adapter.h>

#include <chrono>

namespace OpenNet::Python
{

SharedModel::SharedModel(const std::string& path, const std::optional<std::string>& output,
                         const std::optional<std::string>& names, std::optional<unsigned> from,
                         std::optional<float> scale)
{
    Model::Config config{};
    const auto configure = [&] {
        Check(mModel.GetConfig(&config));
        config.mInputFrom = static_cast<Model::InputFrom>(from.value_or(config.mInputFrom));
        config.mInputScale = scale.value_or(config.mInputScale);
        Check(mModel.SetConfig(config));
    };
    // The load depends on the configuration, and the file's metadata must not overrule it.
    configure();
    Check(mModel.SelectOutput(output ? output->c_str() : nullptr));
    Check(mModel.Load(path.c_str()));
    configure();
    if (names)
        Check(mModel.SetLabels(names->c_str()));

    while (const char* const label = mModel.GetLabel(labels.size()))
        labels.emplace_back(label);
    inputFrom = config.mInputFrom;
    inputSize = mModel.GetInputSize();
    outputSize = mModel.GetOutputSize();
}

void SharedModel::GiveTo(Adapter& adapter)
{
    const std::scoped_lock lock(mMutex);
    Check(adapter.SetModel(&mModel));
}

void SharedModel::Run(const Machine& machine, const std::uint8_t* rows, std::size_t rowQty, float* outputs)
{
    using Clock = std::chrono::steady_clock;
    constexpr std::size_t LargestPart = 1 << 20;
    for (std::size_t done = 0, part = 256; done < rowQty; CheckSignals())
    {
        const std::scoped_lock lock(mMutex);
        const std::size_t count = std::min(part, rowQty - done);
        const Clock::time_point start = Clock::now();
        Check(mModel.Run(machine.processor, rows + done * inputSize, count, outputs + done * outputSize));
        done += count;
        if (Clock::now() - start < std::chrono::milliseconds(50))
            part = std::min(4 * part, LargestPart);
    }
}

}
