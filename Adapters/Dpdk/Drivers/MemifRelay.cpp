#include "Adapters/Dpdk/Drivers/MemifRelay.h"

#include "OpenNet/Core/Error.h"
#include "OpenNet/Core/Thread.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <filesystem>

namespace OpenNet::Internal::Dpdk
{

namespace
{

// Version 2 of the memif protocol: the types of message that matter here, and where their fields are.
constexpr std::uint16_t MemifInit = 3;
constexpr std::uint16_t MemifAddRegion = 4;
constexpr std::uint16_t MemifAddRing = 5;
constexpr std::uint16_t MemifConnected = 7;
constexpr std::size_t InitId = 4;
constexpr std::size_t RingFlags = 2;
constexpr std::size_t RingRegion = 6;
constexpr std::size_t RingOffset = 8;
constexpr std::uint16_t RingToServer = 1;
/// The offset in a ring of the first descriptor's length, which holds the buffer size until a frame is written.
constexpr std::size_t FirstBufferSize = 132;

constexpr std::size_t MaxChannels = 64;
/// A forked child of the host inherits the driver's end of a connection, so we may never see it close.
constexpr std::chrono::seconds DriverCloseTimeout{2};

template <typename T>
T FieldAt(std::span<const std::byte> bytes, std::size_t offset)
{
    T value{};
    std::memcpy(&value, &bytes[offset], sizeof(value));
    return value;
}

}

MemifRelay::PathRemover::~PathRemover()
{
    std::error_code ignored;
    if (!path.empty())
        std::filesystem::remove_all(path, ignored);
}

std::shared_ptr<MemifRelay> MemifRelay::For(const SocketAddress& address, bool server)
{
    static std::mutex mutex;
    static std::map<std::pair<std::string, bool>, std::weak_ptr<MemifRelay>> servers;
    const std::scoped_lock lock(mutex);
    std::erase_if(servers, [](const auto& entry) { return entry.second.expired(); });
    if (const auto found = servers.find({address.path, address.abstract}); server && found != servers.end())
        if (auto shared = found->second.lock())
            return shared;
    auto made = std::make_shared<MemifRelay>(address, server);
    if (server)
        servers[{address.path, address.abstract}] = made;
    return made;
}

MemifRelay::MemifRelay(SocketAddress address, bool server)
    : mAddress(std::move(address)), mServer(server), mWake(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK))
{
    std::string folder = std::filesystem::temp_directory_path() / "opennet-memif-XXXXXX";
    if (!mWake || mkdtemp(folder.data()) == nullptr)
        throw Error(STATUS_ADAPTER_ERROR, "Cannot make {}: {}. Set TMPDIR to a folder that you may write to.", folder,
                    SystemMessage());
    mFolder.path = folder;
    mDriverAddress.path = folder + "/driver";
    mListening = ListenAt(server ? mAddress : mDriverAddress);
    if (server && !mAddress.abstract)
        mSocketFile.path = std::filesystem::absolute(mAddress.path);
    mThread = StartThread("opennet-memif", [this] {
        while (Guard([this] { Serve(); }) != STATUS_OK)
            continue;
    });
}

MemifRelay::~MemifRelay()
{
    {
        const std::scoped_lock lock(mMutex);
        mEnding = true;
    }
    eventfd_write(mWake.Get(), 1);
    mThread.join();
}

void MemifRelay::Register(std::uint32_t id, LinkCallback callback)
{
    const std::scoped_lock lock(mMutex);
    mRegistered[id] = std::move(callback);
    for (Channel& channel : mChannels)
        if (channel.waiting)
            Forward(channel, *std::exchange(channel.waiting, std::nullopt), true);
    eventfd_write(mWake.Get(), 1);
}

void MemifRelay::Unregister(std::uint32_t id)
{
    std::unique_lock lock(mMutex);
    // The driver may close its socket with its last interface, so pending connections must then be ended too.
    const bool last = mRegistered.size() == 1;
    const auto concerned = [&](const Channel& channel) { return channel.id == id || last; };
    for (Channel& channel : mChannels)
        if (concerned(channel))
            HangUp(channel);
    mRegistered.erase(id);
    mChanged.wait_for(lock, std::chrono::seconds(10), [&] { return std::ranges::none_of(mChannels, concerned); });
}

bool MemifRelay::Connect(std::uint32_t id, const std::function<void()>& start)
{
    const std::scoped_lock lock(mMutex);
    Descriptor peer = HasChannel(id) ? Descriptor() : ConnectTo(mAddress, false);
    if (!peer)
        return false;
    start();
    Descriptor driver(accept4(mListening.Get(), nullptr, nullptr, SOCK_CLOEXEC));
    if (!driver)
        return false;
    mChannels.push_back({std::move(peer), std::move(driver), id});
    eventfd_write(mWake.Get(), 1);
    return true;
}

void MemifRelay::AwaitHandshake()
{
    std::unique_lock lock(mMutex);
    mChanged.wait_for(lock, std::chrono::seconds(2), [&] { return std::ranges::all_of(mChannels, &Channel::up); });
}

bool MemifRelay::HasChannel(std::uint32_t id) const
{
    return std::ranges::any_of(mChannels, [&](const Channel& channel) { return channel.id == id; });
}

std::optional<MemifRelay::Message> MemifRelay::Read(const Descriptor& from)
{
    Message message;
    return ReceiveMessage(from, message.bytes, message.file) ? std::optional(std::move(message)) : std::nullopt;
}

void MemifRelay::Serve()
{
    std::unique_lock lock(mMutex);
    while (!mEnding)
    {
        const bool accepting = mServer && !mRegistered.empty() && mChannels.size() < MaxChannels;
        std::vector<pollfd> watched = {{mWake.Get(), POLLIN, 0}, {accepting ? mListening.Get() : -1, POLLIN, 0}};
        for (const Channel& channel : mChannels)
        {
            watched.push_back({channel.ending ? -1 : channel.peer.Get(), POLLIN, 0});
            watched.push_back({channel.driver.Get(), POLLIN, 0});
        }
        const int timeout_ms = std::ranges::any_of(mChannels, &Channel::ending) ? 100 : -1;
        lock.unlock();
        poll(watched.data(), watched.size(), timeout_ms);
        lock.lock();

        // Other threads only append channels, so the first entries still match `watched`.
        auto channel = mChannels.begin();
        for (std::size_t i = 2; i < watched.size(); i += 2)
        {
            bool over = channel->ending && std::chrono::steady_clock::now() - channel->hungUp > DriverCloseTimeout;
            for (const bool fromPeer : {false, true})
            {
                if (watched[i + !fromPeer].revents == 0)
                    continue;
                std::optional<Message> message = Read(fromPeer ? channel->peer : channel->driver);
                over |= !message && !fromPeer;
                // Once the link is up, the only valid message is a disconnect.
                if (message && !channel->up && !channel->ending && !channel->waiting)
                    Forward(*channel, std::move(*message), fromPeer);
                else
                    HangUp(*channel);
            }
            channel = over ? mChannels.erase(channel) : std::next(channel);
        }
        if (watched[1].revents != 0)
            Accept();
        eventfd_t wakes = 0;
        eventfd_read(mWake.Get(), &wakes);
        mChanged.notify_all();
    }
}

void MemifRelay::Accept()
{
    Descriptor peer(accept4(mListening.Get(), nullptr, nullptr, SOCK_CLOEXEC));
    if (Descriptor driver = peer ? ConnectTo(mDriverAddress, true) : Descriptor())
        mChannels.push_back({std::move(peer), std::move(driver)});
}

void MemifRelay::Forward(Channel& channel, Message message, bool fromPeer)
{
    if (mServer && fromPeer && FieldAt<std::uint16_t>(message.bytes, 0) == MemifInit)
    {
        const auto id = FieldAt<std::uint32_t>(message.bytes, InitId);
        if (channel.id || HasChannel(id))
            return HangUp(channel);
        if (!mRegistered.contains(id))
        {
            channel.waiting = std::move(message);
            return;
        }
        channel.id = id;
    }
    if (!SendMessage(fromPeer ? channel.driver : channel.peer, message.bytes, message.file))
        return HangUp(channel);

    const bool fromClient = fromPeer == mServer;
    if (fromClient)
        RecordRings(channel, message);
    else if (channel.id && FieldAt<std::uint16_t>(message.bytes, 0) == MemifConnected)
    {
        channel.up = true;
        channel.regions.clear();
        mRegistered.at (*channel.id)(channel.rings);
    }
}

void MemifRelay::RecordRings(Channel& channel, Message& message)
{
    const auto type = FieldAt<std::uint16_t>(message.bytes, 0);
    if (type == MemifAddRegion)
        channel.regions.push_back(std::move(message.file));
    if (type != MemifAddRing)
        return;
    if ((FieldAt<std::uint16_t>(message.bytes, RingFlags) & RingToServer) != 0)
    {
        ++channel.rings.toServer;
        return;
    }
    ++channel.rings.toClient;
    const auto region = FieldAt<std::uint16_t>(message.bytes, RingRegion);
    const off_t place = FieldAt<std::uint32_t>(message.bytes, RingOffset) + FirstBufferSize;
    if (std::uint32_t size = 0; region < channel.regions.size() &&
                                pread(channel.regions[region].Get(), &size, sizeof(size), place) == sizeof(size))
        channel.rings.bufferSize = size;
}

void MemifRelay::HangUp(Channel& channel)
{
    if (std::exchange(channel.up, false))
        mRegistered.at (*channel.id)(std::nullopt);
    if (!std::exchange(channel.ending, true))
        channel.hungUp = std::chrono::steady_clock::now();
    channel.waiting.reset();
    shutdown(channel.peer.Get(), SHUT_RDWR);
    shutdown(channel.driver.Get(), SHUT_WR);
}

}
