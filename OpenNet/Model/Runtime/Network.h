#pragma once

#include "OpenNet/Model/Plan.h"
#include "OpenNet/Tensor/RowFunction.h"

#include <map>

namespace OpenNet::Internal::Neural
{

/// Makes a plan executable, by building and caching a kernel group for each device and batch size.
class Network final : public RowFunction
{
public:
    explicit Network(Plan plan);
    ~Network() override;

    [[nodiscard]] const Plan& GetPlan() const { return mPlan; }

    [[nodiscard]] unsigned InputSize() const override;
    [[nodiscard]] unsigned OutputSize() const override;
    [[nodiscard]] unsigned MaxRows(const Device& device) const override;
    [[nodiscard]] std::unique_ptr<RowRunner> MakeRunner(const std::shared_ptr<Device>& device,
                                                        unsigned maxRows) const override;

private:
    struct OnDevice;

    const Plan mPlan;
    mutable std::mutex mMutex;
    mutable std::map<const Device*, std::unique_ptr<OnDevice>> mDevices;
};

}
