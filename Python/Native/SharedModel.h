#pragma once

#include "Python/Native/Calls.h"

#include <OpenNet/Model.h>

#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

namespace OpenNet::Python
{

/// A Model that several of Python's threads may use.
class SharedModel
{
public:
    SharedModel(const std::string& path, const std::optional<std::string>& output,
                const std::optional<std::string>& names, std::optional<unsigned> from, std::optional<float> scale);

    void GiveTo(Adapter& adapter);
    /// Runs it in parts that are short enough for Ctrl-C.
    void Run(const Machine& machine, const std::uint8_t* rows, std::size_t rowQty, float* outputs);

    std::vector<std::string> labels;
    unsigned inputFrom = 0;
    unsigned inputSize = 0;
    unsigned outputSize = 0;

private:
    std::mutex mMutex;
    Model mModel;
};

}
