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
/// In a ring: the size of the first descriptor's buffer, until a frame is put there.
constexpr std::size_t FirstBufferSize = 132;

constexpr std::size_t MaxSessions = 64;
/// A child of the host inherits the driver's end of a connection, whose closing then never shows.
constexpr std::chrono::seconds DriverPatience{2};

template <typename T>
T FieldAt(std::span<const std::byte> bytes, std::size_t offset)
{
    T value{};
    std::memcpy(&value, &bytes[offset], sizeof(value));
    return value;
}

}

MemifRelay::Trace::~Trace()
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

void MemifRelay::Admit(std::uint32_t id, Listener listener)
{
    const std::scoped_lock lock(mMutex);
    mAdmitted[id] = std::move(listener);
    for (Session& session : mSessions)
        if (session.waiting)
            Pass(session, *std::exchange(session.waiting, std::nullopt), true);
    eventfd_write(mWake.Get(), 1);
}

void MemifRelay::Dismiss(std::uint32_t id)
{
    std::unique_lock lock(mMutex);
    // The driver's socket may go with its last interface, so no caller may be left on the way to it.
    const bool last = mAdmitted.size() == 1;
    const auto concerned = [&](const Session& session) { return session.id == id || last; };
    for (Session& session : mSessions)
        if (concerned(session))
            HangUp(session);
    mAdmitted.erase(id);
    mChanged.wait_for(lock, std::chrono::seconds(10), [&] { return std::ranges::none_of(mSessions, concerned); });
}

bool MemifRelay::Dial(std::uint32_t id, const std::function<void()>& start)
{
    const std::scoped_lock lock(mMutex);
    Descriptor peer = HasSession(id) ? Descriptor() : ConnectTo(mAddress, false);
    if (!peer)
        return false;
    start();
    Descriptor driver(accept4(mListening.Get(), nullptr, nullptr, SOCK_CLOEXEC));
    if (!driver)
        return false;
    mSessions.push_back({std::move(peer), std::move(driver), id});
    eventfd_write(mWake.Get(), 1);
    return true;
}

void MemifRelay::AwaitOutcome()
{
    std::unique_lock lock(mMutex);
    mChanged.wait_for(lock, std::chrono::seconds(2), [&] { return std::ranges::all_of(mSessions, &Session::up); });
}

bool MemifRelay::HasSession(std::uint32_t id) const
{
    return std::ranges::any_of(mSessions, [&](const Session& session) { return session.id == id; });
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
        const bool accepting = mServer && !mAdmitted.empty() && mSessions.size() < MaxSessions;
        std::vector<pollfd> watched = {{mWake.Get(), POLLIN, 0}, {accepting ? mListening.Get() : -1, POLLIN, 0}};
        for (const Session& session : mSessions)
        {
            watched.push_back({session.ending ? -1 : session.peer.Get(), POLLIN, 0});
            watched.push_back({session.driver.Get(), POLLIN, 0});
        }
        const int timeout_ms = std::ranges::any_of(mSessions, &Session::ending) ? 100 : -1;
        lock.unlock();
        poll(watched.data(), watched.size(), timeout_ms);
        lock.lock();

        // Other threads only append sessions.
        auto session = mSessions.begin();
        for (std::size_t i = 2; i < watched.size(); i += 2)
        {
            bool over = session->ending && std::chrono::steady_clock::now() - session->hungUp > DriverPatience;
            for (const bool fromPeer : {false, true})
            {
                if (watched[i + !fromPeer].revents == 0)
                    continue;
                std::optional<Message> message = Read(fromPeer ? session->peer : session->driver);
                over |= !message && !fromPeer;
                // All that can follow a connection is its end.
                if (message && !session->up && !session->ending && !session->waiting)
                    Pass(*session, std::move(*message), fromPeer);
                else
                    HangUp(*session);
            }
            session = over ? mSessions.erase(session) : std::next(session);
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
        mSessions.push_back({std::move(peer), std::move(driver)});
}

void MemifRelay::Pass(Session& session, Message message, bool fromPeer)
{
    if (mServer && fromPeer && FieldAt<std::uint16_t>(message.bytes, 0) == MemifInit)
    {
        const auto id = FieldAt<std::uint32_t>(message.bytes, InitId);
        if (session.id || HasSession(id))
            return HangUp(session);
        if (!mAdmitted.contains(id))
        {
            session.waiting = std::move(message);
            return;
        }
        session.id = id;
    }
    if (!SendMessage(fromPeer ? session.driver : session.peer, message.bytes, message.file))
        return HangUp(session);

    const bool fromClient = fromPeer == mServer;
    if (fromClient)
        Note(session, message);
    else if (session.id && FieldAt<std::uint16_t>(message.bytes, 0) == MemifConnected)
    {
        session.up = true;
        session.regions.clear();
        mAdmitted.at (*session.id)(session.rings);
    }
}

void MemifRelay::Note(Session& session, Message& message)
{
    const auto type = FieldAt<std::uint16_t>(message.bytes, 0);
    if (type == MemifAddRegion)
        session.regions.push_back(std::move(message.file));
    if (type != MemifAddRing)
        return;
    if ((FieldAt<std::uint16_t>(message.bytes, RingFlags) & RingToServer) != 0)
    {
        ++session.rings.toServer;
        return;
    }
    ++session.rings.toClient;
    const auto region = FieldAt<std::uint16_t>(message.bytes, RingRegion);
    const off_t place = FieldAt<std::uint32_t>(message.bytes, RingOffset) + FirstBufferSize;
    if (std::uint32_t size = 0; region < session.regions.size() &&
                                pread(session.regions[region].Get(), &size, sizeof(size), place) == sizeof(size))
        session.rings.bufferSize = size;
}

void MemifRelay::HangUp(Session& session)
{
    if (std::exchange(session.up, false))
        mAdmitted.at (*session.id)(std::nullopt);
    if (!std::exchange(session.ending, true))
        session.hungUp = std::chrono::steady_clock::now();
    session.waiting.reset();
    shutdown(session.peer.Get(), SHUT_RDWR);
    shutdown(session.driver.Get(), SHUT_WR);
}

}
