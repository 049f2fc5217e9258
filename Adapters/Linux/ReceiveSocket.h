#pragma once

#include "Adapters/Linux/Interface.h"

#include <optional>

namespace OpenNet::Internal::Linux
{

/// The socket of one receive queue. It accepts frames and keeps the interface promiscuous only between Listen and
/// StopListening. It is thread-safe.
class ReceiveSocket
{
public:
    explicit ReceiveSocket(const Interface& interface);

    /// The descriptor's number stays the same when Bind replaces the socket.
    [[nodiscard]] int FileDescriptor() const { return mSocket.Get(); }

    /// Gives the queues new sockets in one fanout group, which spreads frames by flow, unless they are already bound to
    /// the interface. If the interface was deleted or renamed, the new sockets are left unbound.
    static void Bind(std::span<ReceiveSocket* const> queues);

    void Listen();
    void StopListening() noexcept;
    /// Discards the frames still in the socket and counts them as missed. Call it after StopListening.
    void Discard() noexcept;

    void CountMissed(unsigned frames) { mMissed += frames; }
    /// Returns the total of missed frames. Call it often, since Linux's counter has only 32 bits.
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
