#pragma once

#include "Tools/OpenNet_Bench/Traffic.h"

#include <memory>

struct rte_mempool;

namespace OpenNet::Bench
{

/// RFC 2544's tester, as the server end of a memif link. It calls DPDK itself, so that no code under test is in it.
/// DPDK's runtime must be up.
class Tester
{
public:
    struct Trial
    {
        /// Packets a second, as it went.
        double offered = 0;
        /// Those that came back swapped.
        std::uint64_t returned = 0;
        /// Of the rest, a full ring has refused some, where a wire would have lost them.
        std::uint64_t lost = 0;
    };

    explicit Tester(std::string socket);
    Tester(const Tester&) = delete;
    Tester& operator=(const Tester&) = delete;
    ~Tester();

    /// The DPDK port for the other end.
    [[nodiscard]] std::string Client() const;
    [[nodiscard]] bool IsLinked() const;
    /// Sends 64-byte frames on one core and receives on another. The other end must not leave meanwhile.
    Trial Run(double packetsPerSecond, double seconds);

private:
    std::uint64_t Send(double packetsPerSecond, double seconds);
    /// False if nothing has come.
    bool Receive(std::uint64_t& swapped);

    const Frame mFrame = RandomFrames({64}, 1).front();
    std::string mSocket;
    std::unique_ptr<rte_mempool, void (*)(rte_mempool*)> mPool;
    std::uint16_t mPort = 0;
};

}
