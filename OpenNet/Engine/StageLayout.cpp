#include "OpenNet/Engine/StageLayout.h"

namespace OpenNet::Internal
{

StageLayout::StageLayout(const StageList& list, const Device& device, unsigned batchSize) : capacity(batchSize)
{
    Require(!list.empty() && list.size() <= MaxStages, STATUS_INVALID_ARGUMENT);
    for (const auto& stage : list)
    {
        const StageNeeds& needs = stages.emplace_back(Placed{stage, stage->Needs(device), false, counterQty}).needs;
        stage->AddTo(legend);
        capacity = std::min(capacity, needs.maxBatchSize);
        outputQty = std::max(outputQty, needs.outputQty);
        counterQty += needs.deviceCounterQty;
    }
    const unsigned sharedCells = SharedCounterCells(device);
    cellsPerCounter = sharedCells != 0 ? sharedCells : RoundUp(capacity, GroupSize);
    PlaceStages(device);
    ChooseColumns();
}

// A stage that can run in either place goes to the host if a later one runs there, which spares a round trip. On a CPU
// it also does if a later one works on a selection, so that the packets which it settles cost that stage nothing.
void StageLayout::PlaceStages(const Device& device)
{
    bool prefersHost = false;
    for (std::size_t i = stages.size(); i-- != 0;)
    {
        const StageNeeds& needs = stages[i].needs;
        stages[i].onHost = needs.place == Place::Host || (needs.place == Place::Either && prefersHost);
        prefersHost |= stages[i].onHost || (!device.IsGpu() && needs.reads[OPEN_NET_COLUMN_SELECTION]);
    }
    for (unsigned i = 0; i < stages.size(); ++i)
    {
        if (segments.empty() || segments.back().onHost != stages[i].onHost)
            segments.push_back({.begin = i,
                                .end = i,
                                .onHost = stages[i].onHost,
                                .precedesUserCode = segments.empty() || segments.back().precedesUserCode});
        Segment& segment = segments.back();
        const StageNeeds& needs = stages[i].needs;
        ++segment.end;
        segment.needsSelection &= needs.reads[OPEN_NET_COLUMN_SELECTION];
        segment.payloadReach = std::max(segment.payloadReach, needs.payloadReach);
        segment.editsFrames |= needs.editsFrames;
        segment.precedesUserCode &= !needs.runsUserCode;
    }
    const auto chooses = [](const Placed& placed) { return placed.needs.writes[OPEN_NET_COLUMN_SELECTION]; };
    const auto reads = [](const Placed& placed) { return placed.needs.reads[OPEN_NET_COLUMN_SELECTION]; };
    for (Segment& segment : segments)
        segment.listsOpenPackets =
            std::ranges::none_of(stages, chooses) && std::any_of(stages.begin() + segment.end, stages.end(), reads);
}

void StageLayout::ChooseColumns()
{
    Columns written;
    Columns onHost = Columns().set(OPEN_NET_COLUMN_SELECTION);
    Columns onDevice;
    for (const Placed& placed : stages)
    {
        const StageNeeds& needs = placed.needs;
        made |= written & needs.reads;
        written |= needs.writes;
        made |= written & needs.readsAfterwards;
        onHost |= needs.readsAfterwards;
        (placed.onHost ? onHost : onDevice) |= needs.reads | needs.writes;
        // After a stage on the host, the lane knows which packets are still open.
        if (placed.onHost)
            written.set(OPEN_NET_COLUMN_SELECTION);
    }
    made[OPEN_NET_COLUMN_OUTPUTS] = made[OPEN_NET_COLUMN_OUTPUTS] && outputQty != 0;
    hostOnly = made & ~onDevice;
    shared = made & onHost & onDevice;
    deviceOnly = made & ~onHost;
}

std::size_t StageLayout::EntrySize(unsigned column) const
{
    return !made[column] ? 0 : ColumnEntrySizes.at(column) * (column == OPEN_NET_COLUMN_OUTPUTS ? outputQty : 1);
}

std::string StageLayout::Suspects() const
{
    std::string names;
    for (const Placed& placed : stages)
        if (placed.needs.runsUserCode)
            names += (names.empty() ? "" : " or ") + placed.stage->Name();
    for (auto placed = stages.rbegin(); names.empty() && placed != stages.rend(); ++placed)
        names = placed->onHost && UsesDevice() ? "" : placed->stage->Name();
    return names;
}

}
