#pragma once

#include <OpenNet/Status.h>

#include <memory>

namespace OpenNet
{

class System;

/// The console's socket and Prometheus metrics, for a System of your own. It is in libOpenNetControl.
///
/// The caller owns it, destroys it before the System, and calls Listen and ServeMetrics from one thread at a time.
/// It serves from threads of its own, which block the process's signals. They use the kernels that the adapters have,
/// so while it serves, edit, attach or destroy those only between Lock and Unlock.
class OPEN_NET_PUBLIC Control
{
public:
    explicit Control(System& system);
    Control(const Control&) = delete;
    Control& operator=(const Control&) = delete;
    /// Waits for the commands under way, and removes the socket. Kernels that its clients created go with it.
    ~Control();

    /// A Unix socket of mode 0600, for `OpenNet_Tool attach`. Whoever connects can run code in this process. It takes
    /// the place of a socket that nothing answers on; otherwise STATUS_CANNOT_LISTEN.
    Status Listen(const char* path);
    /// `/metrics` at `[HOST:]PORT`, on loopback unless a host is given. `port` gets the one chosen for port 0.
    Status ServeMetrics(const char* address, unsigned int* port = nullptr);

    /// Holds back the clients and the scrapes, but no packet. Any thread but a packet thread may call it, once.
    void Lock();
    /// On the thread that called Lock.
    void Unlock();

private:
    struct State;
    std::unique_ptr<State> mState;
};

}
