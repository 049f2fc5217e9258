#pragma once

#include "OpenNet/Port/Port.h"

namespace OpenNet::Internal
{

/// Takes the frame check sequences that a capture has declared off a delivery's frames, for as long as it lives.
class WithoutFcs
{
public:
    explicit WithoutFcs(const Delivery& delivery) : mBatch(delivery.batch)
    {
        for (const std::uint32_t packet : delivery.packets)
        {
            // A snap length may have cut it off already.
            const int size = mBatch.CaptureInfoOf(packet).fcsSize - static_cast<int>(mBatch.MissingSize(packet));
            if (size > 0 && mBatch.infos[packet].mSize_byte > static_cast<unsigned>(size))
            {
                mRemoved.emplace_back(packet, size);
                mBatch.infos[packet].mSize_byte -= size;
            }
        }
    }

    WithoutFcs(const WithoutFcs&) = delete;
    WithoutFcs& operator=(const WithoutFcs&) = delete;

    ~WithoutFcs()
    {
        for (const auto& [packet, size] : mRemoved)
            mBatch.infos[packet].mSize_byte += size;
    }

private:
    Batch& mBatch;
    std::vector<std::pair<std::uint32_t, int>> mRemoved;
};

}
