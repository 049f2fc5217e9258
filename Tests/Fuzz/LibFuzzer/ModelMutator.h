#pragma once

#include <cstddef>
#include <cstdint>

/// libFuzzer's own mutation of bytes. Like the next, it returns the new size.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

namespace OpenNet::Fuzz
{

/// Changes fields of an ONNX file. Changing its bytes nearly always breaks a length, and never gets past protobuf.
std::size_t MutateModel(std::uint8_t* data, std::size_t size, std::size_t maxSize, unsigned seed);

}
