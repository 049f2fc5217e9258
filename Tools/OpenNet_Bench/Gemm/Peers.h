#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace OpenNet::Bench
{

/// A is m x k and B is k x n, both row by row.
struct Operands
{
    int m;
    int n;
    int k;
    std::vector<std::uint8_t> a;
    std::vector<std::int8_t> b;
};

/// Writes the m x n product, on the calling thread. It refers to its operands, and is empty if the peer is absent.
using PeerMultiply = std::function<void(std::int32_t*)>;

PeerMultiply MakeGemmlowp(const Operands& operands);
PeerMultiply MakeOneDnn(const Operands& operands);

}
