#pragma once

#include "OpenNet/Stages/Stage.h"

namespace OpenNet::Internal
{

/// Where each stage of a list runs on one device, and which columns and counters a lane then needs.
struct StageLayout
{
    struct Placed
    {
        std::shared_ptr<const Stage> stage;
        StageNeeds needs;
        bool onHost = false;
        /// The index of its first device counter among the lane's.
        unsigned firstCounter = 0;
    };

    /// Neighbouring stages that run in the same place: those from `begin` up to `end`.
    struct Segment
    {
        unsigned begin;
        unsigned end;
        bool onHost;
        /// The lane makes the selection after it, since a later stage reads one that no stage chooses.
        bool listsOpenPackets = false;
        /// Each of its stages works only on the selection.
        bool needsSelection = true;
        /// No user's kernel has run before its end, so a packet that has a verdict then is done.
        bool precedesUserCode = true;
        /// These two cover all its stages.
        unsigned payloadReach = 0;
        bool editsFrames = false;
    };

    /// `batchSize` is the arena's, which a stage may lower.
    StageLayout(const StageList& list, const Device& device, unsigned batchSize);

    [[nodiscard]] bool UsesDevice() const { return segments.size() > 1 || !segments.front().onHost; }
    /// The bytes of one packet's entry in a column, or 0 if the column is not made.
    [[nodiscard]] std::size_t EntrySize(unsigned column) const;
    /// The code to blame for a launch that does not end.
    [[nodiscard]] std::string Suspects() const;

    std::vector<Placed> stages;
    std::vector<Segment> segments;
    Legend legend;
    /// The most packets in a batch.
    unsigned capacity;

    Columns made;
    /// Each of those is in one of these three sets, by who reads or writes it.
    Columns hostOnly;
    Columns shared;
    Columns deviceOnly;
    unsigned outputQty = 0;
    unsigned counterQty = 0;
    unsigned cellsPerCounter;

private:
    void PlaceStages(const Device& device);
    void ChooseColumns();
};

}
