#pragma once

#include "Adapters/Dpdk/Drivers/UnixSocket.h"

#include <array>
#include <condition_variable>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

namespace OpenNet::Internal::Dpdk
{

/// A proxy on memif's control channel, between the peer and DPDK's driver. Frames do not pass through it.
///
/// The driver unmaps the rings as soon as the peer leaves, while packet threads may still use them. It also lets a
/// queue for which the peer supplied no ring corrupt the first ring. The relay prevents both, by telling the port how
/// many rings there are, and when to stop using them.
class MemifRelay
{
public:
    struct Rings
    {
        unsigned toServer = 0;
        unsigned toClient = 0;
        unsigned bufferSize = 0;
    };

    /// Called with the rings when they become usable, and with nullopt before they are unmapped. It runs on the relay's
    /// thread or inside Unregister.
    using LinkCallback = std::function<void(const std::optional<Rings>&)>;

    /// Servers on one address share a relay.
    static std::shared_ptr<MemifRelay> For(const SocketAddress& address, bool server);
    MemifRelay(SocketAddress address, bool server);
    ~MemifRelay();

    /// The path to pass to the driver as its `socket` argument.
    [[nodiscard]] const std::string& DriverSocket() const { return mDriverAddress.path; }

    /// Allows the memif interface with this id to connect.
    void Register(std::uint32_t id, LinkCallback callback);
    /// Disconnects the interface, and waits until the driver has closed its end.
    void Unregister(std::uint32_t id);

    /// Connects a client that has no channel yet. If the server answers, it calls `start`, which must make the driver
    /// connect to the relay. Returns whether a new channel was opened.
    bool Connect(std::uint32_t id, const std::function<void()>& start);
    /// Waits up to two seconds for a pending handshake to succeed or fail.
    void AwaitHandshake();

private:
    struct Message
    {
        std::array<std::byte, 128> bytes{};
        Descriptor file;
    };

    struct Channel
    {
        Descriptor peer;
        Descriptor driver;
        std::optional<std::uint32_t> id{};
        /// Holds a client's INIT message until the interface that it names is registered.
        std::optional<Message> waiting{};
        std::vector<Descriptor> regions{};
        Rings rings{};
        bool up = false;
        /// We have hung up, and are waiting for the driver to close its end.
        bool ending = false;
        std::chrono::steady_clock::time_point hungUp{};
    };

    /// Removes a file or folder on destruction.
    struct PathRemover
    {
        ~PathRemover();
        std::string path;
    };

    static std::optional<Message> Read(const Descriptor& from);

    void Serve();
    void Accept();
    void Forward(Channel& channel, Message message, bool fromPeer);
    void RecordRings(Channel& channel, Message& message);
    void HangUp(Channel& channel);
    [[nodiscard]] bool HasChannel(std::uint32_t id) const;

    const SocketAddress mAddress;
    const bool mServer;
    PathRemover mFolder;
    PathRemover mSocketFile;
    SocketAddress mDriverAddress;
    /// A server accepts its peers on this socket. A client accepts its own driver on it.
    Descriptor mListening;
    Descriptor mWake;

    std::mutex mMutex;
    std::condition_variable mChanged;
    std::map<std::uint32_t, LinkCallback> mRegistered;
    std::list<Channel> mChannels;
    bool mEnding = false;
    std::thread mThread;
};

}
