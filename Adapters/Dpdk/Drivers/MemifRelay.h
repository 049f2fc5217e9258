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

/// Stands in memif's control connection, between the peer and DPDK's driver. The frames do not pass through here.
///
/// Left to itself, the driver unmaps the rings as soon as the peer leaves, under the threads that are using them, and
/// lets queues for which the peer has brought no ring corrupt the first. The relay tells its port of both in time.
class MemifRelay
{
public:
    struct Rings
    {
        unsigned toServer = 0;
        unsigned toClient = 0;
        unsigned bufferSize = 0;
    };

    /// Called on the relay's thread or within Dismiss: with the rings once they can be used, and without before they
    /// go.
    using LinkCallback = std::function<void(const std::optional<Rings>&)>;

    /// Servers on one address share a relay.
    static std::shared_ptr<MemifRelay> For(const SocketAddress& address, bool server);
    MemifRelay(SocketAddress address, bool server);
    ~MemifRelay();

    /// What the driver is to take for the socket.
    [[nodiscard]] const std::string& DriverSocket() const { return mDriverAddress.path; }

    /// Lets the interface of that number connect.
    void Register(std::uint32_t id, LinkCallback callback);
    /// Ends its connection, and returns once the driver has let go of it.
    void Unregister(std::uint32_t id);

    /// For a client without a connection: if the server answers, `start` is to make the driver call. True if so.
    bool Connect(std::uint32_t id, const std::function<void()>& start);
    /// Until a connection that is being made has come up or failed, or two seconds have passed.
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
        /// A client's greeting, for an interface that is not admitted yet.
        std::optional<Message> waiting{};
        std::vector<Descriptor> regions{};
        Rings rings{};
        bool up = false;
        /// Only the driver has yet to close.
        bool ending = false;
        std::chrono::steady_clock::time_point hungUp{};
    };

    /// Removes a file or folder when it goes.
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
    /// For a server's peers, or a client's driver.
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
