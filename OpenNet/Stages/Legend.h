#pragma once

#include "OpenNet/Core/NameTable.h"
#include "OpenNet/Port/Batch.h"

#include <functional>
#include <memory>

namespace OpenNet::Internal
{

/// What is needed to explain a batch's numbers. Each stage of a list adds its part.
struct Legend
{
    /// The reason for which that packet is dropped, as logs give it.
    [[nodiscard]] const char* DropReason(const Batch& batch, unsigned packet) const;

    /// One for each of the model's outputs.
    std::vector<std::string> labels;
    /// For each kernel of the chain: its counters by index, which name the reasons of its drops.
    std::vector<std::vector<std::string>> reasons;
    /// The labels and reasons that flows keep. Null unless flows are tracked.
    const NameTable* flowNames = nullptr;
    /// Describes a pattern by its id. Empty without patterns.
    std::function<const char*(std::uint32_t)> signatureOf;
    /// The stages see the innermost packet of a tunnel.
    bool entersTunnels = false;
};

}
