#pragma once

#include "Adapters/Linux/Interface.h"

#include <optional>

namespace OpenNet::Internal::Linux
{

/// The socket of one receive queue. Only while it listens does it take frames, and keep the interface promiscuous.
/// Safe from any thread.
class ReceiveSocket
{
public:
    explicit ReceiveSocket(const Interface& interface);

    /// It stays the same, whatever the socket behind it.
    [[nodiscard]] int FileDescriptor() const { return mSocket.Get(); }

    /// Gives them new sockets on the interface as it now is, unless they are on it. They share its frames by flow.
    /// If it has gone, or only has another name, they are on none.
    static void Bind(std::span<ReceiveSocket* const> queues);

    void Listen();
    void StopListening() noexcept;
    /// Once deaf: counts the frames that still wait as missed.
    void Discard() noexcept;

    void CountMissed(unsigned frames) { mMissed += frames; }
    /// Linux counts in 32 bits, so ask often.
    std::uint64_t Missed();

private:
    [[nodiscard]] bool IsBound() const;
    [[nodiscard]] bool Apply(const Descriptor& socket, bool listening) const;
    void Adopt(const Descriptor& socket);

    const Interface& mInterface;
    const Descriptor mSocket;
    std::mutex mMutex;
    bool mListening = false;
    std::atomic<std::uint64_t> mMissed = 0;
};

}
