#pragma once

#include <OpenNet/Flow.h>

#include <vector>

namespace OpenNet::Internal
{

/// The flows that have ended, on their way to the observers.
struct EndedFlows
{
    /// What was left of a FlowSequence.
    struct Sequence
    {
        /// The flow's place among the records.
        std::size_t record;
        std::vector<float> row;
        std::uint8_t adapter;
        /// It was too short to be judged while the flow lasted.
        bool awaitsLabel;
    };

    std::vector<Flow> records;
    std::vector<Sequence> sequences;
};

}
